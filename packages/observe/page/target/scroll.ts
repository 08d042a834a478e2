import type { Claim, Refusal, Scrolled } from '../../src/target/protocol.ts';
import { parentOf } from '../dom/tree.ts';
import { resolve } from './claim.ts';
import { elementAt } from './hit.ts';
import { nextFrames } from './waiting.ts';

/** Less than a full view, so that sticky bars hide nothing between one view and the next. */
const VIEW_SHARE = 0.8;

function isScroller(element: Element): boolean {
  const isOpen = element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
  return isOpen && element.scrollHeight > element.clientHeight + 1;
}

function scrollerAround(start: Element | null | undefined): Element | undefined {
  for (let element = start; element; element = parentOf(element)) if (isScroller(element)) return element;
  return undefined;
}

/** The window, unless it does not scroll: then whatever a wheel would move in the middle of the view. */
function pageScroller(): Element {
  const root = document.scrollingElement ?? document.documentElement;
  return isScroller(root) ? root : (scrollerAround(elementAt({ x: innerWidth / 2, y: innerHeight / 2 })) ?? root);
}

export async function scroll(claim: Claim | null, direction: 1 | -1): Promise<Scrolled | Refusal> {
  const target = claim && resolve(claim);
  if (target && !(target instanceof Element)) return target;
  const scroller = target ? (scrollerAround(target) ?? target) : pageScroller();
  const move = (pixels: number): boolean => {
    const before = scroller.scrollTop;
    scroller.scrollBy({ top: direction * pixels, behavior: 'instant' });
    return scroller.scrollTop !== before;
  };
  // A list loads and draws its rows only while it is in view.
  target?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  if (!move(Math.min(scroller.clientHeight, innerHeight) * VIEW_SHARE)) return { moved: false, atEnd: true };
  // Scroll listeners and intersection observers run with the next frame, and may make the list longer.
  await nextFrames();
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  const isReversed = getComputedStyle(scroller).flexDirection === 'column-reverse';
  const left = direction > 0 === isReversed ? Math.abs(scrollTop) : scrollHeight - clientHeight - Math.abs(scrollTop);
  return { moved: true, atEnd: left < 1 };
}
