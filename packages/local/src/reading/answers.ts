import type { PageView, View } from '@fastbrowse/core';
import { holdsSpan } from '@fastbrowse/read';
import { sum } from '../language/keys.ts';
import { routeOf } from '../lookup/route.ts';
import { isEligible } from './eligibility.ts';
import { type Features, featuresOf, type Reading } from './features.ts';
import FITTED from './fitted.json' with { type: 'json' };
import { gistOf, offersTopic, valuesIn } from './offers.ts';
import type { Passage } from './passages.ts';
import { coverage, parseQuestion, type Question, strongest } from './question.ts';
import { survey } from './survey.ts';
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

const MAX_CANDIDATES = 30;
const CONTENDERS = 3;
/** A passage with this share of a contender's chance is shown beside it. */
const RIVAL = 0.1;
const NEARLY = 0.1;

/** The reader and the decider look at the same page in turn. */
let latest: { question: Question; blocks: PageView['blocks']; readings: Reading[] } | undefined;

function readingsOn(question: Question, page: PageView): Reading[] {
  if (latest?.question === question && latest.blocks === page.blocks) return latest.readings;
  const { survey: surveyed, sites } = survey(question, page);
  const readings: Reading[] = [];
  for (const site of sites) {
    const reading = { survey: surveyed, site, values: valuesIn(question, site.passage) };
    if (isEligible(reading) && readings.push(reading) === MAX_CANDIDATES) break;
  }
  latest = { question, blocks: page.blocks, readings };
  return readings;
}

/** How much of the question a passage holds, as far as can be said without weights. */
function closenessOf({ survey: { weights }, site: { own, topic, above, scope } }: Reading): number {
  return (coverage(strongest(own, topic, above), weights) + coverage(scope, weights)) / 2;
}

/** How near a page comes to answering. A lookup notes it, so that a later page that does no better is trusted less. */
export function closenessOn(question: Question, page: PageView): number {
  return Math.max(0, ...readingsOn(question, page).map(closenessOf));
}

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
        worseThanBefore: -3 * Math.max(0, route.closest - closeness),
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
