import type { PageView } from '@fastbrowse/core';
import { CONTEXT_SEPARATOR, fold } from '@fastbrowse/core';
import type { Goal } from './goals.ts';
import { contentKeys, keys } from './keys.ts';
import { isRecordNoun, markReferences } from './references.ts';
import { creates, deletes, kindOf, NAMING, nameIn, subjectOf } from './roles.ts';
import { matters, type Token, textOf } from './tokens.ts';
import type { Intent } from './verbs.ts';
import { GRAMMAR, wordSet } from './vocabulary.ts';
import { MAKES } from './wording.ts';

const PAGE_PARTS = wordSet('category department collection region seat column header heading widget element view');
const TIME_SPANS = wordSet('morning afternoon evening week weekend month quarter year');
const PREPOSITION = /^(?:at|by|for|from|in|on|out|to|under|up|with)\b/i;
const MAX_NAME_WORDS = 6;
const MAX_CELLS = 12;
const DESCRIBES = /^(?:from|by|about|for|called|named|titled)$/;

function isKindNoun(word: string): boolean {
  return isRecordNoun(word) || PAGE_PARTS.has(word.replace(/s$/, ''));
}

/** Whether the goal has a further word that may name the field. */
function namesField(goal: Goal, noun: Token): boolean {
  return subjectOf(goal).some((token) => token !== noun && token.sort === 'plain');
}

/** Whether a noun only says what kind of thing is meant: "this recipe", "the Lisbon card", "the email from Bo". */
function isKind(goal: Goal, token: Token, previous: Token | undefined, next: Token | undefined): boolean {
  if (/^(?:this|these)$/.test(previous?.word ?? '')) return !TIME_SPANS.has(token.word);
  if (
    token.points === 'kind' ||
    (previous?.sort === 'value' && next?.word === 'page' && /^(?:wiki|web|home)$/.test(token.word))
  )
    return true;
  if (previous?.word === 'the' && NAMING.test(next?.word ?? '')) return true;
  const isBeforeName = next?.sort === 'value' && next.gap === ' ';
  if (
    token.word === 'number' &&
    isBeforeName &&
    /^#?\d+$/.test(next.text) &&
    previous?.sort !== 'filler' &&
    !previous?.verb
  )
    return true;
  // An edit must find both the record and its field, so a noun for the record adds little.
  if (
    goal.intent === 'set' &&
    isBeforeName &&
    previous?.word === 'the' &&
    subjectOf(goal).includes(next) &&
    namesField(goal, token)
  )
    return true;
  if (!isKindNoun(token.word) || goal.intent === 'enter') return false;
  if (/^#?\d+$/.test(next?.text ?? '') && previous?.word !== 'to' && token.word !== 'seat') return true;
  if (goal.intent === 'set' && (next?.word === 'to' || !/^(?:the|my)$/.test(previous?.word ?? ''))) return false;
  const isObject = goal.tokens.every((other) => other.index >= token.index || other.verb || !matters(other));
  if (creates(goal)) return isObject || token === kindOf(goal);
  const beside = [previous, next].some((other) => other?.sort === 'value' || isKindNoun(other?.word ?? ''));
  if (goal.intent === 'click' || goal.intent === 'open')
    return beside || (isObject && DESCRIBES.test(next?.word ?? '')) || (!next && nameIn(goal.tokens).includes(token));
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
      const title = creates(goal) && MAKES.test(name) ? (context.split(CONTEXT_SEPARATOR)[0] ?? '') : name;
      return role === 'link' && title.endsWith('s') && title.length < 30 && contentKeys(title).join() === keys.join();
    });
  for (const [place, token] of goal.tokens.entries()) {
    // "This page" is the one on show, and no link called "Page".
    if (token.word === 'page' && goal.tokens[place - 1]?.word === 'this')
      Object.assign(token, { sort: 'filler', keys: [] });
    if (token.sort !== 'plain' || token.verb) continue;
    const isParticle = /^(?:back|over|down|forward)$/.test(token.word) && goal.tokens[place + 1]?.word === 'to';
    if (isParticle && /^(?:move|set|change|put|push|switch|give|assign)$/.test(goal.verb?.word ?? ''))
      token.sort = 'filler';
    const previous = goal.tokens[place - 1];
    if (isKind(goal, token, previous, goal.tokens[place + 1]) && (previous?.word === 'this' || !isSection(token)))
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
    const selects = tokens
      .slice(Math.max(0, place - 2), place)
      .some(({ word }) => /^(?:whose|with|where|has|having)$/.test(word));
    const isObject = !selects && tokens.slice(0, place).every((other) => other.verb || !matters(other));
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

/** In "search my notes for tea" the query comes last. What stands before it says where to look, if the page has such a place. */
function softenScope({ verb, tokens }: Goal, { elements }: PageView): void {
  const [from, to] = [verb ? tokens.indexOf(verb) : 0, tokens.findIndex(({ word }) => word === 'for')];
  const hasScope =
    /^(?:the|my|our|this|all|in|through)$/.test(tokens[from + 1]?.word ?? '') || tokens[to + 1]?.literal === 'quoted';
  if (verb?.word !== 'search' || to <= from + 1 || !hasScope) return;
  const names = elements.map(({ name }) => contentKeys(name).join());
  for (const token of tokens.slice(from + 1, to)) {
    token.refers = true;
    if (token.sort === 'plain' && !names.includes(token.keys.join())) token.sort = 'generic';
  }
}

/** "Deactivate" and "unpublished" clear the box called Active or Published, where nothing bears their own name. */
function readOpposites({ tokens }: Goal, { elements }: PageView): void {
  for (const token of tokens) {
    const [root] = contentKeys(/^(?:de|dis|in|un|non-?)(\p{L}{5,})$/u.exec(token.word)?.[1] ?? '');
    if (root === undefined || token.sort !== 'plain') continue;
    const isRoot = (key: string): boolean => key.length > 4 && root.startsWith(key) && root.length - key.length <= 2;
    const [key] = elements.flatMap(({ role, name }) =>
      role === 'checkbox' || role === 'switch' ? contentKeys(name).filter(isRoot) : [],
    );
    const isOffered = elements.some(({ name, options = [] }) =>
      [name, ...options.map(({ label }) => label)].some((text) => contentKeys(text).includes(token.keys[0] ?? '')),
    );
    if (key && !isOffered) Object.assign(token, { keys: [key], denies: true });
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

/** Verbs that come to a plainer one, each with what must hold of the goal. */
const SENSES: [verbs: RegExp, plain: string, intent: Intent, holds?: (goal: Goal, page: PageView) => boolean][] = [
  [/^(?:file|report|raise|log|record|suggest|propose)$/, 'create', 'do', creates],
  [/^(?:enter|input|track)$/, 'create', 'do', namesWhatPageMakes],
  [/^(?:scrap|bin|ditch|purge|wipe)$/, 'delete', 'do'],
  [/^(?:tick|check)$/, 'complete', 'do', ticksOffByButton],
  [/^hand$/, 'assign', 'do'],
  [/^answer$/, 'reply', 'do', ({ tokens }) => tokens[1]?.sort === 'value'],
  [/^retitle$/, 'rename', 'set'],
  [/^overwrite$/, 'replace', 'set'],
  [
    /^(?:(?:up|down)grade|(?:pro|de)mote|escalate|extend|postpone|reschedule|shift|record|put)$/,
    'set',
    'set',
    givesState,
  ],
];

/** To "enter a contact" where the page offers "New contact" is to make one, and not only to type. */
function namesWhatPageMakes({ tokens: [, article, noun] }: Goal, { title, elements }: PageView): boolean {
  const makes = (name: string): boolean => MAKES.test(name) && contentKeys(name).at(-1) === noun?.keys[0];
  return /^an?$/.test(article?.word ?? '') && [title, ...elements.map(({ name }) => name)].some(makes);
}

/** Where a list has no boxes, to tick a record off is to press its "Done". */
function ticksOffByButton({ tokens }: Goal, { elements }: PageView): boolean {
  return tokens.some(({ word }) => word === 'off') && elements.every(({ checked }) => checked === undefined);
}

/** Whether a named record is to have a new state, as in "put Kim on the Team plan". */
function givesState({ verb, tokens }: Goal): boolean {
  const link = tokens.findLastIndex(({ word }) => (verb?.word === 'put' ? /^on$/ : /^(?:to|as)$/).test(word));
  // A state has a name, or no article: "on hold".
  const isState = tokens[link + 2]?.sort === 'value' || tokens[link + 1]?.sort === 'plain';
  return link > 0 && tokens.slice(link).some(matters) && (verb?.word !== 'put' || isState);
}

/** "File a ticket" is to create one, unless the page has a control with that very verb. */
function softenVerb(goal: Goal, page: PageView): void {
  const { verb } = goal;
  const [, plain, intent] =
    SENSES.find(([verbs, , , holds]) => verbs.test(verb?.word ?? '') && holds?.(goal, page) !== false) ?? [];
  if (!verb || !plain || !intent) return;
  const isOffered = page.elements.some(
    ({ name }) => contentKeys(name)[0] === verb.keys[0] && (plain !== 'create' || / an? /.test(name)),
  );
  if (isOffered) return;
  goal.intent = intent;
  Object.assign(verb, { word: plain, keys: contentKeys(plain), sort: intent === 'do' ? 'plain' : 'filler' });
}

/**
 * A name goes on for as long as a title on the page does, as "Shopping list" and "Old price list" do. It is one thing,
 * with its small words and its parts in their order: "Out tray" is not "In tray", nor "INV-42" any invoice with a 42.
 */
function extendNames({ tokens }: Goal, { title, elements, blocks }: PageView): void {
  const links = elements.flatMap(({ role, name, value }) => (role === 'link' ? name : (value ?? [])));
  const titles = new Set([...links, ...blocks.flatMap(({ text }) => text.split('\n', MAX_CELLS))]);
  const names = [
    title,
    ...titles,
    ...elements.flatMap(({ name, context = '' }) => [name, ...context.split(CONTEXT_SEPARATOR)]),
  ];
  for (const [start, first] of tokens.entries()) {
    const run = tokens.slice(start, start + MAX_NAME_WORDS);
    const longest = (isName: (text: string) => boolean): Token[] =>
      run.slice(0, run.findLastIndex((_, last) => isName(textOf(run.slice(0, last + 1)))) + 1);
    if (first.sort === 'value' && !first.literal)
      for (const token of longest((text) => titles.has(text)))
        if (token.sort === 'generic' || token.points === 'kind')
          Object.assign(token, { sort: 'plain', points: undefined });
    const opensSmall =
      PREPOSITION.test(first.text) && (first.sort === 'value' || /^(?:the|my)$/.test(tokens[start - 1]?.word ?? ''));
    if (!opensSmall && first.sort !== 'value') continue;
    const name = longest((text) => names.some((each) => each.length === text.length && fold(each) === fold(text)));
    if (!opensSmall && first.keys.length < 2 && !name.slice(1, -1).some(({ word }) => GRAMMAR.has(word))) continue;
    for (const token of name) token.partOf ??= keys(textOf(name)).join(' ');
    if (opensSmall && name.length > 1) first.keys = contentKeys(textOf(name)).slice(0, 1);
  }
}

/** Reads a goal in the light of the page's own words. */
export function fitToPage(goal: Goal, page: PageView): void {
  for (const fit of [
    softenVerb,
    narrowDeletion,
    markReferences,
    softenKinds,
    softenScope,
    readOpposites,
    extendNames,
    joinCompounds,
  ])
    fit(goal, page);
}
