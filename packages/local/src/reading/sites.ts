import { isPeripheral } from '../policy/situation.ts';
import { coverage, type Held, heldIn, strongest } from './held.ts';
import { isRecord, isRow, neighboursOf, type Passage } from './passages.ts';
import type { Survey } from './survey.ts';

/** A passage, and how well a question's terms are held at each distance from it. */
export interface Site {
  passage: Passage;
  /** In it and its label. For a cell, in the values of its row too. */
  own: Held;
  topic: Held;
  /** In the passages next to it. For a cell, in the headers of its row. */
  beside: Held;
  /** In the passages near it in its block, and in those that open its section. */
  paragraph: Held;
  entry: Held;
  /** In the headings further out, and in the page's title. */
  above: Held;
  /** In any of these, in the passages near it, or in those that open its section. */
  scope: Held;
}

const SHORTLIST = 90;
/** On a page of fewer passages, even one with none of the question's words may have the sort of answer. */
const SMALL_PAGE = 300;
const REACH = 5;
const OPENING = 3;

/** A name in another column's header picks that column, so only other words count. */
function inHeaders({ question }: Survey, { block }: Passage): Held {
  const held = heldIn(question, block.cells?.map(({ header }) => header).join(' ') ?? '');
  return held.map((like, term) => like * Number(question.terms[term]?.role !== 'name'));
}

function ownOf({ found, inValues }: Survey, passage: Passage, none: Held): Held {
  const own = found.get(passage) ?? none;
  return isRow(passage.block) ? strongest(own, inValues(passage.block)) : own;
}

function siteOf(survey: Survey, passage: Passage, none: Held): Site {
  const { block, section } = passage;
  const row = isRow(block);
  const inAny = (others: Passage[]): Held => strongest(none, ...others.map((other) => survey.found.get(other)));
  const near = neighboursOf(passage, REACH).filter((other) => !row || other.block !== block);
  const opening = section.passages.slice(0, OPENING).filter((other) => !isRecord(other));
  const own = ownOf(survey, passage, none);
  const topic = survey.inTopic(section);
  const beside = row ? inHeaders(survey, passage) : inAny(neighboursOf(passage, 1));
  const above = strongest(survey.above(section), row ? survey.theme : undefined);
  return {
    passage,
    own,
    topic,
    beside,
    above,
    paragraph: inAny(near.filter((other) => other.block === block)),
    entry: inAny(opening),
    scope: strongest(own, topic, beside, above, inAny([...near, ...opening])),
  };
}

/** A quick guess at how much of the question stands in and around a passage. */
function promiseOf(survey: Survey, passage: Passage, none: Held): number {
  const { found, weights } = survey;
  const { block, section, place } = passage;
  const own = ownOf(survey, passage, none);
  const close = strongest(own, survey.inTopic(section));
  const near = [0, place - 2, place - 1, place + 1].map((at) => found.get(section.passages[at] ?? passage));
  const wide = strongest(close, survey.above(section), ...near);
  return (
    coverage(own, weights) / 4 + coverage(close, weights) + coverage(wide, weights) - Number(isPeripheral(block)) / 2
  );
}

/** The passages that hold the most of a question, in and around them, best first. */
export function sitesIn(survey: Survey): Site[] {
  const { passages, found, weights, inTopic, echoes } = survey;
  const none = weights.map(() => 0);
  const matched = new Set([...found.keys()].map(({ section }) => section));
  return passages
    .filter(({ section }) => passages.length < SMALL_PAGE || matched.has(section) || inTopic(section).some(Boolean))
    .map((passage) => ({ passage, promise: promiseOf(survey, passage, none) }))
    .sort((first, second) => second.promise - first.promise)
    .slice(0, SHORTLIST)
    .filter(({ passage }) => !echoes(passage))
    .map(({ passage }) => siteOf(survey, passage, none));
}
