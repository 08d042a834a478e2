import { type Block, type PageView, words } from '@fastbrowse/core';
import { contentKeys, keys, likeness, share } from '../language/keys.ts';
import { isPeripheral } from '../policy/situation.ts';
import { WEIGHTS } from '../weights.ts';
import { type Source, supportFor } from './evidence.ts';
import { isRecord, type Passage, passagesOf, spansOfKind } from './passages.ts';
import type { Question } from './question.ts';

export interface Answer {
  block: Block;
  text: string;
  score: number;
}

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

const SHORTLIST = 40;
const HISTORICAL =
  /\b(?:changed in version|deprecated|formerly|previously|used to|originally|no longer|until|was the|were the|prior to|before version|older versions?|last year)\b/i;
const ECHOES_SEARCH = /\b(?:pages?|results?|matches|items?|page\(s\)) (?:found|for|matching)\b/i;
const SIGNATURE = /^[\w. ]+\(.*=.*\)$/;
const POINTS_AWAY = /^(?:see|read|refer to|for (?:more|details|further)|learn more|click)\b/i;
const LINKING = /^(?:is|are|was|were|defaults?|means?|equals?|costs?|returns?|weighs?|has|have)$/;

export function indexPage({ blocks }: PageView): Indexed[] {
  const known = new Map<string, string[]>();
  const keysOf = (text: string): string[] =>
    known.get(text) ?? known.set(text, [...new Set(contentKeys(text))]).get(text) ?? [];
  return blocks.map((block, place) => ({
    block,
    own: keysOf([block.text, ...(block.cells ?? []).map(({ header }) => header)].join(' ')),
    nearest: keysOf(block.headings.at(-1) ?? ''),
    above: keysOf(block.headings.join(' ')),
    opens: blocks[place - 1]?.headings.join() !== block.headings.join() || blocks[place - 1]?.kind === 'heading',
  }));
}

/** 1 when the question's words stand side by side in the text, falling as others come between them. */
function closeness(question: Question, text: string[]): number {
  const wanted = question.keys.filter((key) => likeness(key, text) > 0);
  if (wanted.length < 2) return wanted.length / Math.max(1, question.keys.length);
  const latest = new Map<string, number>();
  let narrowest = Number.POSITIVE_INFINITY;
  for (const [place, key] of text.entries()) {
    for (const each of wanted) if (likeness(each, [key]) > 0) latest.set(each, place);
    if (latest.size === wanted.length) narrowest = Math.min(narrowest, place - Math.min(...latest.values()) + 1);
  }
  return (Math.min(1, wanted.length / narrowest) * wanted.length) / question.keys.length;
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

function scorePassage(
  question: Question,
  passage: Passage,
  entry: Indexed,
  { title, around, rarity }: Surroundings,
): number {
  const weights = WEIGHTS.passage;
  const { block } = entry;
  const text = contentKeys(passage.text);
  const label = contentKeys(passage.label ?? '');
  const asked = question.terms.map(({ key }) => key);
  const isNew = (found: string[]): boolean => found.some((key) => !asked.includes(key));
  const spans = spansOfKind(passage.text, question.expects)?.filter((span) => isNew(contentKeys(span)));
  const labelled =
    label.length === 0
      ? 0
      : Math.max(
          share(label, [...asked, ...question.hints]),
          0.7 * Math.max(...label.map((key) => likeness(key, [...asked, ...question.hints]))),
        );
  const record = isRecord(block);
  if (
    (!isNew(text) && !/['"‘“]\W+['"’”]/.test(passage.text) && question.expects !== 'yes_no') ||
    ECHOES_SEARCH.test(passage.text) ||
    (spans?.length === 0 && !(record && labelled === 1)) ||
    POINTS_AWAY.test(passage.text)
  )
    return 0;
  // A link's caption names a page; it answers "which" and nothing else.
  const caption = block.links?.some(
    (link) =>
      passage.text.includes(link.text) &&
      (link.text.length > 0.8 * passage.text.length ||
        (block.kind === 'item' && passage.text.startsWith(`${link.text} (`))),
  );
  if (caption && !record && !['thing', 'email', 'phone'].includes(question.expects)) return 0;
  const sources: Source[] = [
    [[...text, ...label], 1],
    [entry.own, record ? 0.95 : weights.block],
    [entry.nearest, weights.heading],
    [entry.above, weights.title],
    [title, weights.title],
    [record && labelled === 1 ? around : [], weights.page],
  ];
  const { coverage, strength } = supportFor(question, sources, spans !== undefined, rarity);
  if (coverage < weights.leastCoverage) return 0;
  const direct = share(question.keys, [...text, ...label]);
  const headed =
    entry.opens && passage.place === 0
      ? share(entry.nearest, asked) * share(asked, [...entry.nearest, ...text]) +
        (block.kind === 'definition' ? 0.3 : 0)
      : 0;
  const titled = record && question.expects === 'thing' && passage.place === 0 ? 0.5 : 0;
  const sole = record && passagesOf(block).filter((other) => isNew(contentKeys(other.text))).length === 1 ? 0.5 : 0;
  const pointed = record
    ? Math.max(labelled, titled, sole, spans ? 0.4 : 0, passage.label ? 0 : direct)
    : Math.max(direct, headed, labelled, spans && entry.nearest.some((key) => asked.includes(key)) ? 0.3 : 0);
  if (pointed === 0 && (spans === undefined || question.terms.some(({ role }) => role === 'subject'))) return 0;
  const form = record ? pointed : Math.max(closeness(question, text), Math.min(1, headed), labelled);
  const dated = !question.past && HISTORICAL.test(passage.text) ? weights.historical : 0;
  const titledSo =
    headed > 0 && asked.length > 1 && share(asked, entry.nearest) === 1 && share(entry.nearest, asked) === 1;
  const stated = record ? labelled : titledSo ? 1.5 : statement(question, passage.text);
  const brevity =
    -Math.max(0, passage.text.length - 200) / 2000 - (block.kind === 'code' || SIGNATURE.test(passage.text) ? 0.3 : 0);
  return (
    strength +
    weights.closeness * form +
    weights.statement * stated +
    dated +
    brevity +
    (isPeripheral(block) ? weights.peripheral : 0)
  );
}

/** The passages of a page that answer a question, best first. */
export function rankAnswers(question: Question, index: readonly Indexed[], pageTitle: string): Answer[] {
  const title = contentKeys(pageTitle);
  const holders = new Map(question.terms.map(({ key }) => [key, index.filter(({ own }) => own.includes(key)).length]));
  const rarity = (key: string): number => 1 / (1 + Math.log10(Math.max(1, holders.get(key) ?? 1)) / 2);
  // A row may leave its general subject to the page's prose, but not a word that tells other rows apart.
  const around = question.terms
    .filter(
      ({ key, role }) =>
        role !== 'name' &&
        (holders.get(key) ?? 0) > 0 &&
        !index.some(({ block, own }) => isRecord(block) && own.includes(key)),
    )
    .map(({ key }) => key);
  return index
    .filter(({ block }) => block.kind !== 'heading')
    .map((entry) => ({
      entry,
      ...supportFor(
        question,
        [
          [entry.own, 1],
          [entry.nearest, 0.9],
          [entry.above, 0.6],
          [title, 0.6],
          [isRecord(entry.block) ? around : [], 0.3],
        ],
        true,
        rarity,
      ),
    }))
    .filter(({ coverage }) => coverage >= WEIGHTS.passage.leastCoverage)
    .sort((first, second) => second.strength - first.strength)
    .slice(0, SHORTLIST)
    .flatMap(({ entry }) =>
      passagesOf(entry.block).map((passage) => ({
        block: entry.block,
        text: passage.text,
        score: scorePassage(question, passage, entry, { title, around, rarity }),
      })),
    )
    .filter(({ score }) => score >= WEIGHTS.passage.least)
    .sort((first, second) => second.score - first.score);
}
