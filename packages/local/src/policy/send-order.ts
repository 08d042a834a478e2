import type { Control } from '@fastbrowse/core';
import { isCheckable, isField, isPosted, listsActions, selectsRow } from '../forms/fields.ts';
import { type Goal, isBare, isPurchase } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { addsValues, ticks } from '../language/roles.ts';
import { matters, textOf } from '../language/tokens.ts';
import { soundsLikeOrder } from '../language/verbs.ts';
import { ADDS_TO_CART, ADVANCES, KEEPS, SAVES, SEARCHES, SIGNS_IN, soundsCommitting } from '../language/wording.ts';
import { editsInHand } from './filling.ts';
import { isAskedFor } from './send-button.ts';
import type { Situation } from './situation.ts';
import { opensEditor } from './trail.ts';

// Whether the task wants a form sent, and by which of its clauses.

export const SENDS = /^(?:submit|send|save|apply|confirm|finish|complete|search|continue|proceed|post)$/;
const CHOOSES = /^(?:select|choose|pick|use|(?:un)?(?:tick|check))$/;

/** Whether a goal says no more than "send it". */
export function onlySends(goal: Goal): boolean {
  return (
    SENDS.test(goal.verb?.word ?? '') && goal.tokens.every((token) => token === goal.verb || token.sort !== 'value')
  );
}

/** "Do not change the others" leaves the order before it the last one. */
function sparesRest({ intent, tokens }: Goal): boolean {
  return intent === 'avoid' && /\b(?:chang|touch)\w* .*\b(?:others?|rest|else)\b/i.test(textOf(tokens));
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
  if (intent === 'enter')
    return (
      goal === goals.findLast((each) => !sparesRest(each)) && button !== undefined && impliesSending(situation, button)
    );
  if (intent === 'upload') return verb?.word === 'upload' && button !== undefined;
  if (ticks(goal) && editsInHand(situation).every(({ target }) => target && isCheckable(target)))
    return (
      button !== undefined &&
      (button.submits === true || KEEPS.test(button.name) || isAskedFor(button, goal)) &&
      !/^add\b/i.test(button.name)
    );
  const filtersByText = verb?.word === 'filter' && editsInHand(situation).some(({ operation }) => operation === 'type');
  if (intent !== 'set' || filtersByText || steps.some(opensEditor)) return true;
  const isPlain =
    isPosted(form, situation.view.page) &&
    !soundsLikeOrder(button?.name ?? '') &&
    button !== undefined &&
    !leadsOn(button, goal);
  const isOpened =
    button?.region === 'dialog' || (button?.submits && (isPlain || steps.some(({ mark }) => mark.step === 'click')));
  return (
    button !== undefined &&
    (Boolean(isOpened) || (button.submits ? SAVES : /^(?:save|apply|update|submit|confirm)\b/i).test(button.name))
  );
}

/** Whether a button only leads to a further page, where words that are left over may still find their place. */
export function leadsOn({ name }: Control, goal: Goal): boolean {
  const patterns = [ADVANCES, SEARCHES, SIGNS_IN, ...(isPurchase(goal) ? [ADDS_TO_CART] : [])];
  return !soundsCommitting(name) && patterns.some((pattern) => pattern.test(name));
}
