import { pendingButton } from '../checks/pending.ts';
import { isField, selectsRow } from '../forms/fields.ts';
import { isBare } from '../language/goals.ts';
import { changes, deletes } from '../language/roles.ts';
import { indexesOf } from '../language/tokens.ts';
import { ADVANCES, soundsCommitting } from '../language/wording.ts';
import { chooseControl } from './clicking.ts';
import { onlyLooksUp } from './effects.ts';
import { submitButton } from './send-button.ts';
import { isLeftToTask, onlySends } from './send-order.ts';
import { explainedBy, isPeripheral, type Move, openTokens, type Situation, unexplained } from './situation.ts';
import { submit } from './submitting.ts';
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

/** Presses the button that the goal's own steps brought up and that still has to keep or confirm their work. */
export function sendPending(situation: Situation): Move {
  const { view, goal, position, steps } = situation;
  const button = changes(goal) ? pendingButton(goal, steps, view.page) : undefined;
  if (!button || isLeftToTask(situation, button.form, button)) return undefined;
  return act({ operation: 'click', target: button.id }, { goal: position, step: 'submit' });
}

/** After "Continue" or "Review", a page that only shows the answers has the button that sends them. */
export function sendReviewed(situation: Situation): Move {
  const { view, goal, steps } = situation;
  const last = steps.at(-1);
  const hasAdvanced = last?.mark.step === 'submit' && ADVANCES.test(last.target?.name ?? '');
  const [button, another] = view.page.elements.filter(
    (control) => control.role === 'button' && !isPeripheral(control) && soundsCommitting(control.name),
  );
  if (!hasAdvanced || !changes(goal) || !button || another) return undefined;
  const open = openTokens(situation).filter((token) => token !== goal.verb);
  const explained = explainedBy(view.page, open);
  const left = unexplained(open, explained);
  return left.length > 0 ? undefined : submit(situation, { form: button.form, bindings: [], explained, left });
}
