import type { Action } from '@fastbrowse/core';
import type { Outcome } from '../tasks/job.ts';
import { execute, type Kit, look, MAX_STEPS } from './attempt.ts';
import { choose } from './choose.ts';

const TWO_FRAMES = `new Promise((done) => {
  requestAnimationFrame(() => requestAnimationFrame(done));
  setTimeout(done, 50);
})`;
const SUGGESTIONS = `new Promise((done) => {
  const end = performance.now() + 200;
  const shown = () => [...document.querySelectorAll('[role=option]')].some((each) => each.checkVisibility());
  const check = () => (shown() || performance.now() > end ? done() : requestAnimationFrame(check));
  check();
})`;

async function pause({ page }: Kit, action: Action): Promise<void> {
  const suggests = action.operation === 'type' && action.target.role === 'combobox';
  // A navigation ends the wait by taking its document away.
  await page.evaluate(suggests ? SUGGESTIONS : TWO_FRAMES).catch(() => undefined);
}

/** Baseline A: one action a request, a text call for each field and short fixed waits. It checks nothing. */
export async function oneActionLoop(kit: Kit): Promise<Outcome> {
  await kit.page.goto(kit.job.start);
  while (kit.history.length < MAX_STEPS) {
    const chosen = await choose(kit, await look(kit));
    const action = await chosen.action();
    if (!action) return { failure: chosen.step === 'done' ? null : 'blocked' };
    await execute(kit, action);
    await pause(kit, action);
  }
  return { failure: 'too many steps' };
}
