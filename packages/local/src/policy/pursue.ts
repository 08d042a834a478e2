import { doubtAbout } from '../checks/doubts.ts';
import { objectionTo } from '../checks/intended.ts';
import { isBare } from '../language/goals.ts';
import { amends, changes, deletes, isPlaceIn } from '../language/roles.ts';
import { matters, textOf } from '../language/tokens.ts';
import { ADDS_TO_CART, OPENS_FORM } from '../language/wording.ts';
import { towardsCheckout } from './checkout.ts';
import { chooseControl, click, type Pressing } from './clicking.ts';
import { toldBy } from './controls.ts';
import { lookFurther } from './detours.ts';
import { answerDialog, confirmStep } from './dialogs.ts';
import { isSection } from './effects.ts';
import { editsInHand } from './filling.ts';
import { sendEarlierForm, sendPending, sendReviewed } from './finishing.ts';
import { useForm } from './form-choice.ts';
import { gesture } from './gestures.ts';
import { leaveBadGuess } from './guesses.ts';
import { wallOn } from './obstacles.ts';
import { pageToActOn } from './page.ts';
import { checkEffect, isOnShow, isReached } from './progress.ts';
import { openRecord } from './record-links.ts';
import { searchForRecord } from './record-search.ts';
import { isNamesake, openEditor } from './records.ts';
import { revealRow, tickAll, useSelection } from './rows.ts';
import { type Move, openTokens, pendingName, type Situation, stop, stopAtWords } from './situation.ts';
import { sortByOption, sortRows } from './sorting.ts';
import { stepTo } from './steppers.ts';
import { checkSendable } from './submitting.ts';
import { markOf, targetOf } from './trail.ts';
import { clickByPlace, openResult, unfoldSole } from './unnamed.ts';
import { finishWidget } from './widgets.ts';

/** The record comes before what is to be done with it, and the very name before a longer one that holds it. */
function searchFirst(situation: Situation, { match, left }: Pressing): Move {
  const { goal } = situation;
  const name = pendingName(situation);
  const isPlace = isSection(match.control) || isPlaceIn(goal, match.named[0]);
  const leadsToList = isPlace && !match.named.some((token) => name.includes(token));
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
  const unnamed =
    unfoldSole(situation) ??
    (isNamed && changes(goal) ? undefined : openResult(situation)) ??
    (isNamed ? undefined : clickByPlace(situation));
  if (unnamed) return unnamed;
  // Equal links that bear no name are two guesses at the way, and not two records.
  const isGuess =
    chosen?.rival &&
    changes(goal) &&
    chosen.left.length > 0 &&
    toldBy(chosen.match).every(({ sort, verb }) => sort !== 'value' && !verb);
  if (isGuess) return undefined;
  // Rows that tie may only mention a record, whose own row hides its buttons.
  const hidden = chosen?.rival && revealRow(situation);
  if (hidden) return hidden;
  if (chosen) return searchFirst(situation, chosen) ?? checkSendable(situation, chosen) ?? click(situation, chosen);
  return !open.some(matters) && editsInHand(situation).length > 0 && goal.intent !== 'do' ? 'reached' : undefined;
}

/** An editor is the way in unless a control does all that is asked by itself. */
function useRecord(situation: Situation): Move {
  const { goal } = situation;
  const editing = amends(goal) || deletes(goal) ? openEditor(situation) : undefined;
  return editing && chooseControl(situation)?.left.length !== 0 ? editing : undefined;
}

function stopAtBotCheck({ view }: Situation): Move {
  const wall = wallOn(view.page);
  return wall?.kind === 'blocked' && wall.cause === 'bot_check' ? wall : undefined;
}

/** Once something is in the cart, the way to the checkout comes before any form on the page. */
function leaveWithCart(situation: Situation): Move {
  const isFilled = situation.view.history.some(({ target }) => ADDS_TO_CART.test(target?.name ?? ''));
  return isFilled ? towardsCheckout(situation) : undefined;
}

/** The verifier sees only the last page, so a goal that another or a lookup follows is checked before its page is left. */
function finish(situation: Situation): Move {
  const { view, goal, goals, position, steps } = situation;
  if (!isReached(situation)) return undefined;
  const next = goals[position + 1];
  const isLeft = next ? next.intent !== 'click' && !isBare(next) : changes(goal) && view.unanswered.length > 0;
  const doubt = isLeft ? doubtAbout(goal, view, steps) : undefined;
  return sendPending(situation) ?? (doubt ? stop(situation, doubt) : 'reached');
}

/** The first stage with something to say decides. */
const STAGES: ((situation: Situation) => Move)[] = [
  stopAtBotCheck,
  leaveBadGuess,
  // Finish what the last step began.
  finishWidget,
  checkEffect,
  gesture,
  confirmStep,
  finish,
  // Do it on this page.
  useSelection,
  sendEarlierForm,
  leaveWithCart,
  tickAll,
  sortByOption,
  useForm,
  sendReviewed,
  sortRows,
  stepTo,
  towardsCheckout,
  useRecord,
  useControl,
  // Look for a way in.
  revealRow,
  ({ view }) => wallOn(view.page),
  openRecord,
  searchForRecord,
  lookFurther,
];

/** What speaks against the controls that a decision would set or press. */
function objectionIn({ view: { page }, goal, steps }: Situation, move: NonNullable<Move>): string | undefined {
  const earlier = steps.filter(({ mark }) => !mark.abandoned);
  // A pick only finishes an edit that has been let through.
  const isFree = move === 'reached' || /^(?:aside|pick)$/.test(markOf(move)?.step ?? '');
  const actions = !isFree && move.kind === 'act' ? move.actions : [];
  const objections = actions.map((action) => {
    const control = targetOf(action, page);
    return control && objectionTo({ goal, earlier, page, control, text: 'text' in action ? action.text : undefined });
  });
  return objections.find(Boolean);
}

/** Takes the next step towards one goal. A stage whose step is objected to is passed over. */
export function pursue(given: Situation): NonNullable<Move> {
  const situation = { ...given, view: { ...given.view, page: pageToActOn(given.view) } };
  const { dialog } = situation.view.page;
  if (dialog) return answerDialog(situation, dialog);
  let objection: string | undefined;
  for (const stage of STAGES) {
    const move = stage(situation);
    const against = move && objectionIn(situation, move);
    if (move && !against) return move;
    objection ??= against;
  }
  return objection ? stop(situation, objection) : stopAtWords(situation, openTokens(situation).filter(matters));
}
