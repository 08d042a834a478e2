import type { Block } from '@fastbrowse/core';

export type Unnumbered = Omit<Block, 'id'>;

/** One row of a file's table, shaped like a row of a page's. */
export function rowBlock(headers: readonly string[], values: readonly string[], headings: string[]): Unnumbered {
  const cells = values.map((text, index) => ({ header: headers[index] ?? '', text }));
  return { kind: 'row', text: values.filter(Boolean).join('\n'), headings, cells, list: `table:${headers.join('|')}` };
}
