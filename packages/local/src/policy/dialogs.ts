import type { Decision, Dialog } from '@fastbrowse/core';
import { can, isEmpty, isTypable } from '../forms/fields.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters, textOf } from '../language/tokens.ts';
import { AGREES, RETREATS } from '../language/wording.ts';
import { type Move, openTokens, type Situation, stop } from './situation.ts';
import { act } from './trail.ts';

const ANSWERS = /^(?:accept|confirm|agree|ok|okay|yes|answer|dismiss|cancel|decline|reject|no)$/;
const REFUSES = /^(?:dismiss|cancel|decline|reject|no)$/;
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

/** Carries an action through the "Are you sure?" that it raised, unless the task says by itself what to press next. */
export function confirmStep({ view, goal, goals, position, steps }: Situation): Move {
  const last = steps.at(-1);
  if (
    !last?.target ||
    !['click', 'submit'].includes(last.mark.step) ||
    goal.intent === 'click' ||
    goal.intent === 'open'
  )
    return undefined;
  const fresh = view.page.elements.filter(
    ({ key, region }) => last.effect?.revealed.includes(key) || region === 'dialog',
  );
  const asks = view.page.blocks.some(({ text }) =>
    /\b(?:are you sure|do you (?:really )?want|cannot be undone|can't be undone|please confirm)\b|^(?:confirm|delete|remove|cancel) .*\?$/i.test(
      text,
    ),
  );
  const scope = asks && last.effect?.navigated ? view.page.elements : fresh;
  if (scope.some((field) => isTypable(field) && isEmpty(field) && field.required)) return undefined;
  const buttons = scope.filter(
    (control) => can(control, 'click') && control.role === 'button' && control.key !== last.target?.key,
  );
  if (!asks && !buttons.some(({ name, region }) => region === 'dialog' && RETREATS.test(name) && !/^close/i.test(name)))
    return undefined;
  const repeats = (name: string): boolean =>
    goal.verb !== undefined && heldBy(goal.verb, contentKeys(name)) > 0 && !/^(?:no|don|keep)\b/i.test(name);
  const button = best(buttons, ({ name }) => 2 * Number(AGREES.test(name)) + Number(repeats(name)));
  const following = goals[position + 1];
  const spelledOut =
    following?.intent === 'click' &&
    following.tokens.some(
      (token) => matters(token) && buttons.some(({ name }) => heldBy(token, contentKeys(name)) > 0),
    );
  if (!button || spelledOut) return undefined;
  const confirms = following?.verb?.word === 'confirm' ? following : undefined;
  return act(
    { operation: 'click', target: button.id },
    { goal: position + (confirms ? 1 : 0), step: 'confirm', uses: indexesOf(confirms?.tokens ?? []) },
  );
}
