import { draftFrom, type Scorer } from '@fastbrowse/local';
import { fitLogit, type Trial } from './logit.ts';
import type { Example, Sheet } from './replay.ts';
import { groupOf } from './run.ts';
import { type Course, courseOf, thresholdOf } from './tally.ts';

type Weights = Scorer['weights'];

/** The questions of one source, with weights that were fitted on the others. */
export interface Fold {
  examples: Example[];
  weights: Weights;
}

export interface Fit {
  scorer: Scorer;
  folds: Fold[];
  /** How each question fares under weights that have not seen its source. */
  courses: Course[];
}

/** A page that comes after the answer is read only when that was passed over. */
const AFTER_ANSWER = 0.3;

/** A trial for each page of a lookup, from the alternatives that it offers. */
function trialsOf({ sheets }: Example, alternativesOn: (sheet: Sheet) => Trial['alternatives']): Trial[] {
  const answered = sheets.findIndex(({ candidates }) => candidates.some(({ right }) => right));
  return sheets.map((sheet, place) => ({
    alternatives: alternativesOn(sheet),
    weight: answered >= 0 && place > answered ? AFTER_ANSWER : 1,
  }));
}

/** The weights that rank passages. */
export function fitWeights(examples: Example[], guess: Weights = { bias: 5 }): Weights {
  return fitLogit(
    examples.flatMap((example) => trialsOf(example, ({ candidates }) => candidates)),
    guess,
  );
}

/** The weights that say how far a page's best answer can be trusted, from answers on sources that the ranking has not seen. */
export function fitTrust(folds: Fold[]): Weights {
  const trials = folds.flatMap(({ examples, weights }) =>
    examples.flatMap((example) =>
      trialsOf(example, ({ candidates, holds }) => {
        const draft = draftFrom(candidates, weights);
        return draft ? [{ features: draft.features, right: holds(draft) }] : [];
      }),
    ),
  );
  return fitLogit(trials, {});
}

/** Fits the ranking, then the trust, then the threshold. */
export async function fitScorer(all: Example[]): Promise<Fit> {
  const weights = fitWeights(all);
  const folds = [...new Set(all.map(({ source }) => source))].map((name) => ({
    examples: all.filter(({ source }) => source === name),
    weights: fitWeights(
      all.filter(({ source }) => source !== name),
      weights,
    ),
  }));
  const trust = fitTrust(folds);
  const courses = await Promise.all(
    folds.flatMap((fold) => fold.examples.map((example) => courseOf(example, { weights: fold.weights, trust }))),
  );
  // One group has too few wrong answers to set it. The single pages hardly have any, and would only lower it.
  const least = thresholdOf(courses.filter(({ source }) => groupOf(source) !== 'pages'));
  return { scorer: { weights, trust, least }, folds, courses };
}
