import type { Aim, Claim, Landing, Point, Refusal } from '../../src/target/protocol.ts';
import { coverName } from '../controls/cover.ts';
import { proxyOf } from '../controls/proxy.ts';
import { isScroller, pageScroller } from '../dom/geometry.ts';
import { climb, closest, contains, focusedElement, parentOf, shadowOf } from '../dom/tree.ts';
import { resolve, resolveEnabled } from './claim.ts';
import { frameToParent } from './frame-point.ts';
import { hitAt, relationOf } from './hit.ts';
import { arm, disarm } from './trap.ts';
import { nextFrames, pause, runsScripts } from './waiting.ts';

const PRESS_EVENTS = 'pointerdown mousedown pointerup mouseup click dblclick auxclick contextmenu'.split(' ');
/** Controls that do nothing until the pointer is let go on them. */
const CLICKED = 'button, a[href], input, summary';
/** Where in a box to try, as shares of its width and height: the middle first. */
const SHARES = [0.5, 0.25, 0.75, 0.04, 0.96];
const MAX_BOXES = 8;
/** Sticky bars sit at the top or the bottom, so one of these alignments is usually clear of them. */
const ALIGNMENTS: ScrollLogicalPosition[] = ['center', 'end', 'start'];
/** With a tall bar at one end and another opposite, the gap lies off the middle by about such a share of the view. */
const OFF_CENTRE = [0.15, -0.15, 0.3, -0.3];
const MAX_FADE_MS = 600;
/** How far into a sibling a dragged row goes. Sortable lists swap rows only once the middle is passed. */
const PAST_MIDDLE = 0.8;

type Search = { point: Point } | { cover?: Element };

let lastLanding: Landing = 'unseen';

/** One box for each line of a wrapped link. An element with no box of its own has those of its content. */
function boxesOf(element: Element): DOMRect[] {
  const own = [...element.getClientRects()].filter(({ width, height }) => width >= 1 && height >= 1);
  return (own.length > 0 ? own : [...(shadowOf(element) ?? element).children].flatMap(boxesOf)).slice(0, MAX_BOXES);
}

function* pointsOn(element: Element): Generator<Point> {
  for (const box of boxesOf(element)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width < 1 || height < 1) continue;
    for (const down of SHARES) for (const across of SHARES) yield { x: left + width * across, y: top + height * down };
  }
}

function search(target: Element): Search {
  let nested: Point | undefined;
  let cover: Element | undefined;
  for (const point of pointsOn(proxyOf(target))) {
    const hit = hitAt(point);
    const relation = relationOf(hit, target);
    if (relation === 'own') return { point };
    if (relation === 'nested') nested ??= point;
    else if (hit && !contains(hit, target)) cover ??= hit;
  }
  return nested ? { point: nested } : { cover };
}

/** No scrolling gets out from under a backdrop, and the page behind one should stay put. */
function isBackdrop(cover: Element | undefined): boolean {
  if (!cover) return false;
  const { width, height } = cover.getBoundingClientRect();
  return cover.matches(':modal') || (width >= innerWidth * 0.9 && height >= innerHeight * 0.9 && height <= innerHeight);
}

function refusalFor(element: Element, cover: Element | undefined): Refusal {
  if (cover) return { refused: `It is covered by ${JSON.stringify(coverName(cover))}. Deal with that first.` };
  if (closest(element, '[inert]') || document.querySelector(':modal')) return { refused: 'An open dialog blocks it.' };
  const isShown = boxesOf(element).length > 0 && getComputedStyle(element).visibility === 'visible';
  return isShown ? { refused: 'The pointer cannot reach it.' } : { refused: 'It is no longer visible.', stale: true };
}

/** Scrolls until `find` gives a point. `moves` are tried in turn. */
function reach(element: Element, find: () => Search, moves: (() => void)[]): Aim | Refusal {
  let found = find();
  let scrolled = false;
  for (const move of moves) {
    if ('point' in found || isBackdrop(found.cover)) break;
    move();
    scrolled = true;
    found = find();
  }
  return 'point' in found ? { ...found.point, scrolled, focused: false } : refusalFor(element, found.cover);
}

function alignmentsOf(element: Element): (() => void)[] {
  const align = (block: ScrollLogicalPosition): void =>
    element.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
  const shift = (share: number): void => {
    align('center');
    const scroller = climb(parentOf(element), isScroller) ?? pageScroller();
    scroller.scrollBy({ top: share * scroller.clientHeight, behavior: 'instant' });
  };
  return [...ALIGNMENTS.map((block) => () => align(block)), ...OFF_CENTRE.map((share) => () => shift(share))];
}

function reachTarget(target: Element): Aim | Refusal {
  const visible = proxyOf(target);
  return reach(visible, () => search(target), alignmentsOf(visible));
}

export function isReachable(target: Element): boolean {
  return 'point' in search(target);
}

function liesAt(element: Element, { x, y }: Point): boolean {
  return boxesOf(element).some(({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
}

/**
 * The first press decides for the whole gesture, since a handler may move or replace the target. The exception is a
 * message that the field being left brings up: it pushes the target from under the pointer, and no click comes of it.
 */
function guardPress(isOnTarget: (point: Point) => boolean, target?: Element): void {
  lastLanding = target && !runsScripts() ? 'hit' : 'unseen';
  let pressed: Point | undefined;
  let mayBePushed = false;
  const isInPlace = (): boolean => Boolean(target && pressed && liesAt(proxyOf(target), pressed));
  arm([...PRESS_EVENTS, 'blur'], (event) => {
    if (event.type === 'blur') {
      mayBePushed ||= event.target instanceof Element && isInPlace();
      return true;
    }
    const { clientX: x, clientY: y } = event as MouseEvent;
    if (lastLanding === 'unseen') [pressed, lastLanding] = [{ x, y }, isOnTarget({ x, y }) ? 'hit' : 'missed'];
    if (
      event.type === 'pointerup' &&
      mayBePushed &&
      target?.matches(CLICKED) &&
      target.checkVisibility() &&
      !isInPlace()
    )
      lastLanding = 'missed';
    if (event.type === 'pointerup') [pressed, mayBePushed] = [undefined, false];
    return lastLanding === 'hit';
  });
}

/** Gives a cover that is on its way out, or a target that is on its way in, the time to finish. */
async function letFade(): Promise<void> {
  const ending = document.getAnimations().filter(({ effect, playState, currentTime }) => {
    return playState === 'running' && Number(effect?.getComputedTiming().endTime) - Number(currentTime) <= MAX_FADE_MS;
  });
  await Promise.race([Promise.allSettled(ending.map(({ finished }) => finished)), pause(2 * MAX_FADE_MS)]);
  // A faded backdrop is taken away by a handler or a timer just after the fade.
  await nextFrames();
}

export async function aim(claim: Claim, guard: boolean, isRetry = false): Promise<Aim | Refusal> {
  disarm();
  const target = resolveEnabled(claim);
  if (!(target instanceof Element)) return target;
  const found = reachTarget(target);
  if ('refused' in found) return isRetry ? found : letFade().then(() => aim(claim, guard, true));
  if (guard) {
    const planned = relationOf(hitAt(found), target);
    guardPress((point) => ['own', planned].includes(relationOf(hitAt(point), target)), target);
  }
  return { ...found, focused: focusedElement() === target && document.hasFocus() };
}

export function aimThrough(owner: unknown, inner: Point, guard: boolean): Aim | Refusal {
  const frame = owner as HTMLElement;
  const outerPoint = (): Point => frameToParent(frame, inner);
  const find = (): Search => {
    const point = outerPoint();
    const hit = Number.isFinite(point.x + point.y) ? hitAt(point) : null;
    return hit === frame ? { point } : { cover: hit && !contains(hit, frame) ? hit : undefined };
  };
  const centre = (): void => scrollBy({ top: outerPoint().y - innerHeight / 2, behavior: 'instant' });
  const found = reach(frame, find, [centre, ...alignmentsOf(frame)]);
  // A press that is meant for the frame never shows in this document.
  if (guard && !('refused' in found)) guardPress(() => false);
  return found;
}

/** Where to let go. What is being dragged lies under the pointer, so there is no hit test. */
export function aimDrop(claim: Claim, source: Claim): Aim | Refusal {
  const onto = resolve(claim);
  if (!(onto instanceof Element)) return onto;
  const dragged = resolve(source);
  const find = (): Search => {
    const box = onto.getBoundingClientRect();
    const isPeer = dragged instanceof Element && dragged.localName === onto.localName;
    const from = isPeer ? dragged.getBoundingClientRect() : box;
    const share = (gap: number, size: number): number =>
      Math.abs(gap) < size / 2 ? 0.5 : gap > 0 ? PAST_MIDDLE : 1 - PAST_MIDDLE;
    const point = {
      x: box.left + box.width * share(box.left - from.left, box.width),
      y: box.top + box.height * share(box.top - from.top, box.height),
    };
    const isInView = document.elementsFromPoint(point.x, point.y).some((each) => contains(each, onto)) && point.y > 0;
    return isInView ? { point } : search(onto);
  };
  return reach(onto, find, alignmentsOf(onto));
}

export function landing(): Landing {
  disarm();
  return lastLanding;
}
