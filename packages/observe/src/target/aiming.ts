import type { Element, Page } from '@fastbrowse/core';
import { API } from '../script.ts';
import { type Attempt, Refused } from './attempt.ts';
import { type Aim, type Claim, isRefusal, type Point, type Refusal } from './protocol.ts';

/** A frame and its ancestors, innermost first. */
export function frameChain(page: Page, frameId: string): string[] {
  const parents = new Map(page.frames().map(({ id, parentId }) => [id, parentId]));
  const chain: string[] = [];
  for (let id: string | null | undefined = frameId; id; id = parents.get(id)) chain.push(id);
  return chain;
}

async function aimThrough(attempt: Attempt, child: string, parent: string, point: Point, guard: boolean): Promise<Aim> {
  const { page, signal } = attempt;
  const options = { frameId: parent, signal };
  const [{ backendNodeId }] = await Promise.all([
    page.send('DOM.getFrameOwner', { frameId: child }, options),
    // Lifts an earlier guard, and installs the script should the frame not have it yet.
    attempt.ask(parent, 'landing'),
  ]);
  const { result } = await page.send(
    'Runtime.callFunctionOn',
    {
      objectId: await page.resolveNode(backendNodeId, options),
      functionDeclaration: `function (point, guard) { return ${API}.aimThrough(this, point, guard); }`,
      arguments: [{ value: point }, { value: guard }],
      returnByValue: true,
    },
    options,
  );
  const answer = result.value as Aim | Refusal;
  if (isRefusal(answer)) throw new Refused(answer);
  return answer;
}

/** Carries a point of a frame out to the tab's viewport, through a hit test in each ancestor. */
export async function toViewport(attempt: Attempt, frameId: string, local: Aim, guard: boolean): Promise<Aim> {
  let aim = local;
  let child = frameId;
  for (const parent of frameChain(attempt.page, frameId).slice(1)) {
    const outer = await aimThrough(attempt, child, parent, aim, guard);
    aim = { ...outer, scrolled: aim.scrolled || outer.scrolled, focused: local.focused };
    child = parent;
  }
  return aim;
}

/** A point of the tab's viewport at which input reaches the target. */
export async function aimAt(attempt: Attempt, target: Element, claim: Claim, guard = false): Promise<Aim> {
  const { frameId } = target.ref;
  const measure = async (): Promise<Aim> =>
    toViewport(attempt, frameId, await attempt.ask(frameId, 'aim', claim, guard), guard);
  const aim = await measure();
  if (!aim.scrolled || attempt.page.frames().length === 1) return aim;
  // A scroll spreads to other processes late, and the browser routes input between them by what was last drawn.
  await attempt.ask(undefined, 'nextFrames');
  return measure();
}
