import type { Control, Decision, Dialog } from '@fastbrowse/core';
import { can, isEmpty, isField, isLongText, isTypable } from '../forms/fields.ts';
import { isPurchase } from '../language/goals.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, creates } from '../language/roles.ts';
import { indexesOf, matters, type Token, textOf } from '../language/tokens.ts';
import { AGREES, RETREATS } from '../language/wording.ts';
import {
  explainedBy,
  isPeripheral,
  type Move,
  openTokens,
  type Situation,
  sceneOf,
  stop,
  unexplained,
} from './situation.ts';
import { act, type Step } from './trail.ts';

const ANSWERS = /^(?:accept|confirm|agree|ok|okay|yes|answer|dismiss|cancel|decline|reject|no)$/;
const REFUSES = /^(?:dismiss|cancel|decline|reject|no)$/;
const ASKS =
  /\b(?:are you sure|do you (?:really )?want|cannot be undone|can't be undone|please confirm)\b|^(?:confirm|delete|remove|cancel) .*\?$/i;
const DIALOG_WORDS = /^(?:alert|prompt|confirmation|dialog|popup|pop-up|warning|asked|asks|appears|question|message)$/;

/** Answers a script dialog as the task says to, and otherwise carries on with what raised it. */
export function answerDialog(situation: Situation, dialog: Dialog): Decision {
  const { goals, position, steps, view } = situation;
  const next = steps.length > 0 ? goals[position + 1] : situation.goal;
  const about = next?.tokens
    .filter(matters)
    .every(
      ({ word, sort }) =>
        ANSWERS.test(word) || DIALOG_WORDS.test(word) || (dialog.type === 'prompt' && sort === 'value'),
    );
  const answer =
    next && (about || (dialog.type === 'prompt' && next.intent === 'enter')) && next.intent !== 'avoid'
      ? next
      : undefined;
  const goal = answer ? goals.indexOf(answer) : position;
  const uses = indexesOf(answer?.tokens ?? []);
  if (dialog.type !== 'alert' && answer?.tokens.some(({ word }) => REFUSES.test(word))) {
    return act({ operation: 'dismiss_dialog' }, { goal, step: 'confirm', uses });
  }
  if (
    dialog.type === 'confirm' &&
    !answer &&
    changes(situation.goal) &&
    !isPurchase(situation.goal) &&
    isUnfinished(situation)
  )
    return act({ operation: 'dismiss_dialog' }, { goal, step: 'aside' });
  if (dialog.type !== 'prompt')
    return act({ operation: 'accept_dialog' }, { goal, step: answer || steps.length > 0 ? 'confirm' : 'aside', uses });
  const tokens = answer?.tokens ?? openTokens(situation);
  const quoted = tokens.findLast(({ literal }) => literal);
  const value = quoted ? [quoted] : tokens.filter(({ sort }) => sort === 'value');
  const text = value.length > 0 ? textOf(value) : view.values.find(({ source }) => source === 'input')?.text;
  if (text === undefined)
    return stop(situation, 'The page asks a question that the task does not answer.', {
      cause: 'value_missing',
      field: dialog.message,
    });
  return act({ operation: 'accept_dialog', text }, { goal, step: 'confirm', uses: indexesOf(tokens) });
}

/** The buttons that may answer what the last step brought up, when that is a question or a page for the goal's verb. */
function answersOnShow({ view: { page }, goal }: Situation, { effect, target }: Step): Control[] {
  const isFresh = ({ key, region }: Control): boolean => Boolean(effect?.revealed.includes(key)) || region === 'dialog';
  const asks = page.blocks.some(({ text }) => ASKS.test(text));
  // A link such as "Protect" may only lead to the form that does it.
  const isPageForVerb =
    target?.role === 'link' &&
    goal.intent === 'do' &&
    goal.verb !== undefined &&
    !effect?.writeStatuses.length &&
    heldBy(goal.verb, contentKeys(target.name)) > 0 &&
    heldBy(goal.verb, sceneOf(page)) > 0;
  const scope = page.elements.filter((control) =>
    (asks || isPageForVerb) && effect?.navigated ? !isPeripheral(control) : isFresh(control),
  );
  if (scope.some((field) => isTypable(field) && isEmpty(field) && (field.required || isLongText(field)))) return [];
  const buttons = scope.filter(
    (control) => can(control, 'click') && control.role === 'button' && control.key !== target?.key,
  );
  const isModal = page.elements.some(({ key, coveredBy }) => key === target?.key && coveredBy !== undefined);
  const offersRetreat = buttons.some(
    ({ name, region }) => (region === 'dialog' || isModal) && RETREATS.test(name) && !/^close/i.test(name),
  );
  return asks || offersRetreat || (isPageForVerb && !creates(goal)) ? buttons : [];
}

/** Whether the last step only led on, and the goal still has words to place before anything is agreed to. */
function isUnfinished(situation: Situation): boolean {
  const { view, goal, open } = situation;
  const tokens = openTokens(situation).filter((token) => token !== goal.verb);
  const isPending = goal.intent === 'set' || (goal.verb !== undefined && open.has(goal.verb));
  return isPending && unexplained(tokens, explainedBy(view.page, tokens)).length > 0;
}

/** Carries an action through the "Are you sure?" that it raised, unless the task says by itself what to press next. */
export function confirmStep(situation: Situation): Move {
  const { goal, goals, position, steps } = situation;
  const last = steps.at(-1);
  const isPressed = last?.mark.step === 'click' || last?.mark.step === 'submit';
  if (!last?.target || !isPressed || !changes(goal) || isUnfinished(situation)) return undefined;
  const buttons = answersOnShow(situation, last);
  const repeats = (name: string): boolean =>
    goal.verb !== undefined && heldBy(goal.verb, contentKeys(name)) > 0 && !/^(?:no|don|keep)\b/i.test(name);
  const button = best(buttons, ({ name }) => 2 * Number(AGREES.test(name)) + Number(repeats(name)));
  const following = goals[position + 1];
  const namesButton = (token: Token): boolean =>
    matters(token) && buttons.some(({ name }) => heldBy(token, contentKeys(name)) > 0);
  const fillsFirst =
    following?.intent === 'enter' || following?.intent === 'set'
      ? situation.view.page.elements.some((field) => field.form === button?.form && isField(field))
      : false;
  if (!button || fillsFirst || (following?.intent === 'click' && following.tokens.some(namesButton))) return undefined;
  const confirms = following?.verb?.word === 'confirm' ? following : undefined;
  const uses = indexesOf([...(goal.verb && !isPurchase(goal) ? [goal.verb] : []), ...(confirms?.tokens ?? [])]);
  return act({ operation: 'click', target: button.id }, { goal: position + (confirms ? 1 : 0), step: 'confirm', uses });
}
