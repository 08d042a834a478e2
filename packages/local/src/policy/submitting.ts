import type { Control } from '@fastbrowse/core';
import { can, formatOf, isEmpty, isField, isTypable } from '../forms/fields.ts';
import { type Goal, isBare, isPurchase } from '../language/goals.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import {
  ADDS_TO_CART,
  ADVANCES,
  DESTROYS,
  OPENS_EDITOR,
  RETREATS,
  SAVES,
  SEARCHES,
  SIGNS_IN,
  soundsCommitting,
} from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import { editsInHand, type Filling } from './filling.ts';
import { type Move, type Situation, stop, stopAtWords } from './situation.ts';
import { act, type Mark } from './trail.ts';

const SENDS = /^(?:submit|send|save|apply|confirm|finish|complete|search|continue|proceed|post)$/;

function isAskedFor(button: Control, goal: Goal): boolean {
  return goal.verb !== undefined && heldBy(goal.verb, contentKeys(button.name)) > 0;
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
  return best(buttons, (button) => {
    const { name, submits } = button;
    const asked = isAskedFor(button, goal);
    if (!asked && (RETREATS.test(name) || DESTROYS.test(name)) && !/^(?:confirm|pay|buy)/i.test(name)) return 0;
    const sends =
      [SAVES, SEARCHES, SIGNS_IN, ADVANCES].some((pattern) => pattern.test(name)) ||
      soundsCommitting(name) ||
      /^add\b/i.test(name);
    if (!submits && !sends && !asked) return 0;
    const own = contentKeys(name);
    const named = goal.tokens.filter((token) => matters(token) && heldBy(token, own) > 0).length;
    const weights = WEIGHTS.button;
    const signs =
      weights.submits * Number(submits === true) + weights.verb * Number(asked) + weights.wording * Number(sends);
    return signs + weights.word * named + weights.length * own.length;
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
  const next = goals.slice(position + 1).find(({ intent }) => !['enter', 'set', 'avoid', 'upload'].includes(intent));
  if (!next) return false;
  const buttons = view.page.elements.filter((control) => control.form === form && control.role === 'button');
  const names = contentKeys(buttons.map(({ name }) => name).join(' '));
  const namesButton = next.tokens.some((token) => (matters(token) || token === next.verb) && heldBy(token, names) > 0);
  if (isBare(next)) return next.intent === 'key' || onlySends(next) || namesButton;
  return next.intent === 'key' || (next.intent === 'do' && onlySends(next)) || (next.intent === 'click' && namesButton);
}

/** Whether the task leaves the sending to this goal: it neither forbids it nor spells it out in a later clause. */
function mustSend(situation: Situation, form: string | undefined, button: Control | undefined): boolean {
  const { intent, verb } = situation.goal;
  if (intent === 'enter' || forbidsSending(situation, button) || laterClauseSends(situation, form)) return false;
  if (intent === 'upload') return verb?.word === 'upload' && button !== undefined;
  if (intent !== 'set' || situation.steps.some(({ target }) => OPENS_EDITOR.test(target?.name ?? ''))) return true;
  return (
    button !== undefined && (button.submits ? SAVES : /^(?:save|apply|update|submit|confirm)\b/i).test(button.name)
  );
}

/** Sends a filled form, or finds the goal reached when it asks for no more than the filling. */
export function submit(situation: Situation, filling: Filling): Move {
  const { view, goal, position, satisfied } = situation;
  const { form, explained, left } = filling;
  const button = submitButton(situation, form);
  const uses = indexesOf([...satisfied, ...explained.filter((token) => !token.verb)]);
  const leadsOn =
    button &&
    !soundsCommitting(button.name) &&
    [ADVANCES, SEARCHES, SIGNS_IN, ...(isPurchase(goal) ? [ADDS_TO_CART] : [])].some((pattern) =>
      pattern.test(button.name),
    );
  if (!mustSend(situation, form, button) && !(left.length > 0 && button && ADVANCES.test(button.name))) {
    satisfied.push(...explained);
    return left.length === 0 ? 'reached' : undefined;
  }
  const fields = view.page.elements.filter((control) => control.form === form && isField(control));
  const edited = new Set(editsInHand(situation).map(({ target }) => target?.key));
  const missing = fields.find(
    (field) =>
      (field.required || (field.inputType === 'password' && goal.intent === 'sign_in')) &&
      !edited.has(field.key) &&
      isUnset(field, fields),
  );
  if (left.length > 0 && (missing || (button && !leadsOn))) return stopAtWords(situation, left);
  if (missing) {
    const cause = missing.inputType === 'password' && goal.intent === 'sign_in' ? 'login_required' : 'value_missing';
    return stop(situation, `The task gives no value for "${missing.name}".`, { cause, field: missing.name });
  }
  const onward =
    button !== undefined && (isPurchase(goal) ? !soundsCommitting(button.name) : ADVANCES.test(button.name));
  const signsInFirst = button !== undefined && SIGNS_IN.test(button.name) && goal.intent !== 'sign_in';
  const verb = goal.verb && !onward && !signsInFirst ? [goal.verb.index] : [];
  const mark: Mark = { goal: position, step: 'submit', uses: [...uses, ...verb] };
  if (button) return act({ operation: 'click', target: button.id }, mark);
  const typed = fields.findLast(
    (field) => isTypable(field) && can(field, 'press') && !isEmpty(field) && field.inputType !== 'textarea',
  );
  if (typed && (left.length === 0 || formatOf(typed) === 'search'))
    return act({ operation: 'press', target: typed.id, key: 'Enter' }, mark);
  // A switch or a filter with no button takes effect as it is set.
  satisfied.push(...explained);
  const ticked =
    editsInHand(situation).some(({ operation }) => operation === 'toggle') &&
    /^(?:mark|complete|finish|accept|agree|subscribe|unsubscribe)$/.test(goal.verb?.word ?? '');
  return left.length === 0 &&
    ((goal.intent !== 'do' && goal.intent !== 'set') || !goal.verb || ticked || explained.includes(goal.verb))
    ? 'reached'
    : undefined;
}

function isUnset(field: Control, fields: Control[]): boolean {
  if (field.role === 'radio') return !fields.some(({ fieldName, checked }) => fieldName === field.fieldName && checked);
  if (field.checked !== undefined) return field.checked === false;
  return field.options ? /^\W*(?:$|select|choose|pick|please)/i.test(field.value ?? '') : isEmpty(field);
}
