import { type Block, words } from '@fastbrowse/core';
import { contentKeys, keys, likeness, share } from '../language/keys.ts';
import { isPeripheral } from '../policy/situation.ts';
import { WEIGHTS } from '../weights.ts';
import { type Source, supportFor } from './evidence.ts';
import { isRecord, isSpecific, type Passage, passagesOf, spansOfKind } from './passages.ts';
import type { Question } from './question.ts';

/** A block with the keys of its text and of what stands above it. */
export interface Indexed {
  block: Block;
  own: string[];
  nearest: string[];
  above: string[];
  /** It comes straight after its heading. */
  opens: boolean;
}

/** What the whole page adds to a block: its title, the words of its prose, and how rare each word is on it. */
interface Surroundings {
  title: string[];
  around: string[];
  rarity(key: string): number;
}

const HISTORICAL =
  /\b(?:changed in version|deprecated|formerly|previously|used to|originally|no longer|until|was the|were the|prior to|before version|older versions?|last year)\b/i;
const ECHOES_SEARCH =
  /\b(?:pages?|results?|matches|items?|page\(s\)) (?:found|for|matching)\b|^(?:no|sorry|nothing|your search)\b.*[“"]/i;
const SIGNATURE = /^[\w. ]+\(.*=.*\)$/;
const POINTS_AWAY = /^(?:see|read|refer to|for (?:more|details|further)|learn more|click)\b/i;
const LINKING = /^(?:is|are|was|were|defaults?|means?|equals?|costs?|returns?|weighs?|has|have)$/;

/** 1 when the question's words stand side by side in the text, falling as others come between them. */
function closeness(sought: string[], text: string[]): number {
  const wanted = sought.filter((key) => likeness(key, text) > 0);
  if (wanted.length < 2) return wanted.length / Math.max(1, sought.length);
  const latest = new Map<string, number>();
  let narrowest = Number.POSITIVE_INFINITY;
  for (const [place, key] of text.entries()) {
    for (const each of wanted) if (likeness(each, [key]) > 0) latest.set(each, place);
    if (latest.size === wanted.length) narrowest = Math.min(narrowest, place - Math.min(...latest.values()) + 1);
  }
  return (Math.min(1, wanted.length / narrowest) * wanted.length) / sought.length;
}

/** Whether the text says outright what the subject is: "the default size is 4", and best with a figure or a name. */
function statement(question: Question, text: string): number {
  const plain = words(text);
  const subject = (word: string | undefined): boolean =>
    word !== undefined && likeness(keys(word)[0] ?? '', question.keys) > 0;
  const at = plain.findIndex(
    (word, place) =>
      LINKING.test(word) &&
      subject(plain[place - 1]) &&
      share(question.keys, keys(plain.slice(0, place + 1).join(' '))) > 0.6,
  );
  if (at < 0) return 0;
  const complement = plain.slice(at + 1, at + 3).join(' ');
  return /\d/.test(complement) ? 1 : /^\w+ed\b|^not\b/.test(complement) ? 0.2 : 0.6;
}

/** A passage with what the scoring needs to know of it. */
interface Reading {
  question: Question;
  passage: Passage;
  entry: Indexed;
  text: string[];
  asked: string[];
  /** How well its header names what is asked. */
  labelled: number;
  /** It holds something of the expected sort. */
  typed: boolean;
}

function addsTo(asked: string[], text: string): boolean {
  return contentKeys(text).some((key) => !asked.includes(key)) || /['"‘“]\W+['"’”]|^\W{1,2}$/.test(text);
}

/** Whether a passage could be an answer at all. A link's caption names a page, so it answers "which" and little else. */
function isEligible({ question, passage: { text }, entry: { block }, asked }: Reading): boolean {
  const caption = block.links?.some(
    (link) =>
      text.includes(link.text) &&
      (link.text.length > 0.8 * text.length || (block.kind === 'item' && text.startsWith(`${link.text} (`))),
  );
  if (caption && block.kind !== 'row' && !['thing', 'email', 'phone'].includes(question.expects)) return false;
  return (addsTo(asked, text) || question.expects === 'yes_no') && !ECHOES_SEARCH.test(text) && !POINTS_AWAY.test(text);
}

export function repeatsQuestion({ wording }: Question, { block, opens }: Indexed): boolean {
  const heading = opens && block.headings.at(-1)?.endsWith('?') ? keys(block.headings.at(-1) ?? '') : [];
  return share(heading, wording) > 0.8 && share(wording, heading) > 0.7;
}

/** What a cell earns beyond the question's words, or undefined when nothing points to it rather than its neighbours. */
function cellMerit({ question, passage, entry, text, asked, labelled, typed }: Reading): number | undefined {
  const cells = passagesOf(entry.block);
  const sole = cells.filter((other) => addsTo(asked, other.text)).length === 1;
  const titles = question.expects === 'thing' && passage.place === 0;
  // The cell that holds the question's subject says which row is meant; the answer is beside it.
  const identifies = passage.label && !typed && text.some((key) => asked.includes(key)) ? 0.5 : 1;
  const direct = passage.label || entry.block.kind === 'row' ? 0 : share(question.keys, text);
  const pointed = identifies * Math.max(labelled, titles || sole ? 0.5 : 0, typed ? 0.4 : 0, direct);
  const keyed = Math.max(...cells.map((other) => share(contentKeys(other.text), asked)));
  const { closeness: near, statement: stated, row } = WEIGHTS.passage;
  return pointed === 0 ? undefined : near * pointed + stated * labelled * identifies + row * keyed;
}

/** What a sentence earns beyond the question's words, or undefined when it has no bearing of its own. */
function sentenceMerit({ question, passage, entry, text, asked, labelled, typed }: Reading): number | undefined {
  const weights = WEIGHTS.passage;
  const opening = entry.opens && passage.place === 0;
  const headed = opening ? share(entry.nearest, asked) * share(asked, [...entry.nearest, ...text]) : 0;
  const underSubject =
    typed &&
    (entry.nearest.some((key) => asked.includes(key)) || question.terms.every(({ role }) => role !== 'subject'));
  if (share(question.keys, text) + headed + labelled === 0 && !underSubject) return undefined;
  const defines =
    passage.place === 0 && labelled === 1 && share(question.keys, contentKeys(passage.label ?? '')) === 1 ? 0.5 : 0;
  const stated =
    opening && repeatsQuestion(question, entry)
      ? 2
      : Math.max(defines, headed === 1 ? 0.6 : 0, statement(question, passage.text));
  const code = entry.block.kind === 'code' || SIGNATURE.test(passage.text) ? weights.code : 0;
  const figure = question.measures && text.some((key) => /^\d/.test(key) && !asked.includes(key)) ? weights.figure : 0;
  // Under the heading of the thing named, its name is taken as read and the rest of the question must be near.
  const rest = question.keys.filter(
    (key) => !question.terms.some((term) => term.key === key && term.role === 'name' && entry.nearest.includes(key)),
  );
  const unnamed =
    question.expects === 'thing' &&
    !opening &&
    labelled === 0 &&
    entry.block.kind !== 'definition' &&
    !isSpecific(passage.text, question) &&
    !entry.block.links?.some((link) => passage.text.includes(link.text))
      ? weights.unnamed
      : 0;
  return (
    figure +
    unnamed +
    weights.closeness * Math.max(closeness(rest.length > 0 ? rest : question.keys, text), headed, labelled) +
    weights.statement * stated +
    code
  );
}

/** How well a passage answers a question; zero when it does not. */
export function scorePassage(
  question: Question,
  passage: Passage,
  entry: Indexed,
  { title, around, rarity }: Surroundings,
): number {
  const weights = WEIGHTS.passage;
  const record = isRecord(entry.block);
  const [text, label] = [contentKeys(passage.text), contentKeys(passage.label ?? '')];
  const asked = question.terms.map(({ key }) => key);
  const sought = [...asked, ...question.hints];
  const labelled = Math.max(share(label, sought), ...label.map((key) => 0.7 * likeness(key, sought)));
  const spans = spansOfKind(passage.text, question.expects)?.filter((span) => addsTo(asked, span));
  const reading = { question, passage, entry, text, asked, labelled, typed: Boolean(spans?.length) };
  if (!isEligible(reading) || (spans?.length === 0 && !(record && share(label, question.hints) === 1))) return 0;
  const sources: Source[] = [
    [[...text, ...label], 1],
    [entry.own, record ? weights.record : weights.block],
    [entry.nearest, weights.heading],
    [question.terms.flatMap(({ key, role }) => (role === 'name' && entry.nearest.includes(key) ? [key] : [])), 1],
    [[...entry.above, ...title], weights.title],
    [record && labelled === 1 ? around : [], weights.page],
  ];
  const { coverage, strength } = supportFor(question, sources, spans !== undefined, rarity);
  const merit = coverage < weights.leastCoverage ? undefined : (record ? cellMerit : sentenceMerit)(reading);
  if (merit === undefined) return 0;
  const dated = !question.past && HISTORICAL.test(passage.text) ? weights.historical : 0;
  return (
    strength +
    merit +
    dated -
    Math.max(0, passage.text.length - 200) / 2000 +
    (isPeripheral(entry.block) ? weights.peripheral : 0)
  );
}
