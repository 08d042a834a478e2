import type { Control } from '@fastbrowse/core';
import { can, formatOf, isCheckable, isEmpty, isField, isTypable } from '../forms/fields.ts';
import { type Goal, isPurchase } from '../language/goals.ts';
import { addsValues, creates, deletes, ticks } from '../language/roles.ts';
import { indexesOf, type Token } from '../language/tokens.ts';
import { ADVANCES, SIGNS_IN, soundsCommitting } from '../language/wording.ts';
import type { Pressing } from './clicking.ts';
import { onlyLooksUp } from './effects.ts';
import { editsInHand, type Filling } from './filling.ts';
import { isAskedFor, submitButton } from './send-button.ts';
import { leadsOn, mustSend, SENDS } from './send-order.ts';
import { type Move, type Situation, stop, stopAtWords } from './situation.ts';
import { act, type Mark } from './trail.ts';

/** Whether pressing the button does what the goal's verb says, as against a step on the way. */
function finishes(button: Control, goal: Goal): boolean {
  const { name } = button;
  if (goal.intent === 'do' && onlyLooksUp(button) && !isAskedFor(button, goal) && !SENDS.test(goal.verb?.word ?? ''))
    return false;
  if (SIGNS_IN.test(name) && goal.intent !== 'sign_in') return false;
  return isPurchase(goal) ? soundsCommitting(name) : !ADVANCES.test(name);
}

/** Stops before a form is sent without a value that it needs, or without a part of the task. */
function checkReady(situation: Situation, left: Token[], fields: Control[], button: Control | undefined): Move {
  const isLogin = ({ inputType }: Control): boolean => inputType === 'password' && situation.goal.intent === 'sign_in';
  const edited = new Set(editsInHand(situation).map(({ target }) => target?.key));
  const missing = fields.find(
    (field) => (field.required || isLogin(field)) && !edited.has(field.key) && isUnset(field, fields),
  );
  if (left.length > 0 && (missing || (button && !leadsOn(button, situation.goal)))) return stopAtWords(situation, left);
  if (!missing) return undefined;
  const cause = isLogin(missing) ? 'login_required' : 'value_missing';
  return stop(situation, `The task gives no value for "${missing.name}".`, { cause, field: missing.name });
}

/** Stops before a form's own button is pressed for a goal that gives none of the values which the form requires. */
export function checkSendable(situation: Situation, { match: { control } }: Pressing): Move {
  if (!control.submits || situation.goal.intent !== 'do' || deletes(situation.goal)) return undefined;
  const fields = situation.view.page.elements.filter((field) => field.form === control.form && isField(field));
  return checkReady(situation, [], fields, control);
}

/** A switch or a filter with no button takes effect as it is set. */
function needsNoButton(situation: Situation, { explained, bindings }: Filling): boolean {
  const { intent, verb } = situation.goal;
  if (!verb || (intent !== 'do' && intent !== 'set') || explained.includes(verb)) return true;
  if (editsInHand(situation).at(-1)?.effect?.writeStatuses.length) return true;
  return ticks(situation.goal) && bindings.every(({ field }) => isCheckable(field));
}

/** The values that the next clauses give the same new record, and that have found no field. */
function leftOfNext({ goal, goals, position, open }: Situation, { explained }: Filling): Token[] {
  const next = goals[position + 1];
  if (!creates(goal) || next?.intent !== 'enter' || !addsValues(next)) return [];
  return next.tokens.filter((token) => token.sort === 'value' && open.has(token) && !explained.includes(token));
}

/** Sends a filled form, or finds the goal reached when it asks for no more than the filling. */
export function submit(situation: Situation, filling: Filling): Move {
  const { form, explained, left } = filling;
  const { view, goal, position, satisfied } = situation;
  const button = submitButton(situation, form);
  if (!mustSend(situation, form, button) && !(left.length > 0 && button && ADVANCES.test(button.name))) {
    satisfied.push(...explained);
    return left.length === 0 ? 'reached' : undefined;
  }
  const fields = view.page.elements.filter((control) => control.form === form && isField(control));
  // A form that asks one thing of a new record, and by GET, leads to the form that takes the rest.
  const isFirstStep =
    creates(goal) &&
    fields.length === 1 &&
    view.page.forms.some(({ id, method, action }) => id === form && method === 'GET' && action !== view.page.url);
  const unready = checkReady(
    situation,
    isFirstStep ? [] : [...left, ...leftOfNext(situation, filling)],
    fields,
    button,
  );
  if (unready) return unready;
  const verb = goal.verb && (!button || finishes(button, goal)) && !(isFirstStep && left.length > 0) ? [goal.verb] : [];
  const uses = indexesOf([...satisfied, ...explained.filter((token) => !token.verb), ...verb]);
  const mark: Mark = { goal: position, step: 'submit', uses };
  if (button) return act({ operation: 'click', target: button.id }, mark);
  const typed = fields.findLast(
    (field) => isTypable(field) && can(field, 'press') && !isEmpty(field) && field.inputType !== 'textarea',
  );
  if (typed && (left.length === 0 || formatOf(typed) === 'search'))
    return act({ operation: 'press', target: typed.id, key: 'Enter' }, mark);
  satisfied.push(...explained);
  return left.length === 0 && needsNoButton(situation, filling) ? 'reached' : undefined;
}

function isUnset(field: Control, fields: Control[]): boolean {
  if (field.role === 'radio') return !fields.some(({ fieldName, checked }) => fieldName === field.fieldName && checked);
  if (field.checked !== undefined) return field.checked === false;
  return field.options ? /^\W*(?:$|select|choose|pick|please)/i.test(field.value ?? '') : isEmpty(field);
}
