import type { Control } from '@fastbrowse/core';
import { can, formatOf, isCheckable, isEmpty, isField, isTypable, listsActions, selectsRow } from '../forms/fields.ts';
import { type Goal, isBare, isPurchase } from '../language/goals.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { addsValues, changes, creates, deletes, ticks } from '../language/roles.ts';
import { indexesOf, matters, type Token } from '../language/tokens.ts';
import { soundsLikeOrder } from '../language/verbs.ts';
import {
  ADDS_TO_CART,
  ADVANCES,
  DESTROYS,
  KEEPS,
  PREVIEWS,
  RETREATS,
  SAVES,
  SEARCHES,
  SIGNS_IN,
  soundsCommitting,
} from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import type { Pressing } from './clicking.ts';
import { namesWhole } from './controls.ts';
import { onlyLooksUp } from './effects.ts';
import { editsInHand, type Filling } from './filling.ts';
import { type Move, type Situation, stop, stopAtWords } from './situation.ts';
import { act, type Mark, opensEditor } from './trail.ts';

const SENDS = /^(?:submit|send|save|apply|confirm|finish|complete|search|continue|proceed|post)$/;

const CHOOSES = /^(?:select|choose|pick|use|(?:un)?(?:tick|check))$/;
const MAX_CAPTION_WORDS = 3;

function isAskedFor(button: Control, goal: Goal): boolean {
  // "Save and add another" is no answer to "add".
  const own = contentKeys(button.name.replace(/ (?:and|&) .*/, ''));
  // A synonym in a long caption is chance, as with "save" and "Apply bold formatting to selection".
  return goal.verb !== undefined && heldBy(goal.verb, own) > (own.length > MAX_CAPTION_WORDS ? WEIGHTS.synonym : 0);
}

/** The button that sends a form, preferring the one that the goal's words name. */
export function submitButton({ view, goal }: Situation, form: string | undefined): Control | undefined {
  const buttons = view.page.elements.filter(
    (control) =>
      control.form === form &&
      can(control, 'click') &&
      !isField(control) &&
      (control.submits || control.expanded === undefined) &&
      (control.submits || control.role === 'button'),
  );
  const hasSubmit = buttons.some(({ submits }) => submits);
  const hasKeep = buttons.some(({ submits, name }) => submits && KEEPS.test(name));
  const isTyped = view.page.elements.some((field) => field.form === form && isTypable(field));
  return best(buttons, (button) => {
    const { name, submits } = button;
    const asked = isAskedFor(button, goal);
    // "Discard changes" is no answer to "change".
    const askedOutright = isAskedFor({ ...button, name: name.split(' ')[0] ?? '' }, goal);
    if (!askedOutright && (RETREATS.test(name) || DESTROYS.test(name)) && !/^(?:confirm|pay|buy)/i.test(name)) return 0;
    const sends =
      [SAVES, SEARCHES, SIGNS_IN, ADVANCES].some((pattern) => pattern.test(name)) ||
      soundsCommitting(name) ||
      /^add\b/i.test(name);
    const own = contentKeys(name);
    // "Add heading" is a tool of the form, unless the task speaks of a heading.
    const isTool =
      /^add\b/i.test(name) &&
      own.length > 1 &&
      !goal.tokens.some((token) => heldBy(token, own.slice(1)) > 0) &&
      (hasSubmit || !isTyped);
    // One of many rows' buttons sends no form.
    const isOfRow = buttons.some((other) => other.name === name && other.context !== button.context);
    if (
      !submits &&
      ((!asked && (!sends || isOfRow)) ||
        isTool ||
        (hasKeep && !soundsCommitting(name) && !namesWhole(name, goal.tokens)))
    )
      return 0;
    const named = goal.tokens.filter(
      (token) =>
        matters(token) && (asked || !token.verb) && heldBy(token, own) > 0 && !(token.verb && / (?:and|&) /.test(name)),
    ).length;
    const weights = WEIGHTS.button;
    const signs =
      weights.submits * Number(submits === true) + weights.verb * Number(asked) + weights.wording * Number(sends);
    const onlyLooks = changes(goal) && !askedOutright && (onlyLooksUp(button) || PREVIEWS.test(name));
    return signs + weights.looks * Number(onlyLooks) + weights.word * named + weights.length * own.length;
  });
}

/** Whether a goal says no more than "send it". */
export function onlySends(goal: Goal): boolean {
  return (
    SENDS.test(goal.verb?.word ?? '') && goal.tokens.every((token) => token === goal.verb || token.sort !== 'value')
  );
}

function forbidsSending({ goals }: Situation, button: Control | undefined): boolean {
  const name = button?.name ?? '';
  const sending = SEARCHES.test(name) ? [] : contentKeys(`submit send save ${name}`);
  return goals
    .flatMap(({ intent, tokens }) => (intent === 'avoid' ? tokens : []))
    .some((token) => heldBy(token, sending) > 0 || /^un(?:sent|saved)$/.test(token.word));
}

function laterClauseSends({ goals, position, view }: Situation, form: string | undefined): boolean {
  const next = goals
    .slice(position + 1)
    .find((goal) => !addsValues(goal) && goal.intent !== 'avoid' && goal.intent !== 'upload');
  if (!next) return false;
  const buttons = view.page.elements.filter((control) => control.form === form && control.role === 'button');
  const names = contentKeys(buttons.map(({ name }) => name).join(' '));
  const namesButton = next.tokens.some((token) => (matters(token) || token === next.verb) && heldBy(token, names) > 0);
  if (isBare(next)) return next.intent === 'key' || onlySends(next) || namesButton;
  return next.intent === 'key' || (next.intent === 'do' && onlySends(next)) || (next.intent === 'click' && namesButton);
}

/** A choice among settings is made only once it is saved, and to enter the one thing that a form asks for is to send it. */
function impliesSending(situation: Situation, button: Control): boolean {
  const { goal, view } = situation;
  // Nobody goes to a record or to the settings to type something and leave it unsaved.
  if (
    CHOOSES.test(goal.verb?.word ?? '') ||
    situation.goals.some(({ intent }) => intent === 'open' || intent === 'set')
  )
    return (
      KEEPS.test(button.name) && !editsInHand(situation).some(({ target }) => target && selectsRow(target, view.page))
    );
  const fields = view.page.elements.filter((control) => control.form === button.form && isField(control));
  const saysWhere = goal.tokens.some(({ word }) => /^(?:in|into|as|field|box)$/.test(word));
  return (
    goal.verb?.word === 'enter' && fields.length === 1 && !saysWhere && /^(?:submit|ok|verify)$/i.test(button.name)
  );
}

/** Whether the task forbids the sending, or spells it out in a later clause. */
export function isLeftToTask(situation: Situation, form: string | undefined, button: Control | undefined): boolean {
  // An action that is chosen from a list is not done until it is applied.
  const isChosen =
    situation.goal.intent === 'do' && editsInHand(situation).some(({ target }) => target && listsActions(target));
  return forbidsSending(situation, button) || (!isChosen && laterClauseSends(situation, form));
}

/** Whether this goal is to send its form. */
export function mustSend(situation: Situation, form: string | undefined, button: Control | undefined): boolean {
  const { goal, goals, steps } = situation;
  const { intent, verb } = goal;
  if (isLeftToTask(situation, form, button)) return false;
  if (intent === 'enter') return goal === goals.at(-1) && button !== undefined && impliesSending(situation, button);
  if (intent === 'upload') return verb?.word === 'upload' && button !== undefined;
  if (ticks(goal) && editsInHand(situation).every(({ target }) => target && isCheckable(target)))
    return (
      button !== undefined &&
      (button.submits === true || KEEPS.test(button.name) || isAskedFor(button, goal)) &&
      !/^add\b/i.test(button.name)
    );
  const filtersByText = verb?.word === 'filter' && editsInHand(situation).some(({ operation }) => operation === 'type');
  if (intent !== 'set' || filtersByText || steps.some(opensEditor)) return true;
  const posts = situation.view.page.forms.some(({ id, method }) => id === form && method === 'POST');
  const isPlain = posts && !soundsLikeOrder(button?.name ?? '') && button !== undefined && !leadsOn(button, goal);
  const isOpened =
    button?.region === 'dialog' || (button?.submits && (isPlain || steps.some(({ mark }) => mark.step === 'click')));
  return (
    button !== undefined &&
    (Boolean(isOpened) || (button.submits ? SAVES : /^(?:save|apply|update|submit|confirm)\b/i).test(button.name))
  );
}

/** Whether a button only leads to a further page, where words that are left over may still find their place. */
function leadsOn({ name }: Control, goal: Goal): boolean {
  const patterns = [ADVANCES, SEARCHES, SIGNS_IN, ...(isPurchase(goal) ? [ADDS_TO_CART] : [])];
  return !soundsCommitting(name) && patterns.some((pattern) => pattern.test(name));
}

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
