import type { Element, Execution } from '@fastbrowse/core';
import { aimAt, frameChain, toViewport } from './aiming.ts';
import { type Attempt, DONE, identityOf, Refused } from './attempt.ts';
import type { Aim, Claim, Landing, Point } from './protocol.ts';

const MAX_AIMS = 3;
const DRAG_STEPS = 6;
/** Past the distance at which browsers and libraries take a press for a drag. */
const DRAG_START_PX = 12;
const UNSEEN: Execution = {
  outcome: 'unknown',
  note: 'The click was sent, but the page did not show where it landed.',
};
const DRAG_CUT_SHORT: Execution = { outcome: 'unknown', note: 'The page changed in the middle of the drag.' };

interface ClickOptions {
  button?: 'left' | 'right';
  count?: 1 | 2;
  ifInterrupted?: Execution;
  claim?: Claim;
  /** For a click that only serves to give the target the focus. */
  unlessFocused?: boolean;
}

/** Lifts the guard from the target's frame and its ancestors, and says where the press went. */
async function landingOf(attempt: Attempt, { ref }: Element): Promise<Landing> {
  const landings = await Promise.all(frameChain(attempt.page, ref.frameId).map((id) => attempt.ask(id, 'landing')));
  return landings.find((landing) => landing !== 'unseen') ?? 'unseen';
}

/** Clicks the target. A press that would land elsewhere is cancelled in the page and aimed again. */
export async function click(attempt: Attempt, target: Element, options: ClickOptions = {}): Promise<Execution> {
  const { button = 'left', count = 1, ifInterrupted = DONE, claim = attempt.claimOf(target), unlessFocused } = options;
  for (let aims = 0; aims < MAX_AIMS; aims++) {
    const aim = await aimAt(attempt, target, claim, true);
    const skip = unlessFocused && aim.focused;
    if (!skip) await attempt.send(ifInterrupted, (devices) => devices.click(aim, button, count));
    const landing = await landingOf(attempt, target);
    if (skip || landing === 'hit') return DONE;
    if (landing === 'unseen') return UNSEEN;
    attempt.ifInterrupted = undefined;
    await attempt.ask(undefined, 'nextFrames');
  }
  throw new Refused({ refused: 'It moved away or was covered each time the pointer reached it. Nothing was clicked.' });
}

export async function hover(attempt: Attempt, target: Element): Promise<Execution> {
  const aim = await aimAt(attempt, target, attempt.claimOf(target));
  await attempt.send(DONE, (devices) => devices.move(aim));
  // Whatever the pointer left may have folded up and moved the target.
  const again = await aimAt(attempt, target, identityOf(target)).catch((error: unknown) => {
    if (error instanceof Refused) return aim;
    throw error;
  });
  if (again.x !== aim.x || again.y !== aim.y) await attempt.send(DONE, (devices) => devices.move(again));
  return DONE;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Drags with a real pointer, which serves both the browser's drag and drop and libraries that follow the pointer. */
export async function drag(attempt: Attempt, target: Element, onto: Element): Promise<Execution> {
  const { frameId } = onto.ref;
  const aimDrop = async (): Promise<Aim> =>
    toViewport(attempt, frameId, await attempt.ask(frameId, 'aimDrop', identityOf(onto), identityOf(target)), false);
  const move = (point: Point): Promise<void> => attempt.send(DRAG_CUT_SHORT, (devices) => devices.move(point));

  await aimAt(attempt, onto, attempt.claimOf(onto));
  // A sortable list shifts its rows as soon as one is lifted, so the place is taken beforehand where possible.
  const planned = await aimDrop();
  const from = await aimAt(attempt, target, attempt.claimOf(target), true);
  await move(from);
  await attempt.send(DRAG_CUT_SHORT, (devices) => devices.down());
  try {
    if ((await landingOf(attempt, target)) !== 'hit')
      throw new Refused({ refused: 'It moved away before it was lifted.' });
    const distance = Math.hypot(planned.x - from.x, planned.y - from.y);
    await move(distance > DRAG_START_PX ? between(from, planned, DRAG_START_PX / distance) : planned);
    await attempt.ask(undefined, 'nextFrames');
    const to = from.scrolled ? await aimDrop() : planned;
    for (let step = 1; step <= DRAG_STEPS; step++) await move(between(from, to, step / DRAG_STEPS));
    // Libraries work out the drop zone on a later frame, and the browser needs one more move to offer the drop.
    await attempt.ask(undefined, 'nextFrames');
    await move({ x: to.x + 1, y: to.y });
    await attempt.ask(undefined, 'nextFrames');
  } finally {
    if (!attempt.signal.aborted) await attempt.send(DONE, (devices) => devices.up());
  }
  return DONE;
}
