import type { Decider, Decision, View } from '@fastbrowse/core';
import { isEmpty } from '../forms/fields.ts';
import { conditionOf, type Goal, parseGoals } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { isRecordNoun } from '../language/references.ts';
import { addsValues, changes, nameIn, subjectOf } from '../language/roles.ts';
import { indexesOf, matters, type Token, textOf } from '../language/tokens.ts';
import { lookUp } from '../lookup/lookup.ts';
import { isSection, leadsBelow } from './effects.ts';
import { clearTheWay } from './obstacles.ts';
import { pursue } from './pursue.ts';
import { isPeripheral, stop } from './situation.ts';
import { opensEditor, type Step, stepsOf, usedBy, withoutDeadEnds } from './trail.ts';

/** A longer page is a document, where a lookup may still find a further link. */
const MAX_PLACE_BLOCKS = 60;

/** Drops the typing that the page has since thrown away, so that it is done again before anything is sent. */
function lasting(steps: Step[], { page }: View): Step[] {
  return steps.filter(({ operation, target, argument, url }, position) => {
    if (operation !== 'type' || !argument || url !== page.url) return true;
    const later = steps.slice(position + 1);
    const field = page.elements.find(
      ({ name, role, context }) => name === target?.name && role === target.role && context === target.context,
    );
    const retyped = steps.filter((step) => step.operation === 'type' && step.target?.name === target?.name).length > 2;
    return (
      !field || !isEmpty(field) || retyped || later.some(({ mark }) => mark.step !== 'edit' && mark.step !== 'aside')
    );
  });
}

/** A fragment such as "site map" that is all of a link's name asks for that page. To search on would only lead away from it. */
function stayAtNamedPage({ task, history, page }: View): Decision | undefined {
  const [step, another] = stepsOf({ history });
  const wordsOf = (text: string): string =>
    contentKeys(text.replace(/^(?:list|show|view)\b/i, ''))
      .filter((key) => !isRecordNoun(key))
      .join();
  if (!step?.effect?.navigated || another || page.blocks.length > MAX_PLACE_BLOCKS || task.includes('?'))
    return undefined;
  if (step.target?.role !== 'link' || wordsOf(step.target.name) !== wordsOf(task)) return undefined;
  return {
    kind: 'blocked',
    cause: 'answer_not_found',
    reason: `Opened "${step.target.name}", which gives no single answer.`,
  };
}

/** A click that was to lead somewhere and did nothing accounts for no word, so that the next best control is tried. */
function withoutDuds(steps: Step[], goals: readonly Goal[]): Step[] {
  return steps.map((step, position) => {
    const { mark, effect, target } = step;
    // A suggestion may only complete what was typed into the search box.
    const before = steps[position - 1];
    const isSuggested =
      before?.operation === 'type' &&
      before.mark.step === 'aside' &&
      before.effect?.revealed.includes(target?.key ?? '');
    if (
      isSuggested &&
      effect?.targetGone &&
      !effect.navigated &&
      effect.revealed.length + effect.writeStatuses.length === 0
    )
      return { ...step, operation: 'type', target: before.target, argument: before.argument, mark: before.mark };
    const { intent, verb } = goals[mark.goal] ?? {};
    const isOnTheWay = intent === 'do' && verb !== undefined && !mark.uses?.includes(verb.index);
    const isDud =
      mark.step === 'click' &&
      step.operation === 'click' &&
      effect?.changed === false &&
      (intent === 'open' || (target?.role === 'link' && (intent === 'set' || isOnTheWay))) &&
      (target?.href === undefined || target.href.endsWith('#'));
    return isDud ? { ...step, mark: { ...mark, uses: [] } } : step;
  });
}

/**
 * A name that led to a page holds only for that page and for the forms that it opens. Once the run has moved on by other
 * links, the page must show again that it is that record's, or offer the name in a list.
 */
function withoutPassedPages(steps: Step[], goals: readonly Goal[], { page }: View): Step[] {
  const follows = ({ target, effect, mark }: Step): boolean =>
    target?.role === 'link' && Boolean(effect?.navigated) && !effect?.writeStatuses.length && !mark.abandoned;
  return steps.map((step, position) => {
    const goal = goals[step.mark.goal];
    if (!goal || !changes(goal) || !follows(step) || steps.at(-1)?.mark.goal !== step.mark.goal) return step;
    const later = steps.slice(position + 1);
    const wanders = (next: Step): boolean =>
      follows(next) &&
      !opensEditor(next) &&
      (next.mark.step === 'aside' ||
        isPeripheral(next.target ?? {}) ||
        (next.target !== undefined && isSection(next.target)));
    if (!later.some(wanders) || later.some(({ mark }) => mark.step === 'submit' || mark.step === 'confirm'))
      return step;
    const options = contentKeys(
      page.elements.flatMap(({ options = [] }) => options.map(({ label }) => label)).join(' '),
    );
    const hasLeft = later.slice(later.findLastIndex(wanders) + 1).every((next) => !follows(next));
    const name = hasLeft && !leadsBelow({ href: page.url }, step.effect?.url ?? '') ? nameIn(subjectOf(goal)) : [];
    const passed = indexesOf(
      goal.tokens.filter((token) => name.includes(token) || (token.sort === 'value' && heldBy(token, options) === 1)),
    );
    return { ...step, mark: { ...step.mark, uses: step.mark.uses?.filter((index) => !passed.includes(index)) } };
  });
}

function decide(view: View): Decision {
  const goals = parseGoals(view);
  const steps = lasting(withoutPassedPages(withoutDuds(withoutDeadEnds(stepsOf(view)), goals), goals, view), view);
  const used = usedBy(steps);
  const open = new Set(goals.flatMap(({ tokens }) => tokens).filter(({ index }) => !used.has(index)));
  const satisfied: Token[] = [];
  const current = steps.at(-1)?.mark.goal ?? 0;
  for (const [position, goal] of goals.entries()) {
    // An earlier goal may have done this one's work, as when one form takes the values of several clauses.
    const absorbed =
      position > current &&
      goal.tokens.some((token) => !open.has(token)) &&
      goal.tokens.every((token) => !open.has(token) || !matters(token) || (token.verb && addsValues(goal)));
    if (position < current || absorbed) continue;
    const own = steps.filter(({ mark }) => mark.goal === position);
    const situation = { view, goals, position, goal, steps: own, open, satisfied };
    const condition = goal.intent === 'avoid' ? [] : conditionOf(goal, view.page);
    const move =
      condition.length > 0 ? stop(situation, `Weighing "${textOf(condition)}" takes a model.`) : pursue(situation);
    if (move !== 'reached') return move;
  }
  if (view.unanswered.length > 0) return stayAtNamedPage(view) ?? lookUp(view, goals.length);
  if (
    goals.length > 0 &&
    goals.every(({ intent }) => intent === 'avoid') &&
    view.requirements.every(({ kind }) => kind === 'action')
  )
    return { kind: 'blocked', cause: 'unsure', reason: 'The task only says what not to do.' };
  const refusal = view.history.findLast(({ operation }) => operation !== 'blocked');
  if (refusal?.operation !== 'done') return { kind: 'done' };
  return {
    kind: 'blocked',
    cause: 'unsure',
    reason: `Every step was taken, but the result could not be confirmed. ${refusal.note}`,
  };
}

/** A decider that grounds the task's words in the page by itself, with no model. It stops where it would have to guess. */
export function localDecider(): Decider {
  return { name: 'local', decide: (view) => clearTheWay(view, decide(view)) };
}
