import { styleOf } from './drawn.ts';
import { parentOf } from './tree.ts';

/** A piece of text with the element that styles it. */
export interface Styled {
  text: string;
  holder: Element;
}

const MIN_GAP_PX = 4;
const ENDS_WORD = /[\p{L}\p{N}?!%)]$/u;
const STARTS_WORD = /^[\p{L}\p{N}\p{Sc}]/u;
/** Thousands and cents are set apart too, and must not be read as a number of their own. */
const REST_OF_AMOUNT = /^(?:\d{3}(?!\d)|\d\d\s*\p{Sc}?$)/u;

/** The room that the boxes around `inner` keep on one side, up to the box that holds `other` too. */
function roomBeside(inner: Element, other: Element, side: 'start' | 'end', properties: readonly string[]): number {
  let room = 0;
  for (let box: Element | undefined = inner; box && !box.contains(other); box = parentOf(box)) {
    for (const name of properties)
      room += Number.parseFloat(styleOf(box).getPropertyValue(`${name}-inline-${side}`)) || 0;
  }
  return room;
}

/** Whether only a style parts two words, as in markup that a script builds with no white space. */
export function standApart(before: Styled, after: Styled): boolean {
  if (before.holder === after.holder || !STARTS_WORD.test(after.text) || !ENDS_WORD.test(before.text.slice(-2)))
    return false;
  if (/\d$/.test(before.text) && REST_OF_AMOUNT.test(after.text)) return false;
  // Padding also surrounds code and highlights, which may be a part of a word in their parent's text.
  const isWithinText = before.holder.contains(after.holder) || after.holder.contains(before.holder);
  const properties = isWithinText || /^\p{Ll}/u.test(after.text) ? ['margin'] : ['margin', 'padding'];
  const room =
    roomBeside(before.holder, after.holder, 'end', properties) +
    roomBeside(after.holder, before.holder, 'start', properties);
  return room >= MIN_GAP_PX;
}
