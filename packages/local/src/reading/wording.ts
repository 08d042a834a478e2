import type { Block } from '@fastbrowse/core';
import { priceIn } from '@fastbrowse/read';
import { best, sum } from '../language/keys.ts';
import type { Candidate } from './candidates.ts';
import { bareTitle, heldIn } from './held.ts';
import { asksDefault, isEntry, spellsOut, statesDefault } from './offers.ts';
import { isRecord, isRow, neighboursOf, type Passage } from './passages.ts';
import type { Question } from './question.ts';

/** An answer as it is shown: verbatim parts of the page, after the topic that they describe. */
export interface Wording {
  topic: string | undefined;
  /** One of several cells has its header for a label. */
  parts: { block: Block; span: string; label?: string }[];
  /** The passages that the parts hold. */
  shown: Passage[];
}

const MAX_ANSWER_CHARS = 294;
const MAX_TOPIC_CHARS = 100;
const GAP = ' … ';

/** Whether a text holds a term of the question that what is shown does not. */
function explains(question: Question, text: string, shown: string): boolean {
  const held = heldIn(question, shown);
  return heldIn(question, text).some((like, term) => like > 0 && !held[term]);
}

/** The topic of a passage, where it is needed to understand it or may itself be the answer. */
export function topicOf(question: Question, { section, text, kind, block }: Passage): string | undefined {
  const { topic } = section;
  // A long signature is known by its name.
  const short = topic.length > MAX_TOPIC_CHARS ? bareTitle(topic) : topic.replace(/[:.]$|\s[#¶]$/, '');
  if (isRow(block) || kind === 'title' || short.length > MAX_TOPIC_CHARS || short.endsWith('?')) return undefined;
  const needed =
    isEntry(section) ||
    question.sort === 'thing' ||
    (question.sort === 'expansion' && spellsOut(question, topic)) ||
    (text.length < 40 && explains(question, topic, text));
  return needed && !text.startsWith(short) ? short : undefined;
}

/** Passages that follow each other in one block make one part. */
function partsOf(shown: Passage[]): Wording['parts'] {
  const inOrder = shown.toSorted((first, second) => first.place - second.place);
  if (new Set(inOrder.map(({ label }) => label)).size > 1 && inOrder.every(({ kind }) => kind === 'cell'))
    return inOrder.map(({ block, text, label }, place) => ({
      block,
      span: text,
      label: label === inOrder[place - 1]?.label ? '' : label,
    }));
  const runs: Passage[][] = [];
  for (const passage of inOrder) {
    const last = runs.at(-1)?.at(-1);
    if (last?.block === passage.block && last.place === passage.place - 1) runs.at(-1)?.push(passage);
    else runs.push([passage]);
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)];
    return first && last
      ? [{ block: first.block, span: first.block.text.slice(first.at, last.at + last.text.length) }]
      : [];
  });
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, ' ');
}

export function inWords({ topic, parts }: Omit<Wording, 'shown'>): string {
  const gap = parts.some(({ label }) => label) ? '; ' : GAP;
  return (topic ? `${topic}: ` : '') + parts.map(({ span, label }) => (label ? `${label}: ${span}` : span)).join(gap);
}

/** The clauses of an overlong sentence that hold its gist and the most of the question. Without a gist, it stays whole. */
function heartOf({ question, passage: { text }, topic = '', gist }: Candidate): string {
  const room = MAX_ANSWER_CHARS - topic.length - 2;
  if (squeezed(text).length <= room || gist === undefined) return text;
  const cuts = [0, ...[...text.matchAll(/[,;:] /g)].map(({ index }) => index + 2)]
    .map((start) => `${text} `.slice(start, start + room + 1))
    .map((cut) => cut.slice(0, Math.max(0, cut.lastIndexOf(' '))))
    .filter((cut) => `${topic} ${cut}`.includes(gist));
  return best(cuts, (cut) => 1 + sum(heldIn(question, cut), (like) => like)) ?? text;
}

/** The one price that holds, of a passage that has little else: one that is struck out stands beside it. */
function priceOf({ question, passage: { text } }: Candidate): string | undefined {
  const price = question.sort === 'money' && !/\p{L}{4}/u.test(text) && priceIn(text);
  return price && price !== text && text.includes(price) ? price : undefined;
}

/** The passages that give another its meaning: the rest of its row, what leads up to it, and what it leads up to. */
function contextOf(question: Question, passage: Passage, exact: boolean): Passage[] {
  const { block, kind, text, place } = passage;
  if (isRow(block)) return exact ? [] : neighboursOf(passage, 12).filter((other) => other.block === block);
  const order = ({ place: other }: Passage): number => Math.abs(other - place - (place === 1 ? -0.1 : 0.1));
  return neighboursOf(passage, 2)
    .filter((other) => other.kind !== 'title')
    .filter((other) => {
      const leadsUp = (kind === 'code' && other.place === place - 1) || (text.endsWith(':') && other.place > place);
      const continues =
        other.block === block && (!exact || explains(question, other.text, `${passage.section.topic} ${text}`));
      return leadsUp || continues || (!exact && other.kind === 'code' && (other.place > place || kind === 'code'));
    })
    .sort((first, second) => order(first) - order(second));
}

/** What an entry says of its default, when that is asked and the passage only describes the entry. */
function defaultOf({ question, passage }: Candidate): Passage[] {
  const needed = asksDefault(question) && !isRow(passage.block) && !statesDefault(question, passage);
  return needed
    ? neighboursOf(passage, 6)
        .filter((other) => statesDefault(question, other))
        .slice(0, 1)
    : [];
}

/** The item that the question names, of a list of cases right below the passage: "; on Windows". */
function caseOf({ question, passage }: Candidate): Passage[] {
  const said = heldIn(question, `${passage.section.topic} ${passage.text}`);
  const isNamed = ({ words }: Passage): boolean =>
    heldIn(question, words).some((like, term) => like === 1 && !said[term] && question.terms[term]?.role === 'name');
  const below = isRecord(passage) ? [] : passage.section.passages.slice(passage.place + 1, passage.place + 4);
  return below.filter((other) => other.block.kind === 'item' && isNamed(other)).slice(0, 1);
}

/** The sentence that says what an entry is, when a later part of the entry answers. */
function openingOf({ question, passage: { section, block }, topic, features }: Candidate): Passage[] {
  const isAsked =
    question.sort === 'any' ? features.nameIsTopic : question.sort === 'thing' || question.sort === 'means';
  const opening = section.passages.slice(0, 3).find(({ kind, words }) => kind === 'sentence' && words.length > 2);
  return isAsked && opening && topic && isEntry(section) && !isRow(block) ? [opening] : [];
}

/** A candidate's passage with as much as fits of its `rivals` in the same section, and then of its context. */
export function wordingOf(candidate: Candidate, rivals: Passage[]): Wording {
  const { question, passage, topic, value, features } = candidate;
  const { block, section, text, kind } = passage;
  const price = priceOf(candidate);
  const span = price ?? heartOf(candidate);
  if (span !== text) return { topic: price ? undefined : topic, parts: [{ block, span }], shown: [passage] };
  const joined = rivals.filter(
    (rival) =>
      rival !== passage &&
      rival.section === section &&
      rival.kind !== 'title' &&
      (rival.block === block || !(isRow(block) || isRecord(rival))),
  );
  // A passage that plainly gives the value needs little else, unless another cell of its row might give it too.
  const plain = value !== undefined || (kind === 'cell' && features.labelFit === 1);
  const exact = plain && !(isRow(block) && joined.length > 0);
  const shown = [passage];
  for (const other of new Set([
    ...defaultOf(candidate),
    ...caseOf(candidate),
    ...openingOf(candidate),
    ...joined,
    ...contextOf(question, passage, exact),
  ]))
    if (other !== passage && squeezed(inWords({ topic, parts: partsOf([...shown, other]) })).length <= MAX_ANSWER_CHARS)
      shown.push(other);
  return { topic, parts: partsOf(shown), shown };
}
