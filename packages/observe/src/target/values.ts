import type { Element, Execution } from '@fastbrowse/core';
import { aimAt } from './aiming.ts';
import { type Attempt, DONE, done, identityOf, rejected } from './attempt.ts';
import { click } from './pointer.ts';

const MAX_SLIDER_KEYS = 2_000;
const MAX_SLIDER_RUNS = 12;
const SLIDER_CUT_SHORT: Execution = { outcome: 'unknown', note: 'The page moved on while the slider was being set.' };

export async function toggle(attempt: Attempt, target: Element, checked: boolean): Promise<Execution> {
  const { frameId } = target.ref;
  const word = checked ? 'on' : 'off';
  const before = await attempt.ask(frameId, 'awaitChecked', attempt.claimOf(target), checked, false);
  if (before === checked) return done(`It was already ${word}.`);
  if (!checked && /radio/.test(target.role)) return rejected('A radio button goes off only when another is chosen.');
  const read = (): Promise<boolean | 'mixed' | null> =>
    attempt.ask(frameId, 'awaitChecked', identityOf(target), checked, true);
  await click(attempt, target);
  let after = await read();
  // A partly checked box has two other states, and the first click may have reached the wrong one.
  if (before === 'mixed' && after === !checked) {
    await click(attempt, target, { claim: identityOf(target) });
    after = await read();
  }
  if (after === checked) return DONE;
  if (after === null) return done('It was clicked, and the page then replaced it.');
  return { outcome: 'unknown', note: `It was clicked, but has not turned ${word} yet.` };
}

export async function select(attempt: Attempt, target: Element, labels: string[]): Promise<Execution> {
  await aimAt(attempt, target, attempt.claimOf(target));
  await attempt.send(DONE, () => attempt.ask(target.ref.frameId, 'selectOptions', identityOf(target), labels));
  return DONE;
}

export async function setValue(attempt: Attempt, target: Element, value: string): Promise<Execution> {
  await aimAt(attempt, target, attempt.claimOf(target));
  if (!target.inputType) return slide(attempt, target, value);
  await attempt.send(DONE, () => attempt.ask(target.ref.frameId, 'setValue', identityOf(target), value));
  return DONE;
}

/** Moves a scripted slider with the arrow keys, learning its step from the first one. */
async function slide(attempt: Attempt, target: Element, value: string): Promise<Execution> {
  const { ref, range } = target;
  const wanted = value.trim() === '' ? Number.NaN : Number(value);
  if (!Number.isFinite(wanted)) return rejected(`A slider takes a number, not ${JSON.stringify(value)}.`);
  if (range && (wanted < range.min || wanted > range.max))
    return rejected(`It goes from ${range.min} to ${range.max}.`);
  const read = (from: number | null): Promise<number | null> =>
    attempt.ask(ref.frameId, 'sliderValue', identityOf(target), from);
  await attempt.ask(ref.frameId, 'focus', identityOf(target));
  let at = await read(null);
  // In a spin button the sideways keys leave for the next one.
  let keys = target.role === 'slider' ? ['ArrowRight', 'ArrowLeft'] : ['ArrowUp', 'ArrowDown'];
  let step: number | undefined;
  for (let runs = 0; runs < MAX_SLIDER_RUNS && at !== null && at !== wanted; runs++) {
    const presses = step ? Math.min(MAX_SLIDER_KEYS, Math.round(Math.abs(wanted - at) / step)) : 1;
    if (presses === 0) break;
    const key = keys[wanted > at ? 0 : 1] as string;
    for (let count = 0; count < presses; count++) {
      await attempt.send(SLIDER_CUT_SHORT, (devices) => devices.press({ modifiers: [], key }));
    }
    const from: number = at;
    at = await read(from);
    if (at === null || (at === from && (step || keys.includes('ArrowUp')))) break;
    if (at === from) keys = ['ArrowUp', 'ArrowDown'];
    else step ??= Math.abs(at - from);
    // It runs from right to left.
    if ((at - from) * (wanted - from) < 0) keys.reverse();
  }
  if (at === null) return rejected('The slider does not say what its value is.');
  return Math.abs(at - wanted) < 1e-9 ? DONE : rejected(`The slider came no closer than ${at}.`);
}
