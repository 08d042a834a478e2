import { type Control, clip, type PageView, type View } from '@fastbrowse/core';
import { failureAfter } from '../checks/failure.ts';
import { isEmpty, isField, isTypable, selectsRow, withEditorsInForms } from '../forms/fields.ts';
import { isBare } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { amends, deletes, detailsOf, nameIn, subjectOf } from '../language/roles.ts';
import { indexesOf, matters, textOf } from '../language/tokens.ts';
import { ADDS_TO_CART, OPENS_FORM, SAVES, SEARCHES } from '../language/wording.ts';
import { towardsCheckout } from './checkout.ts';
import { chooseControl, click, type Pressing } from './clicking.ts';
import { lookFurther } from './detours.ts';
import { answerDialog, confirmStep } from './dialogs.ts';
import { isSection, opensMore } from './effects.ts';
import { editsInHand } from './filling.ts';
import { useForm } from './form-choice.ts';
import { gesture } from './gestures.ts';
import { wallOn } from './obstacles.ts';
import { editPage, editRow, isNamesake, searchForRecord } from './records.ts';
import { revealRow, tickAll, useSelection } from './rows.ts';
import {
  explainedBy,
  isPeripheral,
  type Move,
  openTokens,
  pendingName,
  type Situation,
  stop,
  stopAtWords,
  unexplained,
} from './situation.ts';
import { sortByOption, sortRows } from './sorting.ts';
import { stepTo } from './steppers.ts';
import { checkSendable, onlySends, saveEditor, submitButton } from './submitting.ts';
import { act, opensEditor, type Step, stepsOf } from './trail.ts';
import { clickByPlace, openResult, unfoldSole } from './unnamed.ts';
import { finishWidget } from './widgets.ts';

/** Stops when the page has turned down what was just sent. */
function checkEffect(situation: Situation): Move {
  const last = situation.steps.at(-1);
  const failure =
    last && last.mark.step !== 'edit' && last.mark.step !== 'pick' && last.mark.step !== 'aside'
      ? failureAfter(last, situation.view.page)
      : undefined;
  if (!failure) return undefined;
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
  if (goal.intent !== 'do' || /continue|out|off/.test(verb)) return false;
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
  return amends(goal) && steps.every(isLooking) && !isValue;
}

function isReached(situation: Situation): boolean {
  const { view, goal, steps } = situation;
  const last = steps.findLast(({ mark }) => mark.step !== 'aside');
  if (!last || editsInHand(situation).length > 0 || onlyOpenedForm(situation, last)) return false;
  if (goal.intent === 'download' && !steps.some(({ effect }) => effect?.downloads.length)) return false;
  if (onlyLooked(situation, last)) return false;
  const open = openTokens(situation);
  // A link back to a page on the way here names the section that this page is in.
  const sections = view.page.elements
    .filter(({ href }) => steps.some(({ url }) => url === href))
    .map(({ name }) => name);
  const explained = explainedBy(
    view.page,
    open.filter((token) => token !== goal.verb),
    goal.intent === 'open' ? contentKeys(sections.join(' ')) : [],
  );
  if (unexplained(open, explained).length > 0) return false;
  situation.satisfied.push(...explained);
  return true;
}

/** "Submit the form" means the form that the task has been filling, whatever its button is called. */
function sendEarlierForm(situation: Situation): Move {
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
  if (button && goal.verb?.word === 'save' && SEARCHES.test(button.name) && !SAVES.test(button.name)) return undefined;
  if (!button || (named && (!onlySends(goal) || (!bare && named.left.length === 0)))) return undefined;
  return act(
    { operation: 'click', target: button.id },
    { goal: position, step: 'submit', uses: indexesOf([...satisfied, ...goal.tokens]) },
  );
}

/** Whether what the goal wants opened is open: its control says so, or it is the subject of the page. */
function isOnShow(situation: Situation, chosen: Pressing | undefined): boolean {
  const { view, goal } = situation;
  if (goal.intent !== 'open') return false;
  if (chosen?.left.length === 0 && !chosen.rival) {
    const { selected, href, expanded } = chosen.match.control;
    if (selected || href === view.page.url || expanded === (goal.verb?.word !== 'collapse')) return true;
  }
  const open = openTokens(situation);
  if (!open.some(matters) || chosen?.match.named.some(matters)) return false;
  // A page of results repeats the words that were looked for, and a listing has a heading for each of its items.
  const headings = view.page.blocks.filter((block) => block.kind === 'heading' && !isPeripheral(block)).slice(0, 1);
  const subject = { ...view.page, blocks: headings.filter(({ list, links }) => list === undefined && !links?.length) };
  const listsResults =
    /\b(?:search|results)\b/i.test(`${view.page.title} ${headings[0]?.text}`) &&
    situation.steps.some(({ operation }) => operation === 'type');
  return !listsResults && unexplained(open, explainedBy(subject, open)).length === 0;
}

/** The record comes before what is to be done with it, and the very name before a longer one that holds it. */
function searchFirst(situation: Situation, { match, left }: Pressing): Move {
  const { goal } = situation;
  const name = pendingName(situation);
  const leadsToList = isSection(match.control) && !match.named.some((token) => name.includes(token));
  if (name.length === 0 || leadsToList || OPENS_FORM.test(match.control.name)) return undefined;
  if (name.some((token) => left.includes(token)))
    return match.named.some(({ sort }) => sort === 'value') ? undefined : searchForRecord(situation);
  if (!isNamesake(situation, match)) return undefined;
  const refusal = deletes(goal) ? stop(situation, `Nothing is named just "${textOf(name)}".`) : undefined;
  return searchForRecord(situation) ?? refusal;
}

function useControl(situation: Situation): Move {
  const { goal } = situation;
  const open = openTokens(situation);
  const chosen = chooseControl(situation);
  if (isOnShow(situation, chosen)) {
    situation.satisfied.push(...open);
    return 'reached';
  }
  const isNamed = chosen?.left.length === 0 && chosen.match.named.length > 0;
  const unnamed = unfoldSole(situation) ?? openResult(situation) ?? (isNamed ? undefined : clickByPlace(situation));
  if (unnamed) return unnamed;
  if (chosen) return searchFirst(situation, chosen) ?? checkSendable(situation, chosen) ?? click(situation, chosen);
  return !open.some(matters) && editsInHand(situation).length > 0 && goal.intent !== 'do' ? 'reached' : undefined;
}

/** An editor is the way in unless a control does all that is asked by itself. */
function useRecord(situation: Situation): Move {
  const editing = editRow(situation) ?? editPage(situation);
  return editing && chooseControl(situation)?.left.length !== 0 ? editing : undefined;
}

/** A field that is named by the task itself, because that stands before it on the page, has no name. */
function withoutEchoes({ page, task }: View): PageView {
  const isEcho = (control: Control): boolean => isField(control) && control.name === task.trim();
  return { ...page, elements: page.elements.map((control) => (isEcho(control) ? { ...control, name: '' } : control)) };
}

/** Takes the next step towards one goal. The stages run from finishing what is begun to looking for a way in. */
export function pursue(given: Situation): NonNullable<Move> {
  const situation = { ...given, view: { ...given.view, page: withEditorsInForms(withoutEchoes(given.view)) } };
  const { page } = situation.view;
  if (page.dialog) return answerDialog(situation, page.dialog);
  const wall = wallOn(page);
  const carted = situation.view.history.some(({ target }) => ADDS_TO_CART.test(target?.name ?? ''));
  const barred = wall?.kind === 'blocked' && wall.cause === 'bot_check' ? wall : undefined;
  return (
    barred ??
    finishWidget(situation) ??
    checkEffect(situation) ??
    gesture(situation) ??
    confirmStep(situation) ??
    (isReached(situation) ? (saveEditor(situation) ?? 'reached') : undefined) ??
    useSelection(situation) ??
    sendEarlierForm(situation) ??
    (carted ? towardsCheckout(situation) : undefined) ??
    tickAll(situation) ??
    sortByOption(situation) ??
    useForm(situation) ??
    sortRows(situation) ??
    stepTo(situation) ??
    towardsCheckout(situation) ??
    useRecord(situation) ??
    useControl(situation) ??
    revealRow(situation) ??
    wall ??
    searchForRecord(situation) ??
    lookFurther(situation) ??
    stopAtWords(situation, openTokens(situation).filter(matters))
  );
}
