import { type Control, clip } from '@fastbrowse/core';
import { hasFlipped } from '../checks/evidence.ts';
import { failureAfter } from '../checks/failure.ts';
import { isEmpty, isTypable } from '../forms/fields.ts';
import { takesTags } from '../forms/lists.ts';
import { contentKeys } from '../language/keys.ts';
import { amends, changes, detailsOf, nameIn, subjectOf, whereaboutsOf } from '../language/roles.ts';
import { matters, textOf } from '../language/tokens.ts';
import { FINDS_NOTHING, OPENS_FORM, PREVIEWS, SEARCHES, SIGNS_IN } from '../language/wording.ts';
import type { Pressing } from './clicking.ts';
import { opensMore } from './effects.ts';
import { editsInHand } from './filling.ts';
import { wallOn } from './obstacles.ts';
import {
  contentHeadings,
  explainedBy,
  listsResults,
  type Move,
  openTokens,
  type Situation,
  stop,
  unexplained,
} from './situation.ts';
import { opensEditor, type Step } from './trail.ts';

// Whether a goal has been reached, or has failed, by what its steps were seen to do.

/** Stops when the page has turned down what was just sent. */
export function checkEffect(situation: Situation): Move {
  const last = situation.steps.at(-1);
  const isPicked =
    last?.target && !takesTags(last.target) && (last.target.role === 'combobox' || SEARCHES.test(last.target.name));
  const isEntered = changes(situation.goal) && last?.mark.step === 'edit' && last.operation === 'type';
  if (isEntered && isPicked && last.effect?.appeared.some((text) => FINDS_NOTHING.test(text)))
    return stop(situation, `The site does not know "${clip(last.argument ?? '', 60)}".`);
  const failure =
    last && last.mark.step !== 'edit' && last.mark.step !== 'pick' && last.mark.step !== 'aside'
      ? failureAfter(last, situation.view)
      : undefined;
  const isOpened = situation.goal.intent === 'open' && last?.mark.step === 'click' && last.effect?.navigated;
  const wantsSignIn = situation.goals.some(
    ({ intent, tokens }) => intent === 'sign_in' || SIGNS_IN.test(textOf(tokens)),
  );
  if (!failure)
    return isOpened && !wantsSignIn && !SIGNS_IN.test(last.target?.name ?? '')
      ? wallOn(situation.view.page)
      : undefined;
  const cause = situation.goal.intent === 'sign_in' ? 'login_required' : 'unsure';
  return stop(situation, `The page answered: "${clip(failure, 200)}".`, { cause });
}

/** Whether the last click only brought up the form in which the goal is still to be done. */
function onlyOpenedForm({ view, goal }: Situation, step: Step): boolean {
  const { mark, target, effect } = step;
  const verb = goal.verb?.word ?? '';
  if (mark.step !== 'click') return false;
  if (opensEditor(step) && goal.intent !== 'click' && goal.intent !== 'open') return verb !== 'edit';
  if (goal.intent === 'set') return /^change\b/i.test(target?.name ?? '');
  if (
    goal.intent !== 'do' ||
    /continue|out|off/.test(verb) ||
    (effect?.writeStatuses.length && target?.role === 'button' && !OPENS_FORM.test(target.name))
  )
    return false;
  const isNew = ({ key }: Control): boolean => Boolean(effect?.navigated || effect?.revealed.includes(key));
  return view.page.elements.some((field) => isTypable(field) && isEmpty(field) && field.required && isNew(field));
}

/** Whether the goal is to change something and has only followed links. One that is the new value, such as a language, may do. */
function onlyLooked({ goal, steps }: Situation, last: Step): boolean {
  const isLooking = ({ mark, target, effect }: Step): boolean =>
    mark.step === 'aside' ||
    (target !== undefined &&
      (target.role === 'link' || target.role === 'tab' || opensMore(target)) &&
      mark.step === 'click' &&
      !effect?.writeStatuses.length);
  const told = goal.tokens.filter(({ index }) => last.mark.uses?.includes(index));
  const isValue =
    told.some((token) => token.verb || detailsOf(goal).includes(token)) && nameIn(subjectOf(goal)).length === 0;
  const isNear = goal.verb?.word !== 'rename' && steps.filter(({ effect }) => effect?.navigated).length <= 2;
  return amends(goal) && steps.every(isLooking) && !(isValue && isNear);
}

/** Whatever its button is called, a sign-in is over once the password is sent and no further secret is asked for. */
function hasSignedIn({ goal, steps, view }: Situation): boolean {
  const isSecret = ({ inputType, name, autocomplete, maxLength }: Control): boolean =>
    inputType === 'password' ||
    maxLength === 1 ||
    /code|otp|token|verif|answer|\bpin\b|digit/i.test(`${name} ${autocomplete}`);
  return (
    goal.intent === 'sign_in' &&
    steps.at(-1)?.mark.step === 'submit' &&
    steps.some(({ target }) => target?.inputType === 'password') &&
    !view.page.elements.some((field) => isTypable(field) && isSecret(field))
  );
}

export function isReached(situation: Situation): boolean {
  const { view, goal, steps } = situation;
  const last = steps.findLast(({ mark }) => mark.step !== 'aside');
  if (!last || editsInHand(situation).length > 0 || onlyOpenedForm(situation, last)) return false;

  const hasSearched = steps
    .slice(steps.indexOf(last))
    .some(({ mark, operation }) => mark.step === 'aside' && !mark.abandoned && operation === 'type');
  if (goal.intent === 'open' && hasSearched && listsResults(view.page)) return false;
  if (goal.intent === 'download' && !steps.some(({ effect }) => effect?.downloads.length)) return false;
  if (onlyLooked(situation, last) || (amends(goal) && PREVIEWS.test(last.target?.name ?? ''))) return false;
  const isVerbDone = hasFlipped(last, view.page) || hasSignedIn(situation);
  const open = openTokens(situation).filter((token) => token !== goal.verb || !isVerbDone);
  // A link back to a page on the way here names the section that this page is in.
  const sections = view.page.elements
    .filter(({ href }) => steps.some(({ url }) => url === href))
    .map(({ name }) => name);
  const explained = explainedBy(
    view.page,
    open.filter((token) => token !== goal.verb),
    goal.intent === 'open' ? contentKeys(sections.join(' ')) : [],
  );
  if (unexplained(open, [...explained, ...whereaboutsOf(goal)]).length > 0) return false;
  situation.satisfied.push(...explained, ...whereaboutsOf(goal));
  return true;
}

/** Whether what the goal wants opened is open: its control says so, or it is the subject of the page. */
export function isOnShow(situation: Situation, chosen: Pressing | undefined): boolean {
  const { view, goal } = situation;
  if (goal.intent !== 'open') return false;
  if (chosen?.left.length === 0 && !chosen.rival) {
    const { selected, href, expanded } = chosen.match.control;
    if (selected || href === view.page.url || expanded === (goal.verb?.word !== 'collapse')) return true;
  }
  const open = openTokens(situation);
  if (!open.some(matters) || chosen?.match.named.some(matters)) return false;
  // A listing has a heading for each of its items.
  const headings = contentHeadings(view.page).slice(0, 1);
  const subject = { ...view.page, blocks: headings.filter(({ list, links }) => list === undefined && !links?.length) };
  const isResults = listsResults(view.page) && situation.steps.some(({ operation }) => operation === 'type');
  return !isResults && unexplained(open, explainedBy(subject, open)).length === 0;
}
