import { type Control, type HistoryEntry, isEdit, type PageView, type View } from '@fastbrowse/core';
import { can, formatOf, isField, selectsRow } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, deletes, ticks } from '../language/roles.ts';
import { textOf } from '../language/tokens.ts';
import { ADVANCES, AGREES, KEEPS, MISSING_PAGE, SUCCESS, soundsCommitting } from '../language/wording.ts';
import { contentHeadings, isPeripheral } from '../policy/situation.ts';

const CONFIRMS = /^\W*(?:yes|confirm|really)\b|\b(?:sure\W*|to confirm)$/i;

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

/** A button that the steps brought up, in an editor or a dialog, and that has yet to keep or confirm their work. */
export function pendingButton({ verb }: Goal, done: readonly HistoryEntry[], page: PageView): Control | undefined {
  const last = done.at(-1);
  if (!last || KEEPS.test(last.target?.name ?? '') || (verb && /^(?:start|edit)$/.test(verb.word))) return undefined;
  const isQuestion = ({ key, name, region }: Control): boolean => {
    // A button may turn into its own question.
    const isNew = key === last.target?.key ? name !== last.target.name : last.effect?.revealed.includes(key);
    const repeats = region === 'dialog' && verb !== undefined && heldBy(verb, contentKeys(name).slice(0, 1)) > 0;
    return Boolean(isNew) && !last.effect?.writeStatuses.length && (repeats || CONFIRMS.test(name));
  };
  // A page of its own may ask, too. It has the one button for yes, and a way back.
  const [yes, another] = page.elements.filter((control) => CONFIRMS.test(control.name) && control.role === 'button');
  const canRetreat = page.elements.some(({ name }) => /^(?:no|cancel|(?:go )?back|keep)\b/i.test(name));
  if (
    yes &&
    !another &&
    !yes.context &&
    canRetreat &&
    last.effect?.navigated &&
    !CONFIRMS.test(last.target?.name ?? '')
  )
    return yes;
  const opened = done.findLast(
    ({ target, effect }) => target?.form !== last.target?.form && target && !isField(target) && effect?.revealed.length,
  );
  const isKeeper = ({ key, name, form }: Control): boolean =>
    KEEPS.test(name) && form !== last.target?.form && Boolean(opened?.effect?.revealed.includes(key));
  return page.elements.find(
    (control) => control.role === 'button' && can(control, 'click') && (isQuestion(control) || isKeeper(control)),
  );
}

/** Whether a link has only led to the form that does what the goal says. */
function formWaits({ page }: View, done: HistoryEntry[], { verb }: Goal): boolean {
  const { target, effect } = done.at(-1) ?? {};
  if (!verb || target?.role !== 'link' || !effect?.navigated || effect.writeStatuses.length > 0) return false;
  return (
    heldBy(verb, contentKeys(target.name)) > 0 &&
    page.elements.some(
      (button) =>
        button.submits &&
        !isPeripheral(button) &&
        page.elements.every((other) => other === button || other.name !== button.name) &&
        (heldBy(verb, contentKeys(button.name)) > 0 ||
          AGREES.test(button.name) ||
          /^(?:save|submit)\b/i.test(button.name)),
    )
  );
}

/** Whether the run has walked away from a form that it filled, or that had only been taken a step further. */
function leftItsForm(done: HistoryEntry[]): boolean {
  const typed = done.findLastIndex(
    ({ operation, target }) => operation === 'type' && target && formatOf(target) !== 'search',
  );
  const since = done.slice(typed + 1);
  const { target, effect } = since.at(-1) ?? {};
  const isSent = ({ operation, target: pressed }: HistoryEntry): boolean =>
    operation === 'press' || (pressed?.role === 'button' && !ADVANCES.test(pressed.name));
  return (
    typed >= 0 &&
    target?.role === 'link' &&
    Boolean(effect?.navigated) &&
    !effect?.writeStatuses.length &&
    !since.some(isSent)
  );
}

/** Whether the run ends in a search box or on a row's selection box, which store nothing. */
function onlyLooked({ page }: View, done: HistoryEntry[]): boolean {
  const { target, effect } = done.at(-1) ?? {};
  return (
    target !== undefined &&
    !effect?.writeStatuses.length &&
    isField(target) &&
    (formatOf(target) === 'search' || selectsRow(target, page))
  );
}

/** Whether a form only led back to its own page, with no write and no trace of what was typed. */
function leftNoTrace({ page }: View, done: HistoryEntry[]): boolean {
  const [typed, sent] = done.slice(-2);
  if (typed?.operation !== 'type' || !typed.argument || !sent?.effect?.navigated) return false;
  const { url, writeStatuses, appeared } = sent.effect;
  const isShown =
    page.blocks.some(({ text }) => text.includes(typed.argument ?? '')) ||
    page.elements.some(({ value }) => value === typed.argument);
  return url === sent.url && writeStatuses.length === 0 && !isShown && !appeared.some((text) => SUCCESS.test(text));
}

function isHeldBack({ task }: View): boolean {
  return /\b(?:not|don['’]t|without|unsaved|unsent|before)\b/i.test(task);
}

/** Whether the last step only set a field, and its form's button for saving has yet to be pressed. */
function isUnsaved(view: View, done: HistoryEntry[]): boolean {
  const { page } = view;
  const { operation, target, effect } = done.at(-1) ?? {};
  if (!operation || !isEdit(operation) || effect?.navigated || effect?.writeStatuses.length) return false;
  // Nobody has a form looked for, only to leave it unsent.
  const hasTravelled = done.some((entry) => entry.effect?.navigated);
  const isPosted = page.forms.some(({ id, method }) => id === target?.form && method === 'POST');
  return (
    isPosted &&
    !isHeldBack(view) &&
    page.elements.some(
      ({ form, submits, name }) => submits && form === target?.form && (KEEPS.test(name) || hasTravelled),
    )
  );
}

/** Whether the page that was reached only says that it is not there. */
function isMissing({ page }: View, { tokens }: Goal): boolean {
  const headings = contentHeadings(page).slice(0, 2);
  return !MISSING_PAGE.test(textOf(tokens)) && headings.some(({ text }) => MISSING_PAGE.test(text));
}

/** What the last page shows against the run's last goal having had its effect. */
export function doubtAbout(goal: Goal, view: View, done: HistoryEntry[]): string | undefined {
  if (goal.intent === 'open') return isMissing(view, goal) ? 'The page says that it is missing or closed.' : undefined;
  if (changes(goal) && leftNoTrace(view, done)) return 'Nothing was stored, and the page does not show what was typed.';
  if (changes(goal) && isUnsaved(view, done)) return 'The change has not been saved.';
  if (changes(goal) && !ticks(goal) && onlyLooked(view, done)) return 'The last step only searched or selected.';
  if (changes(goal) && leftItsForm(done)) return 'The form that was filled has not been sent.';
  const pending = changes(goal) && !isHeldBack(view) ? pendingButton(goal, done, view.page) : undefined;
  if (pending) return `"${pending.name}" has not been pressed.`;
  if (goal.intent !== 'do') return undefined;
  if (cameBackUnchanged(view, done)) return 'The form came back as it was sent, and nothing says that it was accepted.';
  if (deletes(goal) && rowRemains(view, done, goal)) return 'The row is still there.';
  const isOnlyBegun = /^(?:start|continue|proceed)$/.test(goal.verb?.word ?? '');
  return !isOnlyBegun && formWaits(view, done, goal) ? 'A form is still waiting to be sent.' : undefined;
}
