import { chooseAnswer, draftFrom, type Scorer } from '@fastbrowse/local';
import { fitLogit, type Trial } from './logit.ts';
import type { Ending, Example, Sheet } from './replay.ts';

type Weights = Scorer['weights'];

/** The questions of one source, with weights that were fitted on the others. */
export interface Fold {
  name: string;
  examples: Example[];
  weights: Weights;
}

export interface Tally {
  right: number;
  answerable: number;
  declined: number;
  unanswerable: number;
  wrong: number;
}

/** A page that comes after the answer is read only when that was passed over. */
const AFTER_ANSWER = 0.3;
/** The share of questions that may get a wrong answer. It is under the target, as the rules were made with these in sight. */
const MOST_WRONG = 0.015;
const THRESHOLDS = Array.from({ length: 26 }, (_, step) => (70 + step) / 100);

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

/** How a lookup would end: on the first page that gives an answer, if any does. */
async function endOf(sheets: Sheet[], scorer: Scorer): Promise<Ending | undefined> {
  for (const { ending, candidates, end } of sheets) {
    const chosen = chooseAnswer(candidates, scorer);
    const reached = ending ?? (chosen && (await end(chosen)));
    if (reached) return reached;
  }
  return undefined;
}

export async function tally(examples: Example[], scorer: Scorer): Promise<Tally> {
  const total = { right: 0, answerable: 0, declined: 0, unanswerable: 0, wrong: 0 };
  for (const { answerable, sheets } of examples) {
    const ending = await endOf(sheets, scorer);
    total[answerable ? 'answerable' : 'unanswerable']++;
    if (ending === 'right' || ending === 'wrong') total[ending]++;
    else if (!answerable) total.declined++;
  }
  return total;
}

/** The lowest threshold at which few of the folds' questions get a wrong answer. */
export async function fitThreshold(folds: Fold[], trust: Weights): Promise<number> {
  const asked = folds.flatMap(({ examples }) => examples).length;
  for (const least of THRESHOLDS) {
    const tallies = await Promise.all(folds.map(({ examples, weights }) => tally(examples, { weights, trust, least })));
    if (tallies.reduce((all, { wrong }) => all + wrong, 0) < MOST_WRONG * asked) return least;
  }
  return 1;
}
