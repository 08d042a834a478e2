import { type Choice, type Control, fold, type Snapshot } from '@fastbrowse/core';
import { deedsOf, lastDeed } from '../log/history.ts';
import type { StepLog } from '../log/step-log.ts';

/** The suggestions that the last action, if it was typing, has left open. */
export function openSuggestions(log: StepLog, { elements }: Snapshot): Control[] {
  const { operation, outcome, target, effect } = lastDeed(log) ?? {};
  if (operation !== 'type' || outcome !== 'done' || !effect) return [];
  return elements.filter(
    ({ role, key, owner, operations }) =>
      role === 'option' &&
      operations.includes('click') &&
      (owner ? owner === target?.key : effect.revealed.includes(key)),
  );
}

function obviousSuggestion(log: StepLog, snapshot: Snapshot): Control | undefined {
  const suggestions = openSuggestions(log, snapshot);
  const { target, argument = '' } = lastDeed(log) ?? {};
  const typed = fold(argument);
  const equal = suggestions.filter(({ name }) => fold(name) === typed);
  if (equal.length > 0) return equal.length === 1 ? equal[0] : undefined;
  // A search box takes any text, so its one suggestion may well be another query.
  if (suggestions.length !== 1 || target?.role === 'searchbox' || target?.region === 'search') return undefined;
  // "No results for …" and "Create …" also come alone, but do not lead with the text.
  return suggestions.find(({ name }) => fold(name).startsWith(typed) || fold(name).includes(`(${typed})`));
}

function consentRefusal(log: StepLog, task: string, { consent, elements }: Snapshot): Control | undefined {
  // A task that speaks of cookies wants its own choice made.
  if (/\b(cookies?|consent)\b/i.test(task)) return undefined;
  const refuse = elements.find(({ id, operations }) => id === consent?.refuse && operations.includes('click'));
  return deedsOf(log).some(({ target, stale }) => target?.key === refuse?.key && !stale) ? undefined : refuse;
}

/** The action that code takes without asking, because the page leaves only one answer. */
export function reflexOf(log: StepLog, task: string, snapshot: Snapshot): Choice | undefined {
  const control = obviousSuggestion(log, snapshot) ?? consentRefusal(log, task, snapshot);
  return control && { operation: 'click', target: control.id };
}
