import { digest } from '@fastbrowse/core';
import { perPass } from './pass.ts';
import { childElementsOf, classesOf, closestFinder, isPageRoot, parentOf } from './tree.ts';

const RECORD = 'tr,li,article,[role=row],[role=listitem],[role=article]';
const BOX_TAGS = new Set(['div', 'a', 'section', 'figure', 'form', 'label', 'button', 'details', 'dl']);
const SIBLINGS_COMPARED = 2;
const RUN_OF_ROWS = 'tbody,[role=rowgroup]';

/** A tag and its first class without digits: what stays the same from one record to the next. */
const shapeOf = perPass((element: Element | null): string =>
  element ? `${element.localName}.${/[^\s\d]*/.exec(classesOf(element).trim())?.[0]}` : '',
);

function areAlike(first: Element, second: Element): boolean {
  if (first.localName !== second.localName || shapeOf(first) !== shapeOf(second)) return false;
  const sameStart = shapeOf(first.firstElementChild) === shapeOf(second.firstElementChild);
  const sameEnd = shapeOf(first.lastElementChild) === shapeOf(second.lastElementChild);
  return first.hasAttribute('class') ? sameStart || sameEnd : sameStart && sameEnd;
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

function stepOf(element: Element): string {
  return `${shapeOf(element)}#${/[\d:]/.test(element.id) ? '' : element.id}`;
}

/** For each child, how many before it look the same. */
const placesIn = perPass((parent: Element): Map<Element, number> => {
  const alike = Map.groupBy(childElementsOf(parent), stepOf).values();
  return new Map([...alike].flatMap((children) => children.map((child, place) => [child, place] as const)));
});

/** Whether the element only wraps a few of a list's records, as the rows of a grid do. */
function isSlice(element: Element): boolean {
  return element.matches(RUN_OF_ROWS) || (isRepeated(element) && childElementsOf(element).every(isRecord));
}

/** Names a list by where it stands in the page and not by what it holds, so every page of it gives the same name. */
export const listIdOf = perPass((holder: Element): string => {
  const parent = parentOf(holder);
  if (!parent || isPageRoot(holder)) return 'list';
  const place = isSlice(holder) ? 0 : (placesIn(parent).get(holder) ?? 0);
  return digest(`${listIdOf(parent)}>${stepOf(holder)}${place}`);
});
