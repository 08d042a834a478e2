import { type Action, type Control, clip, type Effect, isEdit, type Snapshot, targetOf } from '@fastbrowse/core';
import { holdsText } from '@fastbrowse/observe';

const QUOTED_CHARS = 80;
const MIN_CODE_DIGITS = 4;
const NUMBER = /^-?\d+(\.\d+)?$/;

/** A field may give its text away, as a tag or a message, so it counts as undone only if nothing else came of it. */
function lostValue(wanted: string, { value, role, inputType }: Control, effect: Effect): boolean {
  if (value === undefined || inputType === 'editor' || holdsText(value, wanted)) return false;
  // A code is spread over its boxes, which keep one digit each.
  const isSpread = wanted.length >= MIN_CODE_DIGITS && value === wanted[0];
  const isClamped = role === 'spinbutton' && NUMBER.test(value) && NUMBER.test(wanted) && !isSpread;
  return isClamped || (!effect.changed && wanted.length <= QUOTED_CHARS);
}

/** A menu of commands goes back to its first option on purpose, after it has run the chosen one. */
function lostOptions(wanted: readonly string[], { options = [] }: Control, effect: Effect): boolean {
  return !effect.changed && !wanted.every((label) => options.some((each) => each.selected && each.label === label));
}

/** What the page did to take back an edit that was read back as made, as when a save fails or a limit is applied late. */
export function whyUndone(action: Action, after: Snapshot, effect: Effect): string | undefined {
  const target = isEdit(action.operation) && !effect.navigated ? targetOf(action) : undefined;
  const now = after.elements.find(
    ({ key, name, context }) => key === target?.key && name === target.name && context === target.context,
  );
  if (!now) return undefined;
  if (action.operation === 'toggle')
    return now.checked === !action.checked ? `The page turned it ${now.checked ? 'on' : 'off'} again.` : undefined;
  const wanted = action.operation === 'type' && action.secret === undefined ? action.text : undefined;
  const isLost =
    action.operation === 'select'
      ? lostOptions(action.options, now, effect)
      : wanted !== undefined && lostValue(wanted, now, effect);
  return isLost ? `The page then changed it to ${JSON.stringify(clip(now.value ?? '', QUOTED_CHARS))}.` : undefined;
}
