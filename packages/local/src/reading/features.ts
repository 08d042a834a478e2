import type { Block } from '@fastbrowse/core';
import { keys, share, sum } from '../language/keys.ts';
import { isPeripheral } from '../policy/situation.ts';
import { isRow, type Passage } from './passages.ts';
import { coverage, hasHint, heldIn, type Question, type Role, strongest } from './question.ts';
import type { Site, Survey } from './survey.ts';
import type { Wording } from './wording.ts';
import { isIdentifier, keysOfWord, wordsOf } from './words.ts';

/** A passage with what is known of it. */
export interface Reading {
  survey: Survey;
  site: Site;
  passage: Passage;
  /** The other passages of its block. */
  passages: Passage[];
  /** Its spans of the expected sort that the question does not hold itself. */
  values: string[] | undefined;
  /** 0 on the page that the user chose. Elsewhere it grows with the page's size, as chance matches do. */
  wandered: number;
}

/** What speaks for a passage as the answer, up to about 1, and against it, down to about -1. Each has a fitted weight. */
export type Features = Record<string, number>;

const HISTORICAL =
  /\b(?:changed in|deprecated|formerly|previously|used to be|no longer|was the|were the|prior to|older versions?|last year)\b/i;
const ASKS_PAST = /\b(?:was|were|did|used to|originally|formerly|deprecated|changed|added|introduced)\b/i;
const ASKS_VALUE = /\b(?:default|value|limit|size|length|port|level|code|rate|version|\w+est|max\w*|min\w*)\b/i;
export const ASKS_HOW = /\bcommand\b|\bhow (?:do|can|to|should)\b/i;
const VERSION = /^\d+\.\d/;
const PARAMETERS = /(?<=\w)\(.*/s;
const LITERAL = /\d+(?:[.,]\d+)*|['"‘“][^'"’”]{1,40}['"’”]|\b(?:True|False|None)\b/g;
const NAMED =
  /(?<![\w-])--?[a-z][\w-]*|\w+(?:[._/]\w+)+|\w+\(|\p{Ll}+\p{Lu}\w*|(?<=[\p{Ll},] )\p{Lu}\w+|['"‘“]\S+['"’”]/gu;
const LINKED = /(?:\b(?:is|are|was|of|to|by|means|equals|costs|called|named|as)|[:=(])\s*(?:an? |the )?$/i;

function isNew(question: Question, span: string): boolean {
  const words = wordsOf(span);
  return words.length === 0 || words.some((word) => !question.match(word)?.includes(1));
}

/** The share of a heading's or label's words that the question has. */
export function fitOf(question: Question, text: string): number {
  const words = wordsOf(text.replace(PARAMETERS, '').replace(/^[\d.]+\s/, ''));
  const fit = (word: string): number => {
    const parts = keysOfWord(word).slice(1);
    const asked = [...question.terms.map(({ key }) => key), ...question.hints];
    return Math.max(share(keysOfWord(word).slice(0, 1), asked), share(parts, asked));
  };
  return words.length === 0 ? 0 : sum(words, fit) / words.length;
}

/** The share of the question's neighbouring terms that are neighbours in the text too. */
function pairsIn({ terms, match }: Question, text: string): number {
  const found = wordsOf(text).map(match);
  const together = (term: number): boolean =>
    found.some((likes, at) => likes?.[term] && [at - 1, at, at + 1, at + 2].some((other) => found[other]?.[term + 1]));
  return terms.length < 2 ? 0 : terms.slice(1).filter((_, term) => together(term)).length / (terms.length - 1);
}

/** Whether a word of the question leads straight to one of the spans, as in "the limit is 4". */
function states(question: Question, text: string, spans: string[]): boolean {
  return spans.some((span) => {
    const before = text.slice(0, text.indexOf(span)).slice(-80);
    return LINKED.test(before) && wordsOf(before).slice(-2).some(question.match);
  });
}

function linkShare({ links = [] }: Block, text: string): number {
  return Math.min(1, sum(links, (link) => (text.includes(link.text) ? link.text.length : 0)) / text.length);
}

/** How well each term is held at each distance from a passage. Each ring includes the ones inside it. */
export function ringsOf({ survey: { question }, site, passage, passages }: Reading): {
  text: number[];
  topic: number[];
  close: number[];
  scope: number[];
} {
  const row = isRow(site.block);
  const place = passages.indexOf(passage);
  const text = heldIn(question, `${row ? site.block.text : passage.text} ${passage.label}`);
  const heading = heldIn(question, site.block.headings.at(-1) ?? '').map((like) => like * 0.8);
  const topic = strongest(text, heldIn(question, passage.topic), heading);
  const adjacent = [passages[place - 1], passages[place + 1]].map((other) => other?.text ?? '').join(' ');
  const close = strongest(topic, heldIn(question, adjacent), site.above);
  return { text, topic, close, scope: strongest(close, site.own, site.beside) };
}

/** How much of the question stands in and around the passage. */
function matchFeatures(reading: Reading, opening: boolean): Features {
  const { survey, site, passage } = reading;
  const { question, weights } = survey;
  const { text, topic, close, scope } = ringsOf(reading);
  const lacking = (held: number[], ...roles: Role[]): number =>
    question.terms.filter(({ role }, term) => roles.includes(role) && !held[term]).length;
  return {
    inText: coverage(text, weights),
    inClose: coverage(close, weights),
    inScope: coverage(scope, weights),
    evidence: Math.log1p(sum([...weights.entries()], ([term, weight]) => weight * (topic[term] ?? 0))),
    pairs: pairsIn(question, `${passage.topic} ${passage.label} ${isRow(site.block) ? site.block.text : passage.text}`),
    everyVerb: Number(lacking(text, 'verb') === 0 && question.terms.some(({ role }) => role === 'verb')),
    subjectLacking: -Math.min(2, lacking(scope, 'name', 'subject')) / 2,
    categoryLacking: -Math.min(1, lacking(scope, 'category')),
    aboutElse: -Number(!text.some(Boolean) && !opening && wordsOf(passage.text).length > 3),
  };
}

/** Whether the passage's heading, header or row is just what is asked about. */
function topicFeatures(reading: Reading, opening: boolean): Features {
  const { survey, site, passage, passages } = reading;
  const { question, weights, title } = survey;
  const held = heldIn(question, passage.topic.replace(PARAMETERS, ''));
  const topicFit = fitOf(question, passage.topic);
  const asksTheSame = opening && passage.topic.endsWith('?') ? share(keys(question.text), keys(passage.topic)) : 0;
  const otherCells = isRow(site.block) ? passages.filter((cell) => cell !== passage) : [];
  return {
    topicFit,
    nameIsTopic: Number(question.terms.some(({ role }, term) => role === 'name' && !title[term] && held[term] === 1)),
    defines: Number(opening && !wantsValue(reading)) * topicFit * coverage(held, weights) ** 2,
    answersHeading: asksTheSame * topicFit,
    labelFit: fitOf(question, passage.label),
    rowKey: Math.max(0, ...otherCells.map((cell) => fitOf(question, cell.text))),
  };
}

function wantsValue({ survey: { question }, values }: Reading): boolean {
  return values !== undefined || (question.sort !== 'thing' && ASKS_VALUE.test(question.text));
}

/** Whether the answer, as it would be shown, gives what is asked for: a value, a name or a command. */
function offerFeatures(reading: Reading, opening: boolean, { span, topic = '' }: Wording): Features {
  const { survey, site, passage, values } = reading;
  const { question } = survey;
  const prose = !isRow(site.block) && site.block.kind !== 'code';
  const offered = (text: string): string[] =>
    values ?? (text.match(wantsValue(reading) ? LITERAL : NAMED) ?? []).filter((each) => isNew(question, each));
  const entry = wordsOf(passage.topic).some(isIdentifier) || /\w[.(]\w|^-|^\S+$/.test(passage.topic);
  const offersTopic = question.sort === 'thing' && prose && entry && isNew(question, passage.topic);
  const wanted = wantsValue(reading) || (question.sort === 'thing' && !offersTopic);
  const otherVersion = wordsOf(passage.text).some((word) => VERSION.test(word) && !question.match(word));
  return {
    offersTopic: Number(offersTopic && opening),
    describesTopic: offersTopic ? fitOf(question, passage.text) : 0,
    hinted: Number(hasHint(question, `${passage.label} ${passage.text}`)),
    valueStated: Number(states(question, passage.text, offered(passage.text))),
    command: Number(site.leadIn !== undefined && passage.place === 0 && ASKS_HOW.test(question.text)),
    showsNothing: -Number(prose && wanted && offered(`${topic} ${span}`).length === 0),
    otherVersion: -Number(
      otherVersion && question.sort !== 'number' && question.terms.some(({ key }) => VERSION.test(key)),
    ),
  };
}

export function featuresOf(reading: Reading, wording: Wording): Features {
  const { survey, site, passage, wandered } = reading;
  const { block } = site;
  const opening = passage.place === 0 && (site.opens || passage.topic !== block.headings.at(-1));
  return {
    bias: -1,
    ...matchFeatures(reading, opening),
    ...topicFeatures(reading, opening),
    ...offerFeatures(reading, opening, wording),
    historical: -Number(HISTORICAL.test(passage.text) && !ASKS_PAST.test(survey.question.text)),
    leadsOn: -Number(passage.text.endsWith(':')),
    code: -Number(block.kind === 'code'),
    link: -linkShare(block, passage.text),
    peripheral: -Number(isPeripheral(block)),
    length: -Math.min(1.5, passage.text.length / 300),
    wandered: -wandered,
  };
}
