import type { Block, View } from '@fastbrowse/core';
import { priceIn } from '@fastbrowse/read';
import { sum } from '../language/keys.ts';
import { stepsOf } from '../policy/trail.ts';
import { addsTo, isEligible, isExcerpt } from './eligibility.ts';
import { spansOfSort } from './expectation.ts';
import { ASKS_HOW, type Features, featuresOf, fitOf, type Reading } from './features.ts';
import FITTED from './fitted.json' with { type: 'json' };
import { isRow, passagesOf } from './passages.ts';
import { parseQuestion } from './question.ts';
import { survey } from './survey.ts';
import { type Wording, wordCell, wordSentence } from './wording.ts';

/** A passage that could answer a question. */
export interface Candidate extends Wording {
  block: Block;
  leadIn: Block | undefined;
  /** The passage alone, and its first value of the expected sort. */
  text: string;
  value: string | undefined;
  features: Features;
}

/** A weight for each feature, and the least confidence that is an answer. */
export interface Scorer {
  weights: Record<string, number>;
  least: number;
}

const CONTENDERS = 3;
const LARGE_PAGE_BLOCKS = 100;

function wordingOf(reading: Reading, all: Reading[]): Wording {
  const {
    survey: { question },
    site: { block },
    passage,
    passages,
    values,
  } = reading;
  // A price that is struck out stands beside the one that holds.
  const price = question.sort === 'money' && !/\p{L}{4}/u.test(passage.text) && values?.[1] && priceIn(passage.text);
  if (price && passage.text.includes(price)) return { span: price };
  if (!isRow(block)) return wordSentence(block, passages, passage, question);
  const fit = fitOf(question, passage.label);
  // The cell that the question finds the row by is not what it asks for.
  const unnamed = all.filter((other) => other !== reading && fitOf(question, other.passage.text) === 0);
  const rivals = unnamed.filter((other) => fitOf(question, other.passage.label) >= fit);
  return wordCell(
    block,
    passage,
    rivals.length === 0 && (values !== undefined || (fit === 1 && passage.text.length < 60)),
  );
}

/** The passages of the page that could answer a question, each with its features. */
export function candidatesFor(text: string, view: Pick<View, 'task' | 'page' | 'history'>): Candidate[] {
  const question = parseQuestion(text, view.task);
  const surveyed = survey(question, view.page);
  const followed = stepsOf(view).some(({ mark }) => mark.step === 'follow');
  const wandered = followed ? Math.min(1, view.page.blocks.length / LARGE_PAGE_BLOCKS) : 0;
  return surveyed.sites
    .filter(({ block }) => !isExcerpt(block))
    .flatMap((site) => {
      const passages = passagesOf(site.block, site.leadIn);
      const readings = passages
        .map((passage): Reading => {
          const values = spansOfSort(passage.text, question.sort)?.filter((span) => addsTo(question, span));
          return { survey: surveyed, site, passage, passages, values, wandered };
        })
        .filter(isEligible);
      return readings.flatMap((reading) => {
        const wording = wordingOf(reading, readings);
        // The code that follows is the answer, and is shown with these words.
        if (site.introduces && wording.span.endsWith(':') && ASKS_HOW.test(text)) return [];
        const found = {
          block: site.block,
          leadIn: site.leadIn,
          text: reading.passage.text,
          value: reading.values?.[0],
        };
        return [{ ...wording, ...found, features: featuresOf(reading, wording) }];
      });
    });
}

/** The chance that each candidate is the answer. They compete with each other, and with there being none. */
function chancesOf(candidates: readonly Pick<Candidate, 'features'>[], weights: Scorer['weights']): number[] {
  const odds = candidates.map(({ features }) =>
    Math.exp(sum(Object.entries(features), ([name, amount]) => amount * (weights[name] ?? 0))),
  );
  const total = 1 + sum(odds, (each) => each);
  return odds.map((each) => each / total);
}

/** Whether to show one candidate is to show the other's answer too. */
function covers(shown: Candidate, { block, text, span, topic, value }: Candidate): boolean {
  return (
    (text === shown.text && topic === shown.topic) ||
    (block === shown.block &&
      (shown.span.includes(text) || (shown.span === shown.text && span.includes(shown.text)))) ||
    (shown.features.offersTopic === 1 && topic !== undefined && topic === shown.topic) ||
    (value !== undefined && value === shown.value)
  );
}

/** The likeliest answer, if it is likely enough. Candidates that say the same pool their chances. */
export function chooseAnswer<T extends Candidate>(
  candidates: readonly T[],
  { weights, least }: Scorer = FITTED,
): (T & { confidence: number }) | undefined {
  const chances = chancesOf(candidates, weights);
  const ranked = candidates
    .map((candidate, place) => ({ candidate, chance: chances[place] ?? 0 }))
    .sort((first, second) => second.chance - first.chance);
  const pooled = ranked.slice(0, CONTENDERS).map(({ candidate }) => ({
    ...candidate,
    confidence: Math.min(
      1,
      sum(ranked, (other) => other.chance * Number(covers(candidate, other.candidate))),
    ),
  }));
  return pooled.find(({ confidence }) => confidence >= least);
}
