import { type Control, fold, type HistoryEntry, isEdit, type View } from '@fastbrowse/core';
import type { Goal } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, deletes } from '../language/roles.ts';
import { textOf } from '../language/tokens.ts';
import { MISSING_PAGE, SUCCESS, soundsCommitting } from '../language/wording.ts';
import { contentHeadings } from '../policy/situation.ts';
import { lackOfEvidence } from './evidence.ts';

/** Whether the server answered a form with the same form, which still holds all that was typed into its empty fields. */
function cameBackUnchanged({ page }: View, done: HistoryEntry[]): boolean {
  const { target, effect } = done.at(-1) ?? {};
  if (!target?.submits || !effect?.navigated || effect.writeStatuses.length === 0) return false;
  const typed = done.filter(
    (entry) =>
      entry.operation === 'type' && entry.target?.form === target.form && entry.target?.inputType !== 'password',
  );
  const isKept = ({ target: field, argument }: HistoryEntry): boolean =>
    !field?.value && page.elements.some(({ name, value }) => name === field?.name && value === argument);
  const isOffered = page.elements.some(({ name, submits }) => submits && name === target.name);
  return (
    soundsCommitting(target.name) &&
    isOffered &&
    typed.length > 0 &&
    typed.every(isKept) &&
    !effect.appeared.some((text) => SUCCESS.test(text))
  );
}

/** Whether the row whose own button was to delete it is still there, with no word that it worked. */
function rowRemains({ page }: View, done: HistoryEntry[], { verb }: Goal): boolean {
  const at = done.findLastIndex(({ target }) => verb && target?.context && heldBy(verb, contentKeys(target.name)) > 0);
  const { key, name, context = '' } = done[at]?.target ?? {};
  const hasWritten = done.slice(at).some(({ effect }) => effect?.writeStatuses.length);
  const isThanked = done
    .slice(at)
    .some(({ effect }) => effect?.appeared.some((text) => SUCCESS.test(text) && !text.endsWith('?')));
  const isRow = !/^\d+ of \d+$/.test(context) && !done[at]?.effect?.disappeared.length;
  const isKept = (control: Control): boolean =>
    control.context === context
      ? isRow && control.name === name
      : control.key === key && !control.context && !hasWritten;
  return at >= 0 && !isThanked && page.elements.some(isKept);
}

/** Whether a form was answered at its own address, with no word that it worked and no trace of what was typed. */
function leftNoTrace({ page }: View, done: HistoryEntry[]): boolean {
  const { url, target, effect } = done.at(-1) ?? {};
  const edits = done.slice(done.slice(0, -1).findLastIndex(({ operation }) => !isEdit(operation)) + 1, -1);
  const typed = edits.filter(
    (edit) => edit.operation === 'type' && edit.argument && edit.target?.inputType !== 'password',
  );
  if (typed.length === 0 || !effect?.navigated || effect.url !== url) return false;
  const texts = [...page.blocks.map(({ text }) => text), ...page.elements.map(({ value }) => value ?? '')].map(fold);
  const isShown = typed.some(({ argument = '' }) => texts.some((text) => text.includes(fold(argument))));
  // "You're on the waiting list" answers "Join waiting list".
  const object = /^\S+ (\S+ .+)/.exec(fold(target?.name ?? ''))?.[1];
  const isThanked = effect.appeared.some((text) => SUCCESS.test(text) || (object && fold(text).includes(object)));
  return !isShown && !isThanked;
}

/** Whether the page that was reached only says that it is not there. */
function isMissing({ page }: View, { tokens }: Goal): boolean {
  const headings = contentHeadings(page).slice(0, 2);
  return !MISSING_PAGE.test(textOf(tokens)) && headings.some(({ text }) => MISSING_PAGE.test(text));
}

/** What the page shows against a goal's steps having had their effect. */
export function doubtAbout(goal: Goal, view: View, done: HistoryEntry[]): string | undefined {
  if (goal.intent === 'open') return isMissing(view, goal) ? 'The page says that it is missing or closed.' : undefined;
  if (changes(goal) && leftNoTrace(view, done)) return 'The page neither says that it worked nor shows what was typed.';
  const unshown = lackOfEvidence(goal, view, done);
  if (unshown || goal.intent !== 'do') return unshown;
  if (cameBackUnchanged(view, done)) return 'The form came back as it was sent, and nothing says that it was accepted.';
  return deletes(goal) && rowRemains(view, done, goal) ? 'The row is still there.' : undefined;
}
