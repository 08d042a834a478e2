import { type Drawn, drawnAround, drawnOf } from '../dom/drawn.ts';
import { shareOfViewport } from '../dom/geometry.ts';
import { perPass } from '../dom/pass.ts';
import { isRecord } from '../dom/records.ts';
import { childElementsOf, classesOf, isPageRoot, parentOf } from '../dom/tree.ts';
import { listensFor } from '../watch/listeners.ts';
import { ANY_CONTROL } from './role.ts';

// Signs that a script gives an element something to do, where its markup declares nothing.

/** Attributes by which frameworks route a page-wide listener to an element. */
export const ROUTED_CLICK = '[onclick],[data-action],[data-toggle],[data-bs-toggle],[data-href],[hx-get],[hx-post]';
export const DRAGGABLE =
  '[draggable=true],[aria-grabbed],[aria-roledescription*=drag i],[aria-roledescription*=sort i]';
const DRAG_CLASS = /draggable|sortable-handle|drag-handle/i;
const DROP_CLASS = /droppable|drop-?(zone|area|target)/i;
const DRAG_CURSORS = new Set(['grab', 'grabbing', 'move']);
const MAX_LINES = 4;
const PAGE_WIDE = 0.6;

function cursorOf(drawn: Drawn): string {
  drawn.cursor ??= drawn.style.cursor;
  return drawn.cursor;
}

/** The cursor, where the element sets it and does not merely inherit it. */
export function ownCursor(element: Element): string | undefined {
  const drawn = drawnOf(element);
  const cursor = cursorOf(drawn);
  if (cursor === 'auto') return undefined;
  const parent = drawnAround(drawn);
  return parent && cursorOf(parent) === cursor ? undefined : cursor;
}

/** Whether the element is a list, whose listeners and cursor serve its rows. */
const isList = perPass((element: Element): boolean => {
  if (element.matches('table,tbody,ul,ol,[role=grid],[role=rowgroup],[role=list]')) return true;
  if (element.childElementCount < 2 || isRecord(element) || ownCursor(element) === 'pointer') return false;
  const children = childElementsOf(element);
  // A few bare boxes are the lines of one thing.
  const rows = children.filter((child) => isRecord(child) && (child.hasAttributes() || children.length > MAX_LINES));
  return rows.length > children.length * 0.7;
});

function listsOf(row: Element): Element[] {
  const list = parentOf(row);
  if (!list || isPageRoot(list) || !isList(list) || !isRecord(row) || row.closest('thead')) return [];
  const outer = parentOf(list);
  return outer && list.matches('tbody,[role=rowgroup]') ? [list, outer] : [list];
}

type PointerGesture = 'click' | 'double_click' | 'right_click' | 'hover';

/** Whether a listener on the element, or on the list that it is a row of, waits for the gesture. */
export function answersTo(element: Element, gesture: PointerGesture): boolean {
  if (listensFor(element, gesture)) return !isList(element) && !isPageRoot(element);
  return gesture !== 'hover' && listsOf(element).some((list) => listensFor(list, gesture));
}

/** Whether the element has children with a pointer cursor or a listener of their own, which are then what is meant. */
function delegatesToChildren(element: Element): boolean {
  const isTarget = (child: Element): boolean => ownCursor(child) === 'pointer' || listensFor(child, 'click');
  return Array.prototype.some.call(element.querySelectorAll('*'), isTarget);
}

export function looksClickable(element: Element): boolean {
  if (isPageRoot(element) || isList(element)) return false;
  if (ownCursor(element) === 'pointer' || element.matches(ROUTED_CLICK)) return true;
  if (listsOf(element).some((list) => ownCursor(list) === 'pointer')) return true;
  if (!answersTo(element, 'click') || shareOfViewport(element) > PAGE_WIDE) return false;
  const isOwnRow = listensFor(element, 'click') && isRecord(element);
  return isOwnRow || !(element.querySelector(ANY_CONTROL) || delegatesToChildren(element));
}

export function looksDraggable(element: Element): boolean {
  if (element.matches(DRAGGABLE) || DRAG_CURSORS.has(ownCursor(element) ?? '')) return true;
  // A sortable list takes both the press and the drop for its rows.
  if (listsOf(element).some((list) => listensFor(list, 'click') && listensFor(list, 'drop'))) return true;
  return DRAG_CLASS.test(classesOf(element)) && !isList(element);
}

export function takesDrops(element: Element): boolean {
  if (isPageRoot(element)) return false;
  return listensFor(element, 'drop') || DROP_CLASS.test(classesOf(element)) || element.hasAttribute('aria-dropeffect');
}

/** A quick test of the class, for the many elements that show no other sign. */
export function hasDragClass(element: Element): boolean {
  return /dr[ao][gp]|sortable/i.test(classesOf(element));
}
