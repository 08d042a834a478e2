import type { Block } from '@fastbrowse/core';

const MAX_TERMS = 4;

/** The terms without a definition of their own that stand right before a block, as `-q` does before `--quiet`. */
export function termsBefore(blocks: readonly Block[], index: number): string[] {
  const before = blocks.slice(Math.max(0, index - MAX_TERMS), index);
  const start = before.findLastIndex(({ kind, cells }) => kind !== 'definition' || cells) + 1;
  return before.slice(start).map(({ text }) => text);
}
