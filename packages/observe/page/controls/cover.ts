import { positionOf, rectOf } from '../dom/drawn.ts';
import { areaAround, boxOf, intersect, isInView, overlaps, shareOfViewport } from '../dom/geometry.ts';
import { inPass, perPass } from '../dom/pass.ts';
import { DIALOG } from '../dom/region.ts';
import { visibleLines } from '../dom/text.ts';
import { climb, closest, contains, elementAt, isPageRoot } from '../dom/tree.ts';
import { isVisible } from '../dom/visibility.ts';
import { containerName, tidy } from './name.ts';

export type CoverOf = (element: Element) => string | undefined;

const MAX_COVER_NAME_CHARS = 60;
const POPUP = `${DIALOG},[role=menu],[role=listbox],[popover]`;
/** Shares of the viewport: a layer over the first hides what is under it, and one over the second blocks the page. */
const LARGE = 0.5;
const FULL = 0.9;

export function floats(element: Element): boolean {
  const position = positionOf(element);
  return position === 'fixed' || position === 'absolute';
}

function captionOf(box: Element | null | undefined): string {
  if (!box || !isVisible(box)) return '';
  return containerName(box) || (visibleLines(box, MAX_COVER_NAME_CHARS)[0] ?? box.getAttribute('title') ?? '');
}

const layerName = perPass((layer: Element): string => {
  // A backdrop has no words of its own, and is known by the panel on it or beside it.
  const dialogs = [...layer.querySelectorAll(DIALOG), layer, ...document.querySelectorAll(DIALOG)];
  const beside = [layer.nextElementSibling, layer.previousElementSibling].filter((each) => each && floats(each));
  for (const box of [...dialogs, ...beside]) {
    const caption = captionOf(box);
    if (caption) return tidy(caption, MAX_COVER_NAME_CHARS);
  }
  return 'an overlay';
});

/** What to call the dialog or overlay that an element belongs to. */
export function coverName(hit: Element): string {
  return inPass(() => layerName(closest(hit, DIALOG) ?? climb(hit, floats) ?? hit));
}

/** The topmost of the boxes that take all input for themselves. */
function modalOf(layers: readonly Element[]): Element | undefined {
  const modals = layers.filter((layer) => layer.matches(':modal,[aria-modal=true]') && isVisible(layer));
  return modals.find(isOnTop) ?? modals.at(-1);
}

function hitOn(element: Element): Element | undefined {
  const { left, top, right, bottom } = intersect(boxOf(element), areaAround(element).view);
  return elementAt((left + right) / 2, (top + bottom) / 2);
}

function isOnTop(element: Element): boolean {
  const hit = hitOn(element);
  return hit !== undefined && contains(element, hit);
}

/** Gives a function that names what lies over an element. `layers` are the page's positioned boxes and dialogs. */
export function coverFinder(layers: readonly Element[]): CoverOf {
  // A small bar at the window's edge is no cover: scrolling moves a control out from under it.
  const covers = layers.filter((layer) => (layer.matches(POPUP) || shareOfViewport(layer) >= LARGE) && isInView(layer));
  const modal = modalOf(layers);
  const corner = covers.length > 0 ? elementAt(2, innerHeight / 2) : undefined;
  const backdrop = covers.find(
    (layer) => corner && positionOf(layer) === 'fixed' && shareOfViewport(layer) >= FULL && contains(layer, corner),
  );
  const blocker = modal?.matches(':modal') ? modal : backdrop && (modal ?? backdrop);

  return (element) => {
    if (modal?.matches(':modal') && !contains(modal, element)) return layerName(modal);
    if (modal && !contains(modal, element) && closest(element, '[inert]')) return layerName(modal);
    if (covers.length === 0) return undefined;
    if (!isInView(element)) {
      const isAbove =
        !backdrop || climb(element, (each) => each === blocker || positionOf(each) === 'fixed' || each.matches(POPUP));
      return isAbove || !blocker ? undefined : layerName(blocker);
    }
    const over = covers.filter((layer) => overlaps(rectOf(layer), boxOf(element)) && !contains(layer, element));
    const hit = over.length > 0 ? hitOn(element) : undefined;
    if (!hit || isPageRoot(hit) || contains(element, hit)) return undefined;
    return over.some((layer) => contains(layer, hit)) ? coverName(hit) : undefined;
  };
}
