import type { View } from '@fastbrowse/core';
import { holdsSpan } from '@fastbrowse/read';
import { sum } from '../language/keys.ts';
import { routeOf } from '../lookup/route.ts';
import { type Features, featuresOf } from './features.ts';
import FITTED from './fitted.json' with { type: 'json' };
import { gistOf, offersTopic } from './offers.ts';
import type { Passage } from './passages.ts';
import { parseQuestion, type Question } from './question.ts';
import { closenessOf, readingsOn } from './readings.ts';
import { topicOf, type Wording, wordingOf } from './wording.ts';

/** A passage that could answer a question. */
export interface Candidate {
  question: Question;
  passage: Passage;
  /** What an answer from it would open with. */
  topic: string | undefined;
  /** Its first value of the expected sort. */
  value: string | undefined;
  /** What it would answer, in a word. */
  gist: string | undefined;
  features: Features;
}

export interface Answer extends Wording {
  candidate: Candidate;
  confidence: number;
}

/** A weight for each feature, and the least confidence that is an answer. */
export interface Scorer {
  weights: Record<string, number>;
  least: number;
}

const CONTENDERS = 3;
/** A passage with this share of a contender's chance is shown beside it. */
const RIVAL = 0.1;
const NEARLY = 0.1;

/** The passages of the page that could answer a question, each with its features. */
export function candidatesFor(text: string, view: Pick<View, 'task' | 'page' | 'history'>): Candidate[] {
  const question = parseQuestion(text, view.task);
  const readings = readingsOn(question, view.page);
  const all = readings.map(closenessOf);
  const top = Math.max(0, ...all);
  const crowd = all.filter((each) => each > top - NEARLY).length;
  const route = routeOf(view);
  return readings.map((reading, place) => {
    const { passage } = reading.site;
    const closeness = all[place] ?? 0;
    return {
      question,
      passage,
      topic: topicOf(question, passage),
      value: reading.values?.[0],
      gist: gistOf(reading),
      features: {
        ...featuresOf(reading, route.followed),
        isClosest: Number(closeness === top),
        crowded: -Math.log(crowd) / 2,
        noBetterThanBefore: -Number(route.closest > closeness - 0.005),
      },
    };
  });
}

/** The candidates with the chance that each is the answer, best first. They compete with each other, and with there being none. */
function rank(
  candidates: readonly Candidate[],
  weights: Scorer['weights'],
): { candidate: Candidate; chance: number }[] {
  const odds = candidates.map(({ features }) =>
    Math.exp(sum(Object.keys(features), (name) => (features[name] ?? 0) * (weights[name] ?? 0))),
  );
  const total = 1 + sum(odds, (each) => each);
  return candidates
    .map((candidate, place) => ({ candidate, chance: (odds[place] ?? 0) / total }))
    .sort((first, second) => second.chance - first.chance);
}

/** Whether to show one candidate, in these words, is to show another's answer too. */
function covers(shown: Candidate, wording: Wording, { question, passage, topic, gist }: Candidate): boolean {
  if (wording.shown.includes(passage)) return true;
  const named = offersTopic(question, passage);
  if (passage.section === shown.passage.section && wording.topic && (named || passage.kind === 'title')) return true;
  // A sentence that two entries share gives one answer, unless the entry is what is asked for.
  if (
    passage.text === shown.passage.text &&
    (topic === shown.topic || (passage.words.length > 6 && gist === shown.gist))
  )
    return true;
  return gist !== undefined && (gist === shown.gist || (gist.length > 2 && holdsSpan(shown.passage.text, gist)));
}

/** The likeliest answer, if it is likely enough. Candidates that it shows, or that say the same, pool their chances. */
export function chooseAnswer(
  candidates: readonly Candidate[],
  { weights, least }: Scorer = FITTED,
): Answer | undefined {
  const ranked = rank(candidates, weights);
  if (sum(ranked, ({ chance }) => chance) < least) return undefined;
  return ranked
    .slice(0, CONTENDERS)
    .map(({ candidate, chance }): Answer => {
      const { question, passage, value, features } = candidate;
      const rivals = ranked.filter((other) => other.chance >= chance * RIVAL).map((other) => other.candidate.passage);
      const exact = value !== undefined || (passage.kind === 'cell' && features.labelFit === 1);
      const wording = wordingOf(question, passage, rivals, exact);
      const pooled = sum(ranked, (other) => other.chance * Number(covers(candidate, wording, other.candidate)));
      return { ...wording, candidate, confidence: Math.min(1, pooled) };
    })
    .find(({ confidence }) => confidence >= least);
}
