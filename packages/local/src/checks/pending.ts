import { type Control, type HistoryEntry, isEdit, type PageView } from '@fastbrowse/core';
import { can, formatOf, hasSaveButton, isField, isPicker, isPosted, selectsRow } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, ticks } from '../language/roles.ts';
import { ADVANCES, AGREES, KEEPS, soundsCommitting } from '../language/wording.ts';
import { contentHeadings, isPeripheral } from '../policy/situation.ts';

// What the page still waits for once a goal's steps have been taken.

const ASKS_IF_SURE = /\b(?:are you sure|do you really want)\b[^.?]*\?/i;
const CONFIRMS = /^\W*(?:yes|confirm|really)\b|\b(?:sure\W*|to confirm)$/i;
const DECLINES = /^(?:no|cancel|(?:go )?back|keep)\b/i;

/** The yes to a question that the last step raised: in a dialog, on its own button, or on a page with a way back. */
function confirmation(
  { verb }: Goal,
  { target, effect }: HistoryEntry,
  buttons: Control[],
  page: PageView,
): Control | undefined {
  if (effect?.navigated) {
    const [yes, another] = buttons.filter(({ name }) => CONFIRMS.test(name));
    const texts = [
      page.title,
      ...contentHeadings(page)
        .slice(0, 2)
        .map(({ text }) => text),
    ];
    const isQuestion = !yes?.context || texts.some((text) => /\b(?:confirm|review|sure)\b|\?$/i.test(text));
    const asks = !another && isQuestion && page.elements.some(({ name }) => DECLINES.test(name));
    return asks && !CONFIRMS.test(target?.name ?? '') ? yes : undefined;
  }
  return buttons.find(({ key, name, region }) => {
    const isNew = key === target?.key ? name !== target.name : effect?.revealed.includes(key);
    const repeats = region === 'dialog' && verb !== undefined && heldBy(verb, contentKeys(name).slice(0, 1)) > 0;
    return isNew && !effect?.writeStatuses.length && (repeats || CONFIRMS.test(name));
  });
}

/** A list that stays open after a choice may keep it only as it closes. */
function listToClose(done: readonly HistoryEntry[], { elements }: PageView): Control | undefined {
  const [opening, choice] = done.slice(-2);
  const isChosen =
    opening?.effect?.revealed.includes(choice?.target?.key ?? '') && !choice?.effect?.writeStatuses.length;
  return elements.find((field) => isChosen && field.key === opening?.target?.key && field.expanded && isPicker(field));
}

/** A button that the steps brought up, and that has yet to confirm their work or to save the editor around it. */
export function pendingButton(goal: Goal, done: readonly HistoryEntry[], page: PageView): Control | undefined {
  const last = done.at(-1);
  if (!last || /^(?:start|edit)$/.test(goal.verb?.word ?? '')) return undefined;
  const buttons = page.elements.filter((control) => control.role === 'button' && can(control, 'click'));
  const isOutside = ({ form }: Control): boolean => form !== last.target?.form;
  const opener = done.findLast(
    ({ target, effect }) => target && isOutside(target) && !isField(target) && effect?.revealed.length,
  );
  const keepers = KEEPS.test(last.target?.name ?? '') ? [] : buttons;
  return (
    confirmation(goal, last, buttons, page) ??
    listToClose(done, page) ??
    keepers.find(
      (button) => KEEPS.test(button.name) && isOutside(button) && opener?.effect?.revealed.includes(button.key),
    )
  );
}

/** Whether a link has only led to the form that does what the goal says. */
function formWaits({ verb }: Goal, done: HistoryEntry[], page: PageView): boolean {
  const { target, effect } = done.at(-1) ?? {};
  if (
    !verb ||
    /^(?:start|continue|proceed)$/.test(verb.word) ||
    target?.role !== 'link' ||
    !effect?.navigated ||
    effect.writeStatuses.length > 0
  )
    return false;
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

/** Whether the last edit has been followed by nothing that sends it, although its form needs that. */
function isUnsent(goal: Goal, done: HistoryEntry[], page: PageView): boolean {
  const at = done.findLastIndex(
    ({ operation, target }) => isEdit(operation) && target && formatOf(target) !== 'search',
  );
  const [edit, ...since] = at < 0 ? [] : done.slice(at);
  const form = edit?.target?.form;
  // Beside a form's own button, another that leaves the form as it is and writes nothing is one of its tools.
  const isWaiting = isPosted(form, page) && page.elements.some(({ key }) => key === edit?.target?.key);
  const isTool = ({ target, effect }: HistoryEntry): boolean =>
    isWaiting && !target?.submits && !effect?.writeStatuses.length && !soundsCommitting(target?.name ?? '');
  const sends = (step: HistoryEntry): boolean =>
    step.operation === 'press' ||
    (step.target?.role === 'button'
      ? !ADVANCES.test(step.target.name) && !isTool(step)
      : Boolean(step.effect?.writeStatuses.length));
  if (!edit || edit.effect?.navigated || [edit, ...since].some(sends)) return false;
  const last = since.at(-1);
  if (last?.target?.role === 'button' && isTool(last)) return true;
  if (last) return edit.operation === 'type' && last.target?.role === 'link' && Boolean(last.effect?.navigated);
  // Nobody has a form looked for, only to leave it unsent.
  const hasTravelled = changes(goal) && done.some(({ effect }) => effect?.navigated);
  return isPosted(form, page) && (hasTravelled || hasSaveButton(form, page));
}

/** What is left to do before the change that a goal asks for is stored. */
export function stepLeft(goal: Goal, done: HistoryEntry[], page: PageView): string | undefined {
  const { target, effect, operation } = done.at(-1) ?? {};
  const unsaved = isUnsent(goal, done, page) ? 'The change has not been saved.' : undefined;
  // To type is all that was asked, but a choice is made only once it is kept.
  const chooses = goal.intent === 'enter' && operation !== 'type' && target && !selectsRow(target, page);
  if (!changes(goal)) return chooses ? unsaved : undefined;
  const onlyLooks = target && isField(target) && (formatOf(target) === 'search' || selectsRow(target, page));
  if (onlyLooks && !ticks(goal) && !effect?.writeStatuses.length) return 'The last step only searched or selected.';
  if (unsaved) return unsaved;
  const hasOnlyArrived = effect?.navigated && effect.writeStatuses.length === 0;
  if (hasOnlyArrived && page.blocks.some(({ text, offscreen }) => !offscreen && ASKS_IF_SURE.test(text)))
    return 'The page asks for a confirmation, which has not been given.';
  if (goal.intent === 'do' && formWaits(goal, done, page)) return 'A form is still waiting to be sent.';
  const button = pendingButton(goal, done, page);
  return button && `"${button.name}" has not been pressed.`;
}
