import { keys, share, sum } from '../language/keys.ts';
import { isPeripheral } from '../policy/situation.ts';
import { bindingFeatures } from './binding.ts';
import { EXACTING } from './expectation.ts';
import { bareTitle, coverage, fitOf, type Held, heldIn, strongest, weighed } from './held.ts';
import { offerFeatures } from './offers.ts';
import { isRow, neighboursOf, type Passage } from './passages.ts';
import { phrasingFeatures, placeFeatures } from './placing.ts';
import type { Question } from './question.ts';
import type { Site } from './sites.ts';
import type { Survey } from './survey.ts';
import type { Role } from './terms.ts';
import { isIdentifier, wordsOf } from './words.ts';

/** A passage with what is known of it. */
export interface Reading {
  survey: Survey;
  site: Site;
  /** Its spans of the expected sort that the question does not hold itself. Undefined when any text would do. */
  values: string[] | undefined;
}

/** What speaks for a passage as the answer, up to about 1, and against it, down to about -1. Each has a fitted weight. */
export type Features = Record<string, number>;

const HISTORICAL =
  /\b(?:changed in|deprecated|formerly|previously|used to be|no longer|was the|were the|prior to|older versions?|last year)\b/i;
const ASKS_PAST = /\b(?:was|were|did|used to|originally|formerly|deprecated|changed|added|introduced|since)\b/i;
export const CHANGE_LOG =
  /\b(?:release ?(?:notes?|log)|what['’]?s ?new|change ?log|new features|releases?[ /-]\d|upgrading)/i;
const LEADS_TO_MORE = /^(?:(?:read|learn|find out|see) more|continue reading|compare|shop|view|explore)\b/i;
/** What a customer has said. */
const TESTIMONY = /^[“"][^“”"]{20,}[.!][”"](?:$|\s*[\n–—-])/;
const SMALL_PAGE = 100;
const VERSION = /^\d+\.\d/;

/** The share of the question's neighbouring terms that are neighbours among the words too. */
function pairsIn({ terms, match }: Question, words: string[]): number {
  const found = words.map(match);
  const together = (term: number): boolean =>
    found.some((likes, at) => likes?.[term] && [at - 1, at, at + 1, at + 2].some((other) => found[other]?.[term + 1]));
  return terms.length < 2 ? 0 : terms.slice(1).filter((_, term) => together(term)).length / (terms.length - 1);
}

function linkShare({ block: { links = [] }, text }: Passage): number {
  return Math.min(1, sum(links, (link) => (text.includes(link.text) ? link.text.length : 0)) / text.length);
}

/** How much of the question stands in and around the passage. */
function matchFeatures({ survey: { question, weights, rarity, title }, site }: Reading): Features {
  const { passage, own, topic, beside, above, scope } = site;
  const told = own.filter((like, term) => like > 0 && !topic[term]).length;
  const close = strongest(own, topic);
  const surprise = question.terms.map(
    ({ role }, term) => (rarity[term] ?? 0) * (role === 'light' || role === 'setting' ? 0.3 : 1),
  );
  const words = isRow(passage.block) ? wordsOf(`${passage.label} ${passage.block.text}`) : passage.words;
  return {
    inText: coverage(own, weights),
    inBeside: coverage(strongest(close, beside, above), weights),
    residual: coverage(
      close,
      weights.map((weight, term) => weight * (1.05 - (title[term] ?? 0))),
    ),
    inScope: coverage(scope, weights),
    surprise: Math.log1p(weighed(strongest(close, beside), surprise) / 4),
    pairs: pairsIn(question, [...wordsOf(passage.section.topic), ...words]),
    dense: new Set(passage.words.map(question.match).filter(Boolean)).size / (passage.words.length + 2),
    told: told / (passage.words.length + 2),
    nearlyAll: coverage(strongest(close, title), weights) ** 4,
  };
}

/** What the question has and the passage's surroundings do not. */
function lackFeatures({ survey: { question, holders }, site }: Reading): Features {
  const { own, scope } = site;
  const lacking = (held: Held, role: Role): number =>
    question.terms.filter((each, term) => each.role === role && !held[term]).length;
  return {
    subjectUnknown: -Math.min(1, lacking(strongest(scope, holders), 'subject')),
    verbLacking: -Math.min(1, lacking(own, 'verb')),
  };
}

/** Whether the passage's heading, header or row is just what is asked about. */
function topicFeatures({ survey: { question, weights, title }, site: { passage, scope } }: Reading): Features {
  const { block, section, label, text } = passage;
  const opens = Number(
    passage.depth === 0 && (passage.kind === 'sentence' || (passage.kind === 'cell' && passage.place === 0)),
  );
  const held = heldIn(question, section.names.map(bareTitle).join(' '));
  const topicFit = Math.max(...section.names.map((name) => fitOf(question, name)));
  const asksTheSame = section.topic.endsWith('?') ? share(keys(question.text), keys(section.topic)) : 0;
  const cells = isRow(block) ? (block.cells ?? []) : [];
  const told = (cell: string): number =>
    Math.min(1, 2 * coverage(heldIn(question, cell), weights)) * coverage(scope, weights) ** 2;
  const [key = 0, ...others] = cells.map((cell) =>
    cell.text.includes(text) ? 0 : fitOf(question, cell.text) * told(cell.text),
  );
  const isOpen = ['any', 'expansion', 'means', 'yes_no'].includes(question.sort);
  return {
    topicFit,
    nameIsTopic: Number(question.terms.some(({ role }, term) => role === 'name' && !title[term] && held[term] === 1)),
    // In a reference, an entry is all about its name. A product's card may have the name and little else.
    isEntryAsked: Number(
      question.terms.some(({ word }, term) => isIdentifier(word) && !title[term] && held[term] === 1),
    ),
    defines: opens * Number(isOpen) * Math.sqrt(topicFit) * coverage(held, weights) ** 2,
    answersHeading: opens * asksTheSame * topicFit,
    labelFit: fitOf(question, label),
    rowNamed: key,
    rowFit: Math.max(key, ...others),
    namesRow: Number(['thing', 'means'].includes(question.sort) && cells[0]?.text === text),
  };
}

/** A small page that is named after what the question names is as good as one that the user chose. */
function isRecordAskedFor({ survey: { question, passages }, site: { passage } }: Reading): boolean {
  const [heading = passage.section.topic] = passage.section.above;
  const held = heldIn(question, heading);
  const names = question.terms.flatMap(({ role }, term) => (role === 'name' ? [held[term]] : []));
  return passages.length < SMALL_PAGE && names.length > 0 && names.every(Boolean) && fitOf(question, heading) > 0.6;
}

/** `followed` is how many links lie between the page that the user chose and this one. */
export function featuresOf(reading: Reading, followed: number): Features {
  const { survey, site } = reading;
  const { question, weights, title, passages } = survey;
  const size = passages.length;
  const { passage } = site;
  const { text, kind, block, section } = passage;
  const asksPast = ASKS_PAST.test(question.text);
  const versions = question.terms.some(({ key }) => VERSION.test(key));
  const wandered = Number(followed > 0) * Math.min(1, size / SMALL_PAGE);
  return {
    bias: -1,
    ...matchFeatures(reading),
    ...lackFeatures(reading),
    ...topicFeatures(reading),
    ...offerFeatures(reading),
    ...bindingFeatures(reading),
    ...placeFeatures(reading),
    ...phrasingFeatures(reading),
    historical: -Number(HISTORICAL.test(text) && !asksPast),
    changeLog: -Number(!asksPast && !versions && CHANGE_LOG.test([...section.above, section.topic].join(' '))),
    otherVersion: -Number(
      versions &&
        question.sort !== 'number' &&
        passage.words.some((word) => VERSION.test(word) && !question.match(word)),
    ),
    example: -Number(/\b(?:for (?:example|instance)|e\.g\.|this example)/i.test(text)),
    leadsOn: -Number(text.endsWith(':')),
    code: -Number(kind === 'code'),
    title: -Number(kind === 'title') / (reading.values?.length ? 2 : 1),
    asksThing: -Number(question.sort === 'thing'),
    asksOpenly: -Number(['any', 'place', 'means'].includes(question.sort)),
    atStart: Number(followed === 0 || isRecordAskedFor(reading)),
    unworded: -Number(kind === 'sentence' && !passage.label && /\S{25}|→/.test(text) && !/[.!]$/.test(text)),
    blurb: -Number(section.titled && block.links?.[0]?.text === section.topic && question.sort !== 'money'),
    peripheral: -Number(isPeripheral(block) || block.text.includes('©')),
    teaser: -Number(block.links?.some((link) => LEADS_TO_MORE.test(link.text)) ?? false),
    testimony: -Number([passage, ...neighboursOf(passage, 1)].some((each) => TESTIMONY.test(each.block.text))),
    exacting: Number(EXACTING.includes(question.sort)),
    // A link's caption names a thing as well as any text does.
    link: question.sort === 'thing' ? 0 : -linkShare(passage),
    late: -Math.log1p(isRow(block) || block.kind === 'item' || passage.label ? 0 : passage.depth) / 3,
    large: -Math.log1p(size / 20) / 4,
    wandered: -wandered,
    farAfield: -wandered * Math.min(1, followed / 8),
    pageFits: wandered * coverage(title, weights),
  };
}
