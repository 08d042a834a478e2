import type { Goal } from './goals.ts';
import { contentKeys, likeness } from './keys.ts';
import { followsBreak, matters, type Token, textOf } from './tokens.ts';

// What sort of change a goal asks for, and which of its words play which part in it.

const CLEARS = /^(?:un(?:check|tick|mark|star|pin|done|finished)|deselect|disable|off|not|incomplete|reopen)$/;
export const NAMING = /^(?:called|named|titled|entitled)$/;

function verbIs({ verb }: Goal, pattern: RegExp): boolean {
  return pattern.test(verb?.word ?? '');
}

function afterVerb({ verb, tokens }: Goal): Token[] {
  return tokens.filter(({ index }) => index > (verb?.index ?? -1));
}

export function deletes({ verb }: Goal): boolean {
  return likeness(verb?.keys[0] ?? '', contentKeys('delete')) > 0;
}

/** Whether the goal makes a record, as against adding something to one. */
export function creates(goal: Goal): boolean {
  if (verbIs(goal, /^(?:create|new)$/)) return true;
  const words = afterVerb(goal).map(({ word }) => word);
  const isNew = /^(?:an?|another)$/.test(words[0] ?? '') || words.some((word) => word === 'new' || NAMING.test(word));
  return (
    verbIs(goal, /^(?:add|insert|register|file|report|raise|log|record|suggest|propose)$/) &&
    (isNew || (verbIs(goal, /^add$/) && !words.includes('to')))
  );
}

/** Whether the goal changes what the page shows, and nothing that is stored. */
export function arranges(goal: Goal): boolean {
  return verbIs(goal, /^(?:filter|sort)$/);
}

export function amends(goal: Goal): boolean {
  return goal.intent === 'set' ? !arranges(goal) : verbIs(goal, /^(?:add|append|prepend|insert)$/);
}

/** Whether ticking or clearing a box may be all that the goal wants. */
export function ticks(goal: Goal): boolean {
  return verbIs(goal, /^(?:(?:un)?(?:mark|tick|check|subscribe)|complete|finish|reopen|accept|agree)$/);
}

/** Whether the goal is to change something that is stored. */
export function changes(goal: Goal): boolean {
  return goal.intent === 'do' || amends(goal);
}

/** The words that say what a record is to become, which say nothing of the way to it. */
export function detailsOf(goal: Goal): Token[] {
  if (!changes(goal)) return [];
  const rest = afterVerb(goal);
  const joint = creates(goal) ? /^(?:with|for|about|called|named|titled|entitled)$/ : /^(?:to|into|with|as|so|saying)$/;
  const start = rest.findIndex(
    ({ word, gap, partOf }, place) => (place > 0 && joint.test(word) && !partOf) || /:| [-–—] /.test(gap),
  );
  if (start < 0) return verbIs(goal, /^(?:comment|reply)$/) && rest[0]?.literal ? rest.slice(0, 1) : [];
  // In "add X to Y" it is the other way round.
  return amends(goal) && goal.intent === 'do' && !creates(goal) && rest[start]?.word === 'to'
    ? rest.slice(0, start)
    : rest.slice(start);
}

/** The words that say which record is meant. What is yet to be made is no such record. */
export function subjectOf(goal: Goal): Token[] {
  const details = detailsOf(goal);
  const own = goal.tokens.filter((token) => token !== goal.verb && !details.includes(token));
  if (!amends(goal) || goal.intent !== 'do') return creates(goal) ? [] : own;
  const link = own.findIndex(({ word }) => /^(?:to|on|in)$/.test(word));
  return link < 0 ? [] : own.slice(link);
}

/** The first name among the tokens, with the words in lower case that go on from it, as in "Old price list". Else a number. */
export function nameIn(tokens: readonly Token[]): Token[] {
  const start = tokens.findIndex(({ sort, text }) => sort === 'value' && /\p{L}/u.test(text));
  if (start < 0) return tokens.filter(({ text, literal }) => !literal && /^#?\d+$/.test(text)).slice(0, 1);
  const rest = tokens.slice(start);
  if (rest[0]?.literal) return rest.slice(0, 1);
  const end = rest.findIndex((token, place) => {
    const previous = rest[place - 1];
    if (!previous) return false;
    const parted = followsBreak(token) || token.index !== previous.index + 1 || /['’]s?$/.test(previous.text);
    return (
      (!token.partOf || token.partOf !== previous.partOf) &&
      (parted || !matters(token) || token.literal || token.points === 'kind')
    );
  });
  return rest.slice(0, end < 0 ? undefined : end);
}

/** In "remove Tom from ticket 11", what is to go, and the name of the record that is to stay. */
export function partAndWhole(goal: Goal): [part: Token[], whole: Token[]] {
  const rest = afterVerb(goal);
  const link = rest.findIndex(({ word, partOf }) => /^(?:from|of|on|in)$/.test(word) && !partOf);
  return link < 0 ? [[], []] : [rest.slice(0, link).filter(matters), nameIn(rest.slice(link))];
}

/** The noun for what the goal makes: "book" in "add a new book called Emma". */
export function kindOf(goal: Goal | undefined): Token | undefined {
  if (!goal || !creates(goal)) return undefined;
  const rest = afterVerb(goal);
  // In "add Emma as a book" the name comes first.
  const as = rest.findIndex(({ word }, place) => word === 'as' && /^an?$/.test(rest[place + 1]?.word ?? ''));
  const start = rest.findIndex(({ word }, place) => place > as && !/^(?:an?|the|another|new)$/.test(word));
  const end = rest.findIndex(
    (token, place) =>
      place >= start && (token.sort === 'filler' || token.sort === 'value' || (place > start && token.gap !== ' ')),
  );
  return rest.slice(start, end < 0 ? undefined : end).at(-1);
}

/** The words for what a new record goes into: "garden folder" in "add a note in the garden folder". */
export function homeOf(goal: Goal): Token[] {
  const kind = kindOf(goal);
  const [link, ...rest] = goal.tokens.filter(({ index }) => kind && index > kind.index);
  const words = rest.slice(Number(/^(?:the|my|our)$/.test(rest[0]?.word ?? '')));
  const end = words.findIndex((token) => token.sort === 'filler' || followsBreak(token));
  return /^(?:in|under|to|on)$/.test(link?.word ?? '') ? words.slice(0, end < 0 ? undefined : end) : [];
}

/** Whether the goal changes the record that is on show, as in "protect this page". */
export function isAboutThis(goal: Goal): boolean {
  return changes(goal) && subjectOf(goal).some(({ word }) => word === 'this');
}

/** Whether the goal ticks or clears every box of a group. */
export function selectsAll(goal: Goal): boolean {
  const selects = ticks(goal) || verbIs(goal, /^(?:(?:de|un)?select|turn|enable|disable)$/);
  const object = afterVerb(goal).find(({ sort }) => sort !== 'filler');
  return selects && /^(?:all|every|each)$/.test(object?.word ?? '');
}

/** The name that a new record is to have: what the goal says it is called, or the name that follows its kind. */
export function titleOf(goal: Goal): Token[] {
  const rest = afterVerb(goal);
  const naming = rest.findIndex(({ word }) => NAMING.test(word));
  const end = rest.findIndex(({ word }) => /^(?:with|to|in|by|from|saying|containing|that)$/.test(word));
  return nameIn(naming < 0 ? rest.slice(0, end < 0 ? undefined : end) : rest.slice(naming + 1));
}

/** Whether the goal gives a record a new value, whatever its verb: "tag it as urgent", "move it to shelf 4". */
export function givesValue(goal: Goal): boolean {
  const [joint] = detailsOf(goal);
  const sends = verbIs(goal, /^(?:send|forward|share|reply|invite|export|copy|merge|convert|translate|subscribe)$/);
  return amends(goal) || (!creates(goal) && !deletes(goal) && !sends && /^(?:to|as)$/.test(joint?.word ?? ''));
}

/** Whether the goal adds something that is a part of a record, and names no record: "add a note". */
export function addsPart(goal: Goal): boolean {
  const words = afterVerb(goal).map(({ word }) => word);
  return (
    verbIs(goal, /^add$/) && /^(?:note|comment|description|tag|label)$/.test(words[1] ?? '') && !words.includes('to')
  );
}

/** Whether a clause only gives further values to a form that an earlier one began. */
export function addsValues(goal: Goal | undefined): boolean {
  if (!goal || goal.tokens.some(({ refers }) => refers)) return false;
  const isAboutIt = verbIs(goal, /^(?:mark|assign|tag)$/) && afterVerb(goal)[0]?.word === 'it';
  return (
    goal.intent === 'enter' ||
    goal.intent === 'set' ||
    verbIs(goal, /^(?:accept|agree)$/) ||
    isAboutIt ||
    addsPart(goal)
  );
}

/** Whether the goal says that what it changes is among the settings, and so is no record. */
export function speaksOfSettings(goal: Goal): boolean {
  return subjectOf(goal).some(({ word }) => /^(?:settings|preferences|config(?:uration)?|default)$/.test(word));
}

/** Whether the words before a token make it a place: "in the basket", "from my devices". */
export function isPlaceIn({ tokens }: Goal, token: Token | undefined): boolean {
  const lead = tokens.filter(({ index }) => index < (token?.index ?? 0)).slice(-2);
  return /^(?:in|from|of|on|under) (?:the|my|our)$/i.test(textOf(lead));
}

/** The words that only say where a record is to be found: "from the roadmap". */
export function whereaboutsOf(goal: Goal): Token[] {
  const rest = afterVerb(goal);
  const start = rest.findIndex(
    ({ word }, place) => /^(?:from|under|via)$/.test(word) && /^(?:the|my)$/.test(rest[place + 1]?.word ?? ''),
  );
  return goal.intent === 'open' && start > 0 && nameIn(rest.slice(0, start)).length > 0 ? rest.slice(start) : [];
}

/** Whether the goal wants a box cleared. */
export function wantsCleared({ tokens }: Goal): boolean {
  return tokens.some(
    ({ word, denies }, place) =>
      (denies || CLEARS.test(word)) &&
      !(word === 'off' && /^(?:check|tick)$/.test(tokens.slice(0, place).find(({ verb }) => verb)?.word ?? '')),
  );
}

/** Whether the goal speaks of something that a site keeps in the user's account: "my orders". */
export function speaksOfMine({ tokens }: Goal): boolean {
  return tokens.some(
    ({ word }, place) =>
      word === 'my' &&
      tokens[place + 1]?.sort === 'plain' &&
      !/^(?:cart|basket|bag)$/.test(tokens[place + 1]?.word ?? ''),
  );
}
