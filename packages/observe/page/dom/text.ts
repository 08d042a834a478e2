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
  let text = '';
  const collect = (element: Element): void => {
    if (text.length > maxChars || OPAQUE_TAGS.has(element.localName) || displayOf(element) === 'none') return;
    const edge = displayOf(element) === 'inline' && element.localName !== 'br' ? '' : '\n';
    if (!text.endsWith(edge)) text += edge;
    if (element === root || !skip?.(element)) {
      eachChild(element, (child) => {
        if (child instanceof Element) collect(child);
        else if (child instanceof Text && isLegible(element)) text += child.data.replace(/\s+/g, ' ');
      });
    }
    text += edge;
  };
  collect(root);
  return text.split('\n').map(squash).filter(Boolean);
}

export function visibleText(root: Element, maxChars: number, skip?: (element: Element) => boolean): string {
  return visibleLines(root, maxChars, skip).join(' ');
}
