import { squash } from '@fastbrowse/core';
import { displayOf } from './drawn.ts';
import { type Styled, standApart } from './gaps.ts';
import { eachPart } from './tree.ts';
import { isLegible } from './visibility.ts';

/** Elements whose child nodes are not the page's text. */
export const OPAQUE_TAGS = new Set(
  'script style noscript template head select textarea datalist iframe frame object video audio canvas title desc defs'.split(
    ' ',
  ),
);

/** The lines of text that a person can read in an element, stopping soon after `maxChars`. */
export function visibleLines(root: Element, maxChars: number, skip?: (element: Element) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  let size = 0;
  let before: Styled | undefined;
  const endLine = (): void => {
    if (line.trim()) lines.push(squash(line));
    line = '';
  };
  const collect = (element: Element): void => {
    if (size > maxChars) return;
    const display = displayOf(element);
    const tag = element.localName;
    if (display === 'none' || OPAQUE_TAGS.has(tag)) return;
    const isBox = (display !== 'inline' && display !== 'contents') || tag === 'br';
    if (isBox) endLine();
    if (element === root || !skip?.(element)) {
      eachPart(element, collect, (text) => {
        const { length } = text.trim();
        if (size > maxChars || (length > 0 && !isLegible(element))) return;
        const piece = { text, holder: element };
        if (line && before && standApart(before, piece)) endLine();
        before = piece;
        line += text;
        size += length;
      });
    }
    if (isBox) endLine();
  };
  collect(root);
  endLine();
  return lines;
}

export function visibleText(root: Element, maxChars: number, skip?: (element: Element) => boolean): string {
  return visibleLines(root, maxChars, skip).join(' ');
}
