import type { PageView } from '@fastbrowse/core';
import type { Goal } from './goals.ts';
import { contentKeys } from './keys.ts';
import { creates, deletes, NAMING } from './roles.ts';
import { matters, type Token } from './tokens.ts';
import { wordSet } from './vocabulary.ts';
import { MAKES } from './wording.ts';

/** What people call a record or a part of a page, whatever the site calls it. */
const KINDS =
  wordSet(`card tile region project note document post seat column header heading product folder widget element
  article task todo to-do ticket issue bug message email mail thread story view`);
const REPORTS = contentKeys('ticket issue');
const TIME_SPANS = wordSet('morning afternoon evening week weekend month quarter year');
const DESCRIBES = /^(?:from|by|about|for|called|named|titled)$/;

/** Whether a noun only says what kind of thing is meant: "this recipe", "the Lisbon card", "the email from Bo". */
function isKind(goal: Goal, token: Token, previous: Token | undefined, next: Token | undefined): boolean {
  if (/^(?:this|these)$/.test(previous?.word ?? '')) return !TIME_SPANS.has(token.word);
  if (previous?.word === 'the' && NAMING.test(next?.word ?? '')) return true;
  if (!KINDS.has(token.word.replace(/s$/, '')) || goal.intent === 'enter') return false;
  if (/^#?\d+$/.test(next?.text ?? '') && previous?.word !== 'to' && token.word !== 'seat') return true;
  if (goal.intent === 'set' && (next?.word === 'to' || !/^(?:the|my)$/.test(previous?.word ?? ''))) return false;
  const isObject = goal.tokens.every((other) => other.index >= token.index || other.verb || !matters(other));
  if (creates(goal)) return isObject;
  const beside = [previous, next].some((other) => other?.sort === 'value' || KINDS.has(other?.word ?? ''));
  if (goal.intent === 'click' || goal.intent === 'open')
    return beside || (isObject && DESCRIBES.test(next?.word ?? ''));
  return (
    /['’]s$/.test(previous?.text ?? '') ||
    (!next && previous?.sort === 'plain' && !previous.verb) ||
    (isObject && (beside || !next || DESCRIBES.test(next.word)))
  );
}

/** Lets such nouns do without a counterpart, unless the page has a section for that kind of thing. */
function softenKinds(goal: Goal, { elements }: PageView): void {
  const isSection = ({ keys }: Token): boolean =>
    elements.some(({ role, name, context = '' }) => {
      const title = creates(goal) && MAKES.test(name) ? (context.split(' · ')[0] ?? '') : name;
      return role === 'link' && title.endsWith('s') && title.length < 30 && contentKeys(title).join() === keys.join();
    });
  for (const [place, token] of goal.tokens.entries()) {
    if (token.sort !== 'plain' || token.verb) continue;
    const isParticle = /^(?:back|over)$/.test(token.word) && goal.tokens[place + 1]?.word === 'to';
    if (isParticle && /^(?:move|set|change|put|switch|give)$/.test(goal.verb?.word ?? '')) token.sort = 'filler';
    if (isKind(goal, token, goal.tokens[place - 1], goal.tokens[place + 1]) && !isSection(token))
      token.sort = 'generic';
  }
}

/** In "Remove Ada's email" and "remove the author from Emma" it is a field that is to be emptied, and the record stays. */
function narrowDeletion(goal: Goal, { elements, blocks }: PageView): void {
  const { verb, tokens } = goal;
  if (!verb || !deletes(goal)) return;
  const cells = blocks.find((block) => block.cells)?.cells?.filter(({ header, text }) => header && text) ?? [];
  const fields = elements.filter(
    ({ operations, value }) => value && (operations.includes('type') || operations.includes('select')),
  );
  // The first column says what the rows are.
  const labels = [...cells.slice(1).map(({ header }) => header), ...fields.map(({ name }) => name)].map(
    (label) => contentKeys(label)[0],
  );
  // Where the owner is the row itself, what is owned is a part of it, whether or not a column shows it.
  const listsPeople = /\bname\b/i.test(cells[0]?.header ?? '');
  const isPart = (token: Token, place: number): boolean => {
    const [previous, next] = [tokens[place - 1], tokens[place + 1]];
    const isOwned = /['’]s$/.test(previous?.text ?? '') || /^['’]/.test(token.gap);
    const isObject = tokens.slice(0, place).every((other) => other.verb || !matters(other));
    return (
      token.sort === 'plain' &&
      !token.verb &&
      (labels.includes(token.keys[0]) || (isOwned && listsPeople)) &&
      (isOwned || (isObject && next?.sort !== 'plain'))
    );
  };
  if (!tokens.some(isPart)) return;
  goal.intent = 'set';
  Object.assign(verb, { word: 'clear', keys: contentKeys('edit'), sort: 'filler' });
}

/** "Ticket" is the page's "issue", when the page has only that word for it. */
function adoptKind({ tokens }: Goal, { title }: PageView): void {
  const shown = contentKeys(title);
  const adopted = REPORTS.find((key) => shown.includes(key));
  for (const token of tokens) {
    if (adopted && token.sort === 'plain' && /^(?:ticket|issue)s?$/.test(token.word)) token.keys = [adopted];
  }
}

/** "Site map" is the page's "Sitemap". */
function joinCompounds({ tokens }: Goal, { elements }: PageView): void {
  for (const [place, token] of tokens.entries()) {
    const next = tokens[place + 1];
    if (token.sort === 'filler' || token.literal || next?.gap !== ' ' || next.sort === 'filler' || next.literal)
      continue;
    const joined = token.word + next.word;
    if (elements.some(({ name }) => name.length === joined.length && name.toLowerCase() === joined))
      for (const part of [token, next]) part.keys = contentKeys(joined);
  }
}

/** "File a ticket" is to create one, unless the page has that very word. */
function softenVerb(goal: Goal, { elements }: PageView): void {
  const { verb } = goal;
  if (!verb || !/^(?:file|report|raise|log)$/.test(verb.word) || !creates(goal)) return;
  if (!elements.some(({ name }) => contentKeys(name)[0] === verb.keys[0] && / an? /.test(name)))
    verb.keys = contentKeys('create');
}

/** Marks the quotations of "starts with A and ends with B", whose verbs need no counterpart. */
export function markAffixes(tokens: Token[]): void {
  for (const [place, token] of tokens.entries()) {
    const affix = /^(?:start|begin|beginn)(?:s|ing)$/.test(token.word)
      ? 'start'
      : /^end(?:s|ing)$/.test(token.word) && 'end';
    const value = tokens[place + 2];
    if (!affix || value?.literal !== 'quoted' || !/^(?:with|in)$/.test(tokens[place + 1]?.word ?? '')) continue;
    Object.assign(token, { sort: 'filler', keys: [] });
    value.affix = affix;
  }
}

/** Reads a goal in the light of the page's own words. */
export function fitToPage(goal: Goal, page: PageView): void {
  for (const fit of [narrowDeletion, adoptKind, softenKinds, softenVerb, joinCompounds]) fit(goal, page);
}
