import type { Control } from '@fastbrowse/core';
import type { Binding } from '../forms/binding.ts';
import { formatOf, isCheckable, isField } from '../forms/fields.ts';
import { isPurchase } from '../language/goals.ts';
import { contentKeys, sum } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { arranges, changes, creates, deletes, selectsAll, ticks } from '../language/roles.ts';
import { followsBreak, matters, type Token, weightOf } from '../language/tokens.ts';
import { TICKING } from '../language/vocabulary.ts';
import { ADVANCES, MAKES, SAVES } from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import { chooseControl } from './clicking.ts';
import { toldBy } from './controls.ts';
import { fill } from './editing.ts';
import { onlyLooksUp } from './effects.ts';
import { chooseFilling, editsInHand, type Filling, tokensOf } from './filling.ts';
import { submitButton } from './send-button.ts';
import { type Move, pendingName, type Situation, sceneOf } from './situation.ts';
import { submit } from './submitting.ts';
import { arrivalIn } from './trail.ts';

// Whether to begin on a form. Some fields take effect as they are set, so a wrong start is no harmless try.

/** Whether a control accounts for words that the form leaves over, so that the wanted form is probably behind it. */
function leadsElsewhere(situation: Situation, filling: Filling): boolean {
  if (filling.left.length === 0) return false;
  const revealed = situation.steps.findLast(({ mark }) => mark.step === 'click')?.effect;
  const broughtUp = ({ field }: Binding): boolean =>
    !revealed?.navigated && Boolean(revealed?.revealed.includes(field.key));
  const match = filling.bindings.some(broughtUp) ? undefined : chooseControl(situation)?.match;
  if (!match || isField(match.control) || (match.control.submits && match.control.form === filling.form)) return false;
  const gained = toldBy(match).filter((token) => filling.left.includes(token) || token.verb);
  const bound = sum(filling.bindings.flatMap(tokensOf), weightOf);
  return gained.some(({ sort }) => sort === 'value') || (gained.length > 0 && 2 * sum(filling.left, weightOf) > bound);
}

/** Whether a word that is left over belongs to the same item of the task as a bound one, with no "and" between them. */
function leavesItemOpen({ goal }: Situation, { bindings, left }: Filling): boolean {
  const itemOf = ({ index }: Token): number =>
    goal.tokens.filter((token) => token.index <= index && (token.word === 'and' || followsBreak(token))).length;
  const items = new Set(bindings.flatMap(({ value }) => value).map(itemOf));
  return left.some((token) => items.has(itemOf(token)) && !TICKING.has(token.word));
}

/** Whether to tick these boxes would only select rows, or mark them done, where the goal wants something else. */
function isWrongTick(situation: Situation, filling: Filling): boolean {
  const { goal } = situation;
  const { bindings, explained, form } = filling;
  // In "rename A to B", A is no box to tick.
  if (/^(?:rename|replace)$/.test(goal.verb?.word ?? ''))
    return bindings.some(
      ({ field, value }) => isCheckable(field) && value.some((token) => goal.tokens.includes(token)),
    );
  if (!bindings.every(({ field }) => field.role === 'checkbox') || !goal.verb) return false;
  if (leavesItemOpen(situation, filling)) return true;
  const saves = SAVES.test(submitButton(situation, form)?.name ?? '');
  if (deletes(goal))
    return !saves || bindings.some(({ field, wanted }) => 'checked' in wanted && wanted.checked === field.checked);
  const own = chooseControl(situation);
  if (
    own?.left.length === 0 &&
    !own.rival &&
    !isField(own.match.control) &&
    own.match.named.includes(goal.verb) &&
    own.match.placed.length > 0
  )
    return true;
  return goal.intent === 'do' && !ticks(goal) && !explained.includes(goal.verb) && !saves;
}

/**
 * Whether nothing says that the form is for the goal's verb. Any form may be the one that the user started on or that
 * the task's words led to, but one that was come upon by looking around must be named, and so must one that deletes.
 */
function isForOtherJob(
  { view, goal, steps }: Situation,
  { bindings, explained, left }: Filling,
  button: Control | undefined,
): boolean {
  const { verb } = goal;
  const said = [button?.name, ...steps.flatMap(({ mark, target }) => (mark.step === 'click' ? [target?.name] : []))];
  if (!verb) return false;
  if (onlyLooksUp(button) && (creates(goal) || /^(?:add|leave|comment|reply|post|mark|assign|rename)$/.test(verb.word)))
    return true;
  if (deletes(goal)) return !explained.includes(verb) && heldBy(verb, contentKeys(said.join(' '))) === 0;
  const arrival = steps[arrivalIn(steps)];
  const isStumbledOn =
    arrival?.mark.step === 'aside' &&
    arrival.target?.role === 'link' &&
    arrival === steps.findLast(({ mark }) => mark.step === 'click' || mark === arrival.mark);
  const isNamed = goal.intent === 'do' && heldBy(verb, [...contentKeys(said.join(' ')), ...sceneOf(view.page)]) > 0;
  return (
    isStumbledOn &&
    !isNamed &&
    (creates(goal) || left.length > 0 || !bindings.some(({ score }) => score >= WEIGHTS.field.option))
  );
}

/** Whether a form takes so little of the task that to begin on it would be a guess. */
function isWrongForm(situation: Situation, filling: Filling): boolean {
  const { goal } = situation;
  const { bindings, left, form } = filling;
  if (goal.intent === 'open')
    return (
      bindings.length < 2 &&
      (left.length > 0 ||
        chooseControl(situation)?.left.length === 0 ||
        bindings.some(({ cue }) => cue.some(({ verb }) => verb)))
    );
  const button = submitButton(situation, form);
  if (arranges(goal))
    return bindings.every(({ field }) => formatOf(field) === 'search') && chooseControl(situation)?.left.length === 0;
  if (goal.intent !== 'search' && goal.intent !== 'sign_in' && isForOtherJob(situation, filling, button)) return true;
  if (!changes(goal) || ADVANCES.test(button?.name ?? '') || isPurchase(goal)) return false;
  // An edit says what it changes, and a form that lacks that is another's, whatever "to" might introduce in it.
  const isUnnamed = bindings.every(({ cue, field }) => !isCheckable(field) && cue.length > 0 && !cue.some(matters));
  if (goal.intent === 'set' && left.length > 0 && (isUnnamed || MAKES.test(button?.name ?? ''))) return true;
  const isOtherRecord =
    (goal.intent === 'set' || ticks(goal) || deletes(goal)) &&
    pendingName(situation).some((token) => token.sort === 'value' && left.includes(token));
  const sure = bindings.some(({ field, score }) => !isCheckable(field) && score > WEIGHTS.field.alone);
  // A form with no field to spare will never take the values that are left.
  const isFull = situation.view.page.elements.every(
    (field) => field.form !== form || !isField(field) || bindings.some((binding) => binding.field.key === field.key),
  );
  if (isFull && goal.intent === 'do' && !creates(goal) && left.some(({ sort }) => sort === 'value')) return true;
  const isLive = !button && bindings.some(({ wanted }) => !('text' in wanted));
  return (
    isOtherRecord ||
    isWrongTick(situation, filling) ||
    (isLive && leavesItemOpen(situation, filling)) ||
    (!sure && left.some(({ sort }) => sort === 'value'))
  );
}

/** Fills and sends the form that the goal is for, if the page has one. */
export function useForm(situation: Situation): Move {
  const { intent } = situation.goal;
  const filling = intent === 'click' || intent === 'download' ? undefined : chooseFilling(situation);
  // An exception that no other stage could follow must not be read as a choice.
  if (!filling || situation.goal.tokens.some(({ word }) => word === 'except' && selectsAll(situation.goal)))
    return undefined;
  const hasBegun = editsInHand(situation).length > 0;
  if (!hasBegun && (leadsElsewhere(situation, filling) || isWrongForm(situation, filling))) return undefined;
  return fill(situation, filling) ?? submit(situation, filling);
}
