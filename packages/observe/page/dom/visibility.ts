import { standsOut } from './colour.ts';
import { areaAround, areaWithin, boxOf, overlaps, rectOfContents, viewport } from './geometry.ts';
import { displayOf, perPass, positionOf, rectOf, styleOf } from './pass.ts';
import { parentOf } from './tree.ts';

const MIN_OPACITY = 0.1;
const MIN_FONT_PX = 4;
/** A box that is placed this many viewports to the right has been put away, though the page may scroll that far. */
const FAR_VIEWPORTS = 3;
const EMPTY_CLIP_PATH = /^(inset\((50|100)%|circle\(0(px|%)?[ )]|polygon\((0px 0px,? ?)+\))/;

function isFadingIn(element: Element): boolean {
  return element.getAnimations().some(({ effect, playState }) => {
    const last = effect instanceof KeyframeEffect ? effect.getKeyframes().at(-1) : undefined;
    return playState === 'running' && Number(last?.opacity) >= MIN_OPACITY;
  });
}

function isClippedAway(element: Element): boolean {
  const style = styleOf(element);
  if (EMPTY_CLIP_PATH.test(style.clipPath) || style.filter.includes('opacity(0)')) return true;
  if (positionOf(element) !== 'absolute' && positionOf(element) !== 'fixed') return false;
  const [top = 0, right = 0, bottom = 0, left = 0] = style.clip.match(/-?[\d.]+(?=px)|auto/g)?.map(Number) ?? [];
  if (style.clip !== 'auto' && (right - left <= 1 || bottom - top <= 1)) return true;
  return rectOf(element).left > viewport().right * FAR_VIEWPORTS;
}

/** Whether the element or an ancestor is drawn so that nothing of it shows. */
const isConcealed = perPass((element: Element): boolean => {
  const parent = parentOf(element);
  if (parent && isConcealed(parent)) return true;
  if (Number(styleOf(element).opacity) < MIN_OPACITY && !isFadingIn(element)) return true;
  return displayOf(element) !== 'inline' && isClippedAway(element);
});

/** Whether the element takes part in layout and is not `visibility: hidden`. It may still be transparent or clipped. */
export function isRendered(element: Element): boolean {
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  const parent = displayOf(element) === 'contents' ? parentOf(element) : undefined;
  return parent !== undefined && isRendered(parent);
}

/** Whether a person can see the element, after scrolling if need be. */
export const isVisible = perPass(
  (element: Element): boolean =>
    isRendered(element) && !isConcealed(element) && overlaps(boxOf(element), areaAround(element).reach),
);

const holdsTextInReach = perPass((element: Element): boolean => {
  const display = displayOf(element);
  const parent = parentOf(element);
  const inFlow = display === 'contents' || (display === 'inline' && positionOf(element) === 'static');
  if (inFlow && parent) return holdsTextInReach(parent);
  if (styleOf(element).contentVisibility === 'hidden') return false;
  const box = styleOf(element).textIndent === '0px' ? boxOf(element) : rectOfContents(element);
  return overlaps(box, areaWithin(element).reach);
});

/** Whether a person can read the text directly inside the element. */
export const isLegible = perPass(
  (element: Element): boolean =>
    isRendered(element) &&
    Number.parseFloat(styleOf(element).fontSize) >= MIN_FONT_PX &&
    !isConcealed(element) &&
    holdsTextInReach(element) &&
    standsOut(element),
);
