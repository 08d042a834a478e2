import type { PageView } from '@fastbrowse/core';
import type { Goal } from './goals.ts';
import { contentKeys } from './keys.ts';
import { creates, NAMING } from './roles.ts';
import { matters, type Token } from './tokens.ts';
import { wordSet } from './vocabulary.ts';

/** What people call a record or a part of a page, whatever the site calls it. */
const KINDS =
  wordSet(`card tile region project note document post seat column header heading product folder widget element
  article task todo to-do ticket issue bug message email mail thread story view`);
const TIME_SPANS = wordSet('morning afternoon evening week weekend month quarter year');
const DESCRIBES = /^(?:from|by|about|for|called|named|titled)$/;

/** Whether a noun only says what kind of thing is meant: "this recipe", "the Lisbon card", "the email from Bo". */
function isKind(goal: Goal, token: Token, previous: Token | undefined, next: Token | undefined): boolean {
  if (/^(?:this|these)$/.test(previous?.word ?? '')) return !TIME_SPANS.has(token.word);
  if (previous?.word === 'the' && NAMING.test(next?.word ?? '')) return true;
  if (!KINDS.has(token.word.replace(/s$/, '')) || goal.intent === 'enter') return false;
  if (goal.intent === 'set' && (next?.word === 'to' || !/^(?:the|my)$/.test(previous?.word ?? ''))) return false;
  const isObject = goal.tokens.every((other) => other.index >= token.index || other.verb || !matters(other));
  if (creates(goal)) return isObject;
  const beside = [previous, next].some((other) => other?.sort === 'value' || KINDS.has(other?.word ?? ''));
  if (goal.intent === 'click' || goal.intent === 'open') return beside;
  return /['’]s$/.test(previous?.text ?? '') || (isObject && (beside || !next || DESCRIBES.test(next.word)));
}

/** Lets such nouns do without a counterpart, unless the page has a section for that kind of thing. */
export function softenKinds(goal: Goal, { elements }: Pick<PageView, 'elements'>): void {
  const isSection = ({ keys }: Token): boolean =>
    elements.some(
      ({ role, name }) =>
        role === 'link' && name.endsWith('s') && name.length < 30 && contentKeys(name).join() === keys.join(),
    );
  for (const [place, token] of goal.tokens.entries()) {
    if (token.sort !== 'plain' || token.verb) continue;
    if (isKind(goal, token, goal.tokens[place - 1], goal.tokens[place + 1]) && !isSection(token))
      token.sort = 'generic';
  }
}

/** "File a ticket" is to create one, unless the page has that very word. */
export function softenVerb(goal: Goal, { elements }: Pick<PageView, 'elements'>): void {
  const { verb } = goal;
  if (!verb || !/^(?:file|report|raise|log)$/.test(verb.word) || !creates(goal)) return;
  if (!elements.some(({ name }) => contentKeys(name)[0] === verb.keys[0] && / an? /.test(name)))
    verb.keys = contentKeys('create');
}

/** Marks the quotations of "starts with A and ends with B", whose verbs need no counterpart. */
export function markAffixes(tokens: Token[]): void {
  for (const [place, token] of tokens.entries()) {
    const [, start] = /^(?:(start|begin|beginn)|end)(?:s|ing)$/.exec(token.word) ?? [null, null];
    const value = tokens[place + 2];
    if (start === null || !value || !/^(?:with|in)$/.test(tokens[place + 1]?.word ?? '')) continue;
    if (value.literal === 'date' || value.literal === 'time') continue;
    Object.assign(token, { sort: 'filler', keys: [] });
    value.affix = start ? 'start' : 'end';
  }
}
