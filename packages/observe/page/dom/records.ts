import { digest } from '@fastbrowse/core';
import { perPass } from './pass.ts';
import { childElementsOf, classesOf, closestFinder, isPageRoot, parentOf } from './tree.ts';

const RECORD = 'tr,li,article,[role=row],[role=listitem],[role=article]';
const BOX_TAGS = new Set(['div', 'a', 'section', 'figure', 'form', 'label', 'button', 'details', 'dl']);
const SIBLINGS_COMPARED = 2;
const CARD_CLASS = /(^|[\s_-])(card|result|product|tile|listing)(\s|$)/i;
const RUN_OF_ROWS = 'tbody,[role=rowgroup]';
/** A box with one of these is a form, and no record. */
export const FIELD_ENTRY = 'input:not([type=hidden],[type=checkbox],[type=radio],[type=number],[type=submit]),textarea';

/** A tag and its first class without digits: what stays the same from one record to the next. */
const shapeOf = perPass((element: Element | null): string =>
  element ? `${element.localName}.${/[^\s\d]*/.exec(classesOf(element).trim())?.[0]}` : '',
);

function sameEnds(first: Element, second: Element): number {
  const ends = ['firstElementChild', 'lastElementChild'] as const;
  return ends.filter((end) => shapeOf(first[end]) === shapeOf(second[end])).length;
}

/** Whether two elements are built alike from end to end. */
export function areTwins(first: Element, second: Element): boolean {
  return shapeOf(first) === shapeOf(second) && sameEnds(first, second) === 2;
}

/** Records with a class may differ at one end, by a badge or a button that only some have. */
function areAlike(first: Element, second: Element): boolean {
  return shapeOf(first) === shapeOf(second) && sameEnds(first, second) >= (first.hasAttribute('class') ? 1 : 2);
}

/** Whether a nearby sibling is built the same way, as the cards of a grid are. */
export const isRepeated = perPass((element: Element): boolean => {
  if (!BOX_TAGS.has(element.localName) && !element.localName.includes('-')) return false;
  for (const direction of ['nextElementSibling', 'previousElementSibling'] as const) {
    let sibling = element[direction];
    for (let step = 0; sibling && step < SIBLINGS_COMPARED; step++, sibling = sibling[direction]) {
      if (areAlike(element, sibling)) return true;
    }
  }
  return false;
});

export function isMarkedRecord(element: Element): boolean {
  return element.matches(RECORD);
}

export const markedRecordAround = closestFinder(RECORD);

export function isRecord(element: Element): boolean {
  return isMarkedRecord(element) || isRepeated(element);
}

/** Whether markup calls the element a card, which tells a list of one from any other box. */
export function isNamedCard(element: Element): boolean {
  return element.localName === 'article' || CARD_CLASS.test(classesOf(element));
}

/** The card that the element is, or only wraps. */
export function cardIn(element: Element): Element | undefined {
  if (isNamedCard(element)) return element;
  const only = element.firstElementChild;
  return only && !only.nextElementSibling ? cardIn(only) : undefined;
}

function stepOf(element: Element): string {
  return `${shapeOf(element)}#${/[\d:]/.test(element.id) ? '' : element.id}`;
}

/** Whether the element only wraps a few of a list's records, as the rows of a grid do. */
function isSlice(element: Element): boolean {
  if (element.matches('ul,ol')) return false;
  return element.matches(RUN_OF_ROWS) || childElementsOf(element).every((child) => isRecord(child) || cardIn(child));
}

/** For each child, how many before it look the same. Slices that follow one another count as one. */
const placesIn = perPass((parent: Element): Map<Element, number> => {
  const places = new Map<Element, number>();
  const latest = new Map<string, Element>();
  for (const child of childElementsOf(parent)) {
    const step = stepOf(child);
    const before = latest.get(step);
    const continues = before === child.previousElementSibling && isSlice(child);
    places.set(child, before ? (places.get(before) ?? 0) + (continues ? 0 : 1) : 0);
    latest.set(step, child);
  }
  return places;
});

const pathOf = perPass((holder: Element): string => {
  const parent = parentOf(holder);
  if (!parent || isPageRoot(holder)) return 'list';
  return digest(`${pathOf(parent)}>${stepOf(holder)}${placesIn(parent).get(holder)}`);
});

/** Names a record's list by where it stands in the page and not by what it holds, so every page of it gives the same name. */
export function listIdOf(record: Element): string {
  const inner = isMarkedRecord(record) ? record : (cardIn(record) ?? record);
  return pathOf(parentOf(inner) ?? inner);
}
