import { can, isField, selectsRow } from '../forms/fields.ts';
import { isBare } from '../language/goals.ts';
import { deletes } from '../language/roles.ts';
import { indexesOf } from '../language/tokens.ts';
import { KEEPS } from '../language/wording.ts';
import { chooseControl } from './clicking.ts';
import { onlyLooksUp } from './effects.ts';
import type { Move, Situation } from './situation.ts';
import { mustSend, onlySends, submitButton } from './submitting.ts';
import { act, stepsOf } from './trail.ts';

// Sending a form that an earlier step or clause has filled.

/** "Submit the form" means the form that the task has been filling, whatever its button is called. */
export function sendEarlierForm(situation: Situation): Move {
  const { view, goal, position, steps, satisfied } = situation;
  const bare = isBare(goal);
  const edit = stepsOf(view).findLast(({ mark, target }) => mark.step === 'submit' || (target && isField(target)));
  // What is to be done with ticked rows needs a button of its own.
  const isForForm = goal.intent === 'do' && !deletes(goal) && !(edit?.target && selectsRow(edit.target, view.page));
  const sends = onlySends(goal) ? bare || goal.intent !== 'search' : bare && (goal.intent === 'sign_in' || isForForm);
  if (!sends || edit?.mark.step === 'submit' || steps.some(({ mark }) => mark.step !== 'aside')) return undefined;
  const field =
    view.page.elements.find(({ key }) => key === edit?.target?.key) ??
    view.page.elements.find((control) => satisfied.length > 0 && isField(control));
  const button = field && submitButton(situation, field.form);
  const named = button && chooseControl(situation);
  const fallsShort = goal.verb?.word === 'save' && onlyLooksUp(button);
  if (!button || fallsShort || (named && (!onlySends(goal) || (!bare && named.left.length === 0)))) return undefined;
  return act(
    { operation: 'click', target: button.id },
    { goal: position, step: 'submit', uses: indexesOf([...satisfied, ...goal.tokens]) },
  );
}

/** Saves the editor that the goal opened, when only a part of it, such as a row of tags, has been sent. */
export function saveEditor(situation: Situation): Move {
  const { view, position, steps } = situation;
  const opened = steps.findLast(({ mark, effect }) => mark.step === 'click' && effect?.revealed.length);
  const button = view.page.elements.find(
    (control) =>
      opened?.effect?.revealed.includes(control.key) &&
      control.role === 'button' &&
      can(control, 'click') &&
      KEEPS.test(control.name),
  );
  const last = steps.at(-1);
  const isPart =
    last?.mark.step === 'submit' && !KEEPS.test(last.target?.name ?? '') && last.target?.form !== button?.form;
  if (!button || !isPart || !mustSend(situation, button.form, button)) return undefined;
  return act({ operation: 'click', target: button.id }, { goal: position, step: 'submit' });
}
