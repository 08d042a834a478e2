import { type View, words } from '@fastbrowse/core';
import { markAffixes } from './affixes.ts';
import { literalsIn } from './literals.ts';
import { leadsUpTo, restate } from './restate.ts';
import { amends, creates, deletes, nameIn, selectsAll } from './roles.ts';
import { fitToPage } from './softening.ts';
import { followsBreak, matters, type Token, textOf, tokenize } from './tokens.ts';
import { type Intent, isAmbiguousVerb, verbAt } from './verbs.ts';
import { wordSet } from './vocabulary.ts';

/** One thing to do. */
export interface Goal {
  requirementId: string;
  intent: Intent;
  /** The word that says what to do, unless the clause is a fragment. */
  verb?: Token;
  tokens: Token[];
}

const JOINERS = wordSet('and then so but also finally afterwards');
const OBJECTS = wordSet('it them the a an my this that me');
const PLACES = wordSet('in on under for');
const PRONOUNS = wordSet('it its them their his her him that');
const PURCHASE_STEPS = new Set(['check out', 'checkout', 'pay', 'place', 'order', 'send']);
const CONDITIONS = wordSet('if unless except whichever otherwise');
const WAITS = wordSet('when whenever once until while after before soon');
const STATES = wordSet('is are has have hits reaches drops falls rises goes gets becomes equals runs changes');
const COURTESIES = wordSet('asked prompted needed necessary possible you');
const CONTROL_NOUNS = wordSet('button link icon tab');
const DICTATION = wordSet('saying says');

function opensClause(tokens: readonly Token[], position: number, current: Goal): boolean {
  const hasVerb = current.verb !== undefined;
  const [previous, token, next] = [tokens[position - 1], tokens[position], tokens[position + 1]];
  const verb = verbAt(tokens, position);
  if (!token || !verb) return false;
  // "Email ada@example.com" after another clause labels a value.
  if (token.index > 0 && isAmbiguousVerb(token.word) && (next?.literal || next?.gap.includes(':'))) return false;
  if (!previous) return true;
  if (token.sort === 'value' && (hasVerb || !followsBreak(token))) return false;
  if (token.word === 'without') return true;
  const lead = tokens.slice(0, position);
  if (!hasVerb && lead.every(({ sort }) => sort === 'filler'))
    return (
      previous.word === 'me' ||
      !(OBJECTS.has(previous.word) || (PLACES.has(previous.word) && isAmbiguousVerb(token.word)))
    );
  // "Settings > Privacy: tick …" and "In Settings: tick …" say where first.
  const placed =
    !hasVerb &&
    (token.gap.includes(':') || (OBJECTS.has(next?.word ?? '') && previous.sort !== 'filler')) &&
    (PLACES.has(lead[0]?.word ?? '') || lead.some(({ gap }) => /[>→›]/.test(gap)));
  const isInstead = /^(?:just|only|simply|instead)$/.test(previous.word) && followsBreak(previous);
  const joined = placed || isInstead || followsBreak(token) || JOINERS.has(previous.word) || previous.word === 'please';
  if (!joined || next?.gap.includes(':')) return false;
  // After "then" or a sign-in, "book Pilates" is no further field and its value.
  const mayLabel = isAmbiguousVerb(token.word) && previous.word !== 'then' && current.intent !== 'sign_in';
  return !hasVerb || verb.intent === 'avoid' || !mayLabel || next === undefined || OBJECTS.has(next.word);
}

function clausesOf(requirementId: string, tokens: Token[]): Goal[] {
  let goal: Goal = { requirementId, intent: 'do', tokens: [] };
  const goals = [goal];
  let dictating = false;
  for (const [position, token] of tokens.entries()) {
    // What is dictated may have commas of its own.
    const breaks = followsBreak(token) && (token.gap !== ', ' || JOINERS.has(token.word));
    if (breaks || token.literal || token.word === 'then') dictating = false;
    const verb = verbAt(tokens, position);
    if (verb && !dictating && opensClause(tokens, position, goal)) {
      if (goal.verb) {
        goal = { requirementId, intent: 'do', tokens: [] };
        goals.push(goal);
      }
      Object.assign(goal, { intent: verb.intent, verb: token });
      token.verb = true;
      // The page must account for a verb such as "delete", while one such as "click" is ours to carry out.
      for (const word of tokens.slice(position, position + verb.length)) word.sort = 'filler';
      if (verb.intent === 'do' || verb.intent === 'sign_in') token.sort = 'plain';
    }
    // In "I drive a 2023 estate" the details matter, and the driving does not.
    if (!token.verb && token.sort === 'plain' && /^(?:i|we)$/.test(tokens[position - 1]?.word ?? ''))
      token.sort = 'generic';
    dictating ||= DICTATION.has(token.word);
    goal.tokens.push(token);
  }
  return goals;
}

function finds({ verb }: Goal): boolean {
  return verb?.word === 'find' || verb?.word === 'locate';
}

/** "Find Ada's row and delete it" is one goal: the first clause only says what "it" is. */
function onlyIdentifies(goal: Goal, next: Goal): boolean {
  if (!goal.verb)
    return next.verb !== undefined && ['search', 'open', 'do', 'set'].includes(next.intent) && goal.intent === 'do';
  return finds(goal) && next.tokens.some(({ word }) => PRONOUNS.has(word));
}

/** The words from which a goal depends on a condition or makes an exception, which matching words cannot weigh. */
export function conditionOf(goal: Goal, { elements }: View['page']): Token[] {
  const { tokens } = goal;
  const dictated = tokens.findIndex(({ word, gap }) => DICTATION.has(word) || word === 'message' || gap.includes(':'));
  const own = dictated < 0 ? tokens : tokens.slice(0, dictated);
  // In "delete all but X" and "delete the one after X", X is the very record to keep.
  const spares = (word: string, place: number): boolean =>
    deletes(goal) &&
    (word === 'but'
      ? own.slice(0, place).some((each) => /^(?:all|every\w*)$/.test(each.word))
      : /^(?:after|below|above|following)$/.test(word) &&
        nameIn(own.slice(0, place)).length === 0 &&
        own[place - 1]?.word !== 'the');
  // "When the stock is 0" puts the order off, unless it is a part of a setting's label.
  const waits = (word: string, place: number): boolean =>
    goal.intent === 'set' &&
    WAITS.has(word) &&
    own[place]?.sort !== 'value' &&
    own.slice(place).some((each) => STATES.has(each.word)) &&
    !elements.some(({ name }) => words(name).includes(word));
  const at = own.findIndex(
    ({ word }, place) =>
      (CONDITIONS.has(word) || waits(word, place) || (spares(word, place) && nameIn(own.slice(place)).length > 0)) &&
      !(word === 'except' && selectsAll(goal)) &&
      !own.slice(place + 1, place + 3).some((next) => COURTESIES.has(next.word)),
  );
  return at < 0 ? [] : own.slice(at);
}

/** Whether the goal says no more than its verb, as in "and save it". */
export function isBare({ tokens, verb }: Goal): boolean {
  return tokens.every((token) => token === verb || !matters(token));
}

/** Whether the goal is to buy, which takes several pages. */
export function isPurchase({ verb }: Goal): boolean {
  return /^(?:buy|order|purchase|place|check ?out|pay)$/.test(verb?.word ?? '');
}

/** In "Order a lamp and check out", the second clause is a part of the first. */
function continuesPurchase(goal: Goal, next: Goal): boolean {
  return isPurchase(goal) && PURCHASE_STEPS.has(next.verb?.word ?? '');
}

/** The loop holds a purchase to "if it costs under 20" before it commits, so that is no part of the goal. */
function withoutPriceLimit(goal: Goal): Goal {
  const { tokens, verb } = goal;
  const from = tokens.findIndex(({ word }, at) => word === 'if' || word === 'unless' || opensProviso(tokens, at));
  if (from < 0 || !isPurchase(goal)) return goal;
  const end = tokens.findIndex((token, at) => at > from && (followsBreak(token) || token === verb));
  const limit = tokens.slice(from, end < 0 ? undefined : end);
  const kept = tokens.filter((token) => !limit.includes(token));
  const isPlain = !limit.slice(1).some(({ word }) => CONDITIONS.has(word)) && (end < 0 || tokens[end] === verb);
  return isPlain && limit.some(({ text }) => /\d/.test(text)) ? { ...goal, tokens: kept } : goal;
}

function opensProviso(tokens: Token[], at: number): boolean {
  const lead = tokens.slice(at, at + 3).map(({ word }) => word);
  return /^(?:(?:as|so) long as|provided (?:that|the|it) )/.test(lead.join(' '));
}

/** In "Close the notice by clicking X" and "Click the star to mark it", the click is all there is to do. */
function asMeans(goal: Goal): Goal {
  const { tokens } = goal;
  const means = tokens.findIndex(
    ({ word }, place) => /^(?:clicking|pressing|tapping)$/.test(word) && tokens[place - 1]?.word === 'by',
  );
  const verb = tokens[means];
  if (verb && !tokens.slice(0, means).some(({ sort }) => sort === 'value'))
    return {
      ...goal,
      intent: 'click',
      verb,
      tokens: [Object.assign(verb, { sort: 'filler' }), ...tokens.slice(means + 1)],
    };
  const purpose = tokens.findIndex(
    ({ word }, place) =>
      word === 'to' &&
      CONTROL_NOUNS.has(tokens[place - 1]?.word ?? '') &&
      tokens.slice(place).every(({ sort }) => sort !== 'value') &&
      verbAt(tokens, place + 1),
  );
  if (goal.intent === 'click' && purpose > 0)
    for (const token of tokens.slice(purpose).filter(matters)) token.sort = 'generic';
  return goal;
}

/** Gives the "it" of a clause the name of what the clause before it made or spared. */
function resolvePronoun(goal: Goal, previous: Goal): void {
  const pronoun = goal.tokens.find(({ word }, place) => PRONOUNS.has(word) && goal.tokens[place - 1]?.verb);
  const isOfMade =
    pronoun?.word === 'it' &&
    creates(previous) &&
    goal.intent !== 'set' &&
    !/^(?:save|submit|send|publish|post|confirm|assign|tag|keep)$/.test(goal.verb?.word ?? '');
  if (!pronoun || !(isOfMade || previous.intent === 'avoid')) return;
  const name = nameIn(previous.tokens);
  if (name.length === 0 || previous.tokens.some(({ word }) => word === 'comment')) return;
  const keys = name.flatMap((token) => token.keys);
  Object.assign(pronoun, { text: textOf(name), word: '', keys, sort: 'value', literal: 'quoted', refers: true });
}

/** The texts of the task's actions. A statement that leads up to an order is read with it. */
function ordersOf(requirements: View['requirements']): View['requirements'] {
  const orders: View['requirements'] = [];
  for (const requirement of requirements.filter(({ kind }) => kind === 'action')) {
    const previous = orders.at(-1);
    if (previous && leadsUpTo(previous.text, requirement.text))
      orders.splice(-1, 1, { ...requirement, text: `${previous.text}. ${requirement.text}` });
    else orders.push(requirement);
  }
  return orders;
}

/** Adds a clause to the goals: as one of its own, or as a part of the one before it. */
function join(goals: Goal[], goal: Goal): void {
  const previous = goals.at(-1);
  if (previous && onlyIdentifies(previous, goal)) {
    const lead = previous.tokens.map((token) => (token.verb ? { ...token, word: '', keys: [], verb: false } : token));
    Object.assign(previous, goal, { tokens: [...lead, ...goal.tokens] });
  } else if (previous && continuesPurchase(previous, goal)) {
    for (const token of goal.tokens)
      previous.tokens.push(PURCHASE_STEPS.has(token.word) ? { ...token, sort: 'filler', verb: false } : token);
  } else {
    if (previous) resolvePronoun(goal, previous);
    // "Find the lamp and set the price to 5" opens the lamp.
    if (previous && finds(previous) && amends(goal)) previous.intent = 'open';
    goals.push(previous && !goal.verb ? { ...goal, intent: 'enter' } : goal);
  }
}

/** Splits the task's actions into goals, in order. */
export function parseGoals(view: Pick<View, 'requirements' | 'values' | 'today' | 'page'>): Goal[] {
  const goals: Goal[] = [];
  let count = 0;
  for (const { id, text: given } of ordersOf(view.requirements)) {
    const text = restate(given);
    const tokens = tokenize(text, literalsIn(text, view), count);
    count += tokens.length;
    if (tokens[0]) tokens[0].gap = '\n';
    markAffixes(tokens);
    for (const clause of clausesOf(id, tokens)) {
      const goal = withoutPriceLimit(asMeans(clause));
      fitToPage(goal, view.page);
      join(goals, goal);
    }
  }
  return goals;
}
