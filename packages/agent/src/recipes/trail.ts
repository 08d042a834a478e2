import { type Choice, isEdit, isLook, type RecipeStep, type RiskSubject, type Snapshot } from '@fastbrowse/core';
import type { Deed } from '../log/history.ts';

/** An action that was carried out, with the pages around it. */
export interface Stride {
  choice: Choice;
  deed: Deed;
  before: Snapshot;
  after: Snapshot;
  /** What the risk check had to be asked for it. */
  subjects: RiskSubject[];
  /** The recipe's steps that were not needed just before it, and which another run may need. */
  passed: RecipeStep[];
  /** The recipe's step that it carried out unchanged. */
  step?: RecipeStep;
}

const DISMISSES =
  /^(?:[×✕✖x]|close|dismiss|got it|ok(?:ay)?|no,? thanks?(?: you)?|not now|(?:maybe |remind me )?later|skip|i understand|continue to (?:the )?site)(?: (?:the |this )?(?:dialog|pop-?up|banner|tip|tour|message|notice|offer))?[.!]?$/i;

export function changesOutside({ commit, effect }: Deed): boolean {
  return commit === true || (effect?.writeStatuses.length ?? 0) > 0;
}

export function opensTab({ before, after }: Stride): boolean {
  return after.tabs.some(({ id, active }) => active && !before.tabs.some((tab) => tab.id === id));
}

/** Whether it only put away something that does not show on every visit. */
export function isDismissal({ choice, deed, before }: Stride): boolean {
  const { target, effect, commit } = deed;
  if (commit || effect?.navigated) return false;
  if (choice.operation === 'press') return choice.key === 'Escape';
  if (choice.operation !== 'click' || !target) return false;
  const isConsent = [before.consent?.refuse, ...(before.consent?.accept ?? [])].includes(target.id);
  return isConsent || (effect?.targetGone === true && DISMISSES.test(target.name));
}

function hadEffect({ deed }: Stride): boolean {
  return isEdit(deed.operation) || deed.effect?.changed !== false || deed.commit === true;
}

function isOverwritten({ choice, deed }: Stride, next: Stride | undefined): boolean {
  const isRedone = next?.choice.operation === choice.operation && next.deed.target?.key === deed.target?.key;
  return isRedone && ['type', 'set_value', 'toggle'].includes(choice.operation) && !changesOutside(deed);
}

/** Whether the strides end where they began, and did nothing on the way but move around. */
function isRoundTrip(strides: Stride[]): boolean {
  const [first] = strides;
  const last = strides.at(-1);
  if (!first || !last || first === last || first.before.url !== last.after.url) return false;
  const isSamePage = first.before.marker === last.after.marker;
  if (strides.every(({ deed }) => !deed.effect?.navigated))
    return isSamePage && strides.every(({ deed }) => deed.target?.expanded !== undefined || isLook(deed.operation));
  const moves = ({ deed }: Stride): boolean =>
    isLook(deed.operation) || deed.operation === 'back' || (deed.operation === 'click' && !!deed.target?.href);
  return (
    strides.every(moves) && first.deed.effect?.navigated === true && (isSamePage || last.deed.operation === 'back')
  );
}

/** Leaves out what had no effect, was overwritten at once, or only led back. A stride that `matters` is no detour. */
export function withoutDetours(trail: Stride[], matters: (stride: Stride) => boolean): Stride[] {
  const kept: Stride[] = [];
  for (const [index, stride] of trail.entries()) {
    if (!stride.step && (!hadEffect(stride) || isOverwritten(stride, trail[index + 1]))) continue;
    kept.push(stride);
    const floor = kept.findLastIndex((each) => changesOutside(each.deed) || matters(each));
    const start = kept.findLastIndex((_, at) => at > floor && isRoundTrip(kept.slice(at)));
    if (start >= 0) kept.length = start;
  }
  return kept;
}
