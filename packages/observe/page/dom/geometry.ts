import type { Rect } from '../../src/reading.ts';
import { listensFor } from '../watch/listeners.ts';
import { type Drawn, displayOf, drawnAround, drawnOf, positionIn, rectIn, rectOf, styleOf } from './drawn.ts';
import { perPass } from './pass.ts';
import { isPageRoot } from './tree.ts';

/** Where content can show: `view` now, and `reach` after any scrolling. */
export interface Area {
  view: Rect;
  reach: Rect;
}

const NOWHERE: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
/** Pixels of overflow that are rounding or a shadow, not content. */
const SLACK = 4;

export function intersect(first: Rect, second: Rect): Rect {
  return {
    left: Math.max(first.left, second.left),
    top: Math.max(first.top, second.top),
    right: Math.min(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
  };
}

/** Whether the two share more than the single pixel that text for screen readers is given. */
export function overlaps(first: Rect, second: Rect): boolean {
  return (
    Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top) > 1 &&
    Math.min(first.right, second.right) - Math.max(first.left, second.left) > 1
  );
}

export function sizeOf({ left, top, right, bottom }: Rect): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

export const viewport = perPass((): Rect => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }));

export function shareOfViewport(element: Element): number {
  return sizeOf(intersect(rectOf(element), viewport())) / sizeOf(viewport());
}

let shown: Rect | undefined;

/** Sets the part of this frame that its parent shows. */
export function setShown(rect: Rect | undefined): void {
  shown = rect;
}

function scrollExtent(scroller: Element, box: Rect): Rect {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight } = scroller;
  const { direction, flexDirection } = styleOf(scroller);
  const left = (direction === 'rtl' ? box.right - scrollWidth : box.left) - scrollLeft;
  const top = (flexDirection === 'column-reverse' ? box.bottom - scrollHeight : box.top) - scrollTop;
  return { left, top, right: left + scrollWidth, bottom: top + scrollHeight };
}

const fixedArea = perPass((): Area => ({ view: intersect(viewport(), shown ?? viewport()), reach: viewport() }));

export function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

const pageArea = perPass((): Area => {
  // The page grows as it is scrolled, where `content-visibility` has put off laying out its end.
  const reach = { ...scrollExtent(pageScroller(), viewport()), bottom: Number.POSITIVE_INFINITY };
  return { view: fixedArea().view, reach };
});

/** The root's overflow applies to the window, and so does the body's when the root sets none. */
function overflowGoesToWindow(element: Element): boolean {
  const root = document.documentElement;
  return element === root || (element === document.body && styleOf(root).overflow === 'visible');
}

function scrolls(element: Element, overflow: string): boolean {
  // Custom scrollbars hide the overflow and move the content on wheel events.
  return overflow === 'auto' || overflow === 'scroll' || (overflow === 'hidden' && listensFor(element, 'wheel'));
}

function findAreaIn(drawn: Drawn): Area {
  const { element, display, style } = drawn;
  const outer = areaHolding(drawn);
  if (display === 'inline' || display === 'contents') return outer;
  if (style.overflow === 'visible' || overflowGoesToWindow(element)) return outer;
  const box = rectIn(drawn);
  if (!overlaps(box, outer.reach) && style.overflowX !== 'visible' && style.overflowY !== 'visible') {
    return { view: NOWHERE, reach: NOWHERE };
  }
  const area = { view: { ...outer.view }, reach: { ...outer.reach } };
  const axes = [
    [style.overflowX, 'left', 'right'],
    [style.overflowY, 'top', 'bottom'],
  ] as const;
  for (const [overflow, start, end] of axes) {
    if (overflow === 'visible') continue;
    const view = intersect(box, outer.view);
    const reach = scrolls(element, overflow) ? scrollExtent(element, box) : intersect(box, outer.reach);
    [area.view[start], area.view[end]] = [view[start], view[end]];
    [area.reach[start], area.reach[end]] = [reach[start], reach[end]];
  }
  return area;
}

/** The area that an element gives to its content. */
export function areaIn(drawn: Drawn): Area {
  drawn.area ??= findAreaIn(drawn);
  return drawn.area;
}

/** A positioned box escapes the clips below its containing block. */
function areaHolding(drawn: Drawn): Area {
  const position = positionIn(drawn);
  if ((position === 'fixed' || position === 'absolute') && drawn.element instanceof HTMLElement) {
    const holder = drawn.element.offsetParent;
    if (holder && !isPageRoot(holder)) return areaIn(drawnOf(holder));
    return position === 'fixed' ? fixedArea() : pageArea();
  }
  const parent = drawnAround(drawn);
  return parent ? areaIn(parent) : pageArea();
}

/** The area in which an element's own box lies. */
export function areaAround(element: Element): Area {
  return areaHolding(drawnOf(element));
}

export function isInView(element: Element): boolean {
  const box = boxOf(element);
  return overlaps(box, viewport()) && overlaps(box, areaAround(element).view);
}

export function rectOfContents(node: Node): DOMRect {
  const range = new Range();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

/** An element's box, or its content's when it has none, as with floated children or `display: contents`. */
export function boxOf(element: Element): Rect {
  const rect = rectOf(element);
  return rect.width > 1 && rect.height > 1 ? rect : contentBoxOf(element);
}

const contentBoxOf = perPass((element: Element): Rect => {
  const spills = displayOf(element) === 'contents' || styleOf(element).overflow === 'visible';
  return spills && element.hasChildNodes() ? rectOfContents(element) : rectOf(element);
});

export function scrollRoom(scroller: Element): { canScrollUp: boolean; canScrollDown: boolean } {
  const room = scroller.scrollHeight - scroller.clientHeight;
  const above = scroller.scrollTop + (styleOf(scroller).flexDirection === 'column-reverse' ? room : 0);
  return { canScrollUp: above > 1, canScrollDown: room - above > 1 };
}

export function isScroller(element: Element): boolean {
  if (!scrolls(element, styleOf(element).overflowY) || overflowGoesToWindow(element)) return false;
  return element.scrollHeight - element.clientHeight > SLACK;
}

/** False while the page locks its scrolling, as it does under a dialog. */
export function windowScrolls(): boolean {
  const source = document.body && overflowGoesToWindow(document.body) ? document.body : document.documentElement;
  return !['hidden', 'clip'].includes(styleOf(source).overflowY);
}
