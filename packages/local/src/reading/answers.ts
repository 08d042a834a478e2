import { holdsSpan } from '@fastbrowse/read';
import { best, sum } from '../language/keys.ts';
import type { Candidate } from './candidates.ts';
import type { Features } from './features.ts';
import FITTED from './fitted.json' with { type: 'json' };
import { offersTopic } from './offers.ts';
import { isRow } from './passages.ts';
import { type Wording, wordingOf } from './wording.ts';

/** The likeliest thing to say about a page. */
export interface Draft extends Wording {
  candidate: Candidate;
  /** What speaks for it as a whole. */
  features: Features;
}

export interface Answer extends Draft {
  confidence: number;
}

export interface Scorer {
  /** A weight for each feature of a passage, and for each of a draft. */
  weights: Features;
  trust: Features;
  /** The least confidence that is an answer. */
  least: number;
}

interface Ranked {
  candidate: Candidate;
  chance: number;
}

/** The features of a passage that also say how far its answer can be trusted. */
const TELLING = [
  'wandered',
  'noBetterThanBefore',
  'pointedAt',
  'pageFits',
  'inScope',
  'inText',
  'topicFit',
  'pairs',
  'atStart',
  'asksThing',
  'relevance',
];
const CONTENDERS = 3;
/** A passage with this share of a contender's chance is shown beside it. */
const RIVAL = 0.05;
const HOPELESS = 0.1;

export function logitOf(features: Features, weights: Features): number {
  return sum(Object.keys(features), (name) => (features[name] ?? 0) * (weights[name] ?? 0));
}

function logOdds(chance: number): number {
  return Math.log((chance + 0.01) / (1.01 - chance));
}

/** The chance that each candidate is the answer, best first. They compete with each other, and with there being none. */
function rank(candidates: readonly Candidate[], weights: Features): Ranked[] {
  const odds = candidates.map(({ features }) => Math.exp(logitOf(features, weights)));
  const total = 1 + sum(odds, (each) => each);
  return candidates
    .map((candidate, place) => ({ candidate, chance: (odds[place] ?? 0) / total }))
    .sort((first, second) => second.chance - first.chance);
}

/** Whether to show one candidate, in these words, is to show another's answer too. */
function covers(shown: Candidate, wording: Wording, { question, passage, topic, gist, features }: Candidate): boolean {
  if (wording.shown.includes(passage)) return true;
  const sameEntry = passage.section === shown.passage.section && wording.topic !== undefined;
  if (sameEntry && (passage.kind === 'title' || offersTopic(question, passage))) return true;
  // A sentence that two entries share gives one answer, unless the entry is what is asked for.
  const repeated = passage.words.length > 6 && gist === shown.gist;
  if (passage.text === shown.passage.text && (topic === shown.topic || repeated)) return true;
  if (question.sort === 'expansion') return Boolean(features.expands && shown.features.expands);
  return (
    gist !== undefined &&
    (gist === shown.gist || (gist.length > 2 && holdsSpan(`${wording.topic ?? ''} ${shown.passage.text}`, gist)))
  );
}

/** A candidate in words, with the pooled chance of all that those words show or repeat. */
function worded({ candidate, chance }: Ranked, ranked: Ranked[]): Wording & Ranked {
  // A cell whose header fits the question better than the others' stands alone.
  const labelFit = (each: Candidate): number => (isRow(each.passage.block) ? (each.features.labelFit ?? 0) : 0);
  const rivals = ranked
    .filter((other) => other.chance >= chance * RIVAL && labelFit(other.candidate) >= labelFit(candidate))
    .filter(({ candidate: { features, value } }) => features.inText || value)
    .map((other) => other.candidate.passage);
  const wording = wordingOf(candidate, rivals);
  const pooled = sum(ranked, (other) => other.chance * Number(covers(candidate, wording, other.candidate)));
  return { ...wording, candidate, chance: pooled };
}

export function draftFrom(candidates: readonly Candidate[], weights: Features): Draft | undefined {
  const ranked = rank(candidates, weights);
  const any = sum(ranked, ({ chance }) => chance);
  const first = ranked[0]?.candidate.passage.block;
  // A lesser cell of the first's row would win only by showing the whole row.
  const contenders = ranked
    .slice(0, any < HOPELESS ? 0 : CONTENDERS)
    .filter(({ candidate: { passage } }, place) => place === 0 || passage.block !== first || !isRow(first))
    .map((each) => worded(each, ranked));
  // Of two that show the same, the likelier by itself leads.
  const found = best(contenders, ({ chance }) => Math.round(chance * 100));
  if (!found) return undefined;
  const { chance, ...draft } = found;
  const own = draft.candidate.features;
  return {
    ...draft,
    features: {
      bias: -1,
      chance: logOdds(chance),
      ...Object.fromEntries(TELLING.filter((name) => name in own).map((name) => [name, own[name]])),
    },
  };
}

/** The likeliest answer, however unlikely. */
export function likeliestAnswer(
  candidates: readonly Candidate[],
  { weights, trust }: Scorer = FITTED,
): Answer | undefined {
  const draft = draftFrom(candidates, weights);
  return draft && { ...draft, confidence: 1 / (1 + Math.exp(-logitOf(draft.features, trust))) };
}

/** The likeliest answer, if it is likely enough. */
export function chooseAnswer(candidates: readonly Candidate[], scorer: Scorer = FITTED): Answer | undefined {
  const answer = likeliestAnswer(candidates, scorer);
  return answer && answer.confidence >= scorer.least ? answer : undefined;
}
