import { squash } from '@fastbrowse/core';
import { labelled } from '../text/candidates.ts';
import type { Unnumbered } from './table.ts';

const BULLET = /^\s*(?:[-*•]|\d{1,3}[.)])\s+/;
const UNDERLINE = /^\s*([=\-~])\1{2,}\s*$/;
const MAX_WRAPPED_LINES = 25;

/** Paragraphs, with hard-wrapped lines joined. Bullets become records, and a labelled line stands alone. */
export function textBlocks(text: string): Unnumbered[] {
  const blocks: Unnumbered[] = [];
  let headings: string[] = [];
  /** The line that introduces the bullets, such as "Fixed:". */
  let lead: string[] = [];
  let open: { block: Unnumbered; lines: number } | undefined;
  const lines = text.split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const content = squash(line.replace(BULLET, '').replace(/^#{1,6} /, ''));
    if (!content || UNDERLINE.test(line)) {
      open = undefined;
    } else if (/^#{1,6} /.test(line) || UNDERLINE.test(lines[index + 1] ?? '')) {
      blocks.push({ kind: 'heading', text: content, headings: [] });
      [headings, lead, open] = [[content], [], undefined];
    } else if (
      content.endsWith(':') &&
      !BULLET.test(line) &&
      BULLET.test(lines[index + 1] || (lines[index + 2] ?? ''))
    ) {
      blocks.push({ kind: 'paragraph', text: content, headings });
      [lead, open] = [[content], undefined];
    } else if (
      open &&
      open.lines < MAX_WRAPPED_LINES &&
      !BULLET.test(line) &&
      !labelled(content).header &&
      !/^\[?\d{4}-/.test(content)
    ) {
      open.block.text += ` ${content}`;
      open.lines++;
    } else {
      if (!BULLET.test(line)) lead = [];
      const above = [...headings, ...lead];
      const item = BULLET.test(line) ? { kind: 'item' as const, headings: above, list: `bullets:${above.join()}` } : {};
      open = { block: { kind: 'paragraph', text: content, headings, ...item }, lines: 1 };
      blocks.push(open.block);
    }
  }
  return blocks;
}
