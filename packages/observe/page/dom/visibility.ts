import { standsOut } from './colour.ts';
import { type Drawn, drawnAround, drawnOf, positionIn, rectIn } from './drawn.ts';
import { areaAround, areaIn, boxOf, overlaps, rectOfContents, viewport } from './geometry.ts';

const MIN_OPACITY = 0.1;
const MIN_FONT_PX = 4;
/** A box that is placed this many viewports to the right has been put away, though the page may scroll that far. */
const FAR_VIEWPORTS = 3;
const CHECKS = { visibilityProperty: true };
const EMPTY_CLIP_PATH = /^(inset\((50|100)%|circle\(0(px|%)?[ )]|polygon\((0px 0px,? ?)+\))/;

function isFadingIn(element: Element): boolean {
  return element.getAnimations().some(({ effect, playState }) => {
    const last = effect instanceof KeyframeEffect ? effect.getKeyframes().at(-1) : undefined;
    return playState === 'running' && Number(last?.opacity) >= MIN_OPACITY;
  });
}

function isClippedAway(drawn: Drawn): boolean {
  const { style } = drawn;
  const { clipPath } = style;
  if ((clipPath !== 'none' && EMPTY_CLIP_PATH.test(clipPath)) || style.filter.includes('opacity(0)')) return true;
  if (positionIn(drawn) !== 'absolute' && positionIn(drawn) !== 'fixed') return false;
  const [top = 0, right = 0, bottom = 0, left = 0] = style.clip.match(/-?[\d.]+(?=px)|auto/g)?.map(Number) ?? [];
  if (style.clip !== 'auto' && (right - left <= 1 || bottom - top <= 1)) return true;
  return rectIn(drawn).left > viewport().right * FAR_VIEWPORTS;
}

function isFaint({ style: { opacity }, element }: Drawn): boolean {
  return opacity !== '1' && Number(opacity) < MIN_OPACITY && !isFadingIn(element);
}

/** Whether the element or an ancestor is drawn so that nothing of it shows. */
function isConcealed(drawn: Drawn | null): boolean {
  if (!drawn) return false;
  drawn.concealed ??=
    isConcealed(drawnAround(drawn)) || isFaint(drawn) || (drawn.display !== 'inline' && isClippedAway(drawn));
  return drawn.concealed;
}

function hasPlace(drawn: Drawn | null): boolean {
  if (!drawn) return false;
  drawn.rendered ??=
    drawn.element.checkVisibility(CHECKS) || (drawn.display === 'contents' && hasPlace(drawnAround(drawn)));
  return drawn.rendered;
}

/** Whether the element takes part in layout and is not `visibility: hidden`. It may still be transparent or clipped. */
export function isRendered(element: Element): boolean {
  return hasPlace(drawnOf(element));
}

/** Whether a person can see the element, after scrolling if need be. */
export function isVisible(element: Element): boolean {
  const drawn = drawnOf(element);
  drawn.visible ??= hasPlace(drawn) && !isConcealed(drawn) && overlaps(boxOf(element), areaAround(element).reach);
  return drawn.visible;
}

function findTextInReach(drawn: Drawn): boolean {
  const { display, element, style } = drawn;
  const inFlow = display === 'contents' || (display === 'inline' && positionIn(drawn) === 'static');
  const parent = inFlow && drawnAround(drawn);
  if (parent) return holdsTextInReach(parent);
  if (style.contentVisibility === 'hidden') return false;
  return overlaps(style.textIndent === '0px' ? boxOf(element) : rectOfContents(element), areaIn(drawn).reach);
}

function holdsTextInReach(drawn: Drawn): boolean {
  drawn.textInReach ??= findTextInReach(drawn);
  return drawn.textInReach;
}

/** Whether a person can read the text directly inside the element. */
export function isLegible(element: Element): boolean {
  const drawn = drawnOf(element);
  drawn.legible ??=
    hasPlace(drawn) &&
    Number.parseFloat(drawn.style.fontSize) >= MIN_FONT_PX &&
    !isConcealed(drawn) &&
    holdsTextInReach(drawn) &&
    standsOut(drawn);
  return drawn.legible;
}
