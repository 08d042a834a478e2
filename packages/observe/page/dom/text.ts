import { squash } from '@fastbrowse/core';
import { displayOf } from './pass.ts';
import { eachChild } from './tree.ts';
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
  const endLine = (): void => {
    if (line.trim()) lines.push(squash(line));
    line = '';
  };
  const collect = (element: Element): void => {
    const display = displayOf(element);
    if (display === 'none' || OPAQUE_TAGS.has(element.localName)) return;
    const isBox = (display !== 'inline' && display !== 'contents') || element.localName === 'br';
    if (isBox) endLine();
    if (element === root || !skip?.(element)) {
      eachChild(element, (child) => {
        if (size > maxChars) return;
        if (child.nodeType === Node.ELEMENT_NODE) collect(child as Element);
        if (child.nodeType !== Node.TEXT_NODE) return;
        const { data } = child as Text;
        const { length } = data.trim();
        if (length > 0 && !isLegible(element)) return;
        line += data;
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
