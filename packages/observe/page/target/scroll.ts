import type { Claim, Refusal, Scrolled } from '../../src/target/protocol.ts';
import { isInView, isScroller, pageScroller, scrollRoom, shareOfViewport, windowScrolls } from '../dom/geometry.ts';
import { inPass } from '../dom/pass.ts';
import { climb, elementAt } from '../dom/tree.ts';
import { resolve } from './claim.ts';
import { nextFrames } from './waiting.ts';

/** Less than a full view, so that sticky bars hide nothing between one view and the next. */
const VIEW_SHARE = 0.8;

/** The window, unless it does not scroll: then whatever a wheel would move in the middle of the view, or the largest panel. */
function mainScroller(): Element | undefined {
  const { canScrollDown, canScrollUp } = scrollRoom(pageScroller());
  if (windowScrolls() && (canScrollDown || canScrollUp)) return pageScroller();
  return climb(elementAt(innerWidth / 2, innerHeight / 2), isScroller) ?? inPass(largestPanel);
}

function largestPanel(): Element | undefined {
  const panels = [...document.querySelectorAll('body *')].filter((each) => isScroller(each) && isInView(each));
  return panels.sort((first, second) => shareOfViewport(second) - shareOfViewport(first))[0];
}

export async function scroll(claim: Claim | null, direction: 1 | -1): Promise<Scrolled | Refusal> {
  const target = claim && resolve(claim);
  if (target && !(target instanceof Element)) return target;
  const scroller = target ? climb(target, isScroller) : mainScroller();
  if (!scroller) return { refused: 'There is nothing to scroll.' };
  // A list loads and draws its rows only while it is in view.
  target?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const before = scroller.scrollTop;
  const pixels = Math.min(scroller.clientHeight, innerHeight) * VIEW_SHARE;
  scroller.scrollBy({ top: direction * pixels, behavior: 'instant' });
  if (scroller.scrollTop === before) return { moved: false, atEnd: true };
  // Scroll listeners and intersection observers run with the next frame, and may make the list longer.
  await nextFrames();
  const { canScrollDown, canScrollUp } = scrollRoom(scroller);
  return { moved: true, atEnd: !(direction > 0 ? canScrollDown : canScrollUp) };
}
