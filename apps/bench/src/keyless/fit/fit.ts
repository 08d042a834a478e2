import { chooseAnswer, type Scorer } from '@fastbrowse/local';
import { fitLogit, type Trial } from './logit.ts';
import type { Ending, Example, Sheet } from './replay.ts';

export interface Tally {
  right: number;
  answerable: number;
  declined: number;
  unanswerable: number;
  wrong: number;
}

/** A page that comes after the answer is read only when that was passed over. */
const AFTER_ANSWER = 0.3;
const PRIOR = 0.5;
/** The share of questions that may get a wrong answer. It is under the target, as the rules were made with these in sight. */
const MOST_WRONG = 0.014;
const THRESHOLDS = Array.from({ length: 20 }, (_, step) => (56 + 2 * step) / 100);

function trialsOf({ sheets }: Example): Trial[] {
  const answered = sheets.findIndex(({ candidates }) => candidates.some(({ right }) => right));
  return sheets
    .map(({ candidates }, place) => ({
      rows: candidates.map(({ features }) => Float64Array.from(Object.values(features))),
      right: candidates.map(({ right }) => right),
      weight: answered >= 0 && place > answered ? AFTER_ANSWER : 1,
    }))
    .filter(({ rows }) => rows.length > 0);
}

export function fitWeights(examples: Example[], guess: Scorer['weights'] = { bias: 5 }): Scorer['weights'] {
  const first = examples.flatMap(({ sheets }) => sheets).find(({ candidates }) => candidates.length > 0);
  const names = Object.keys(first?.candidates[0]?.features ?? {});
  const start = names.map((name) => guess[name] ?? 0);
  const weights = fitLogit(examples.flatMap(trialsOf), start, PRIOR);
  return Object.fromEntries(names.map((name, place) => [name, weights[place] ?? 0]));
}

/** How a lookup would end: on the first page that gives an answer, if any does. */
export async function endOf(sheets: Sheet[], scorer: Scorer): Promise<Ending | undefined> {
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

/** The lowest threshold at which few questions get a wrong answer, each source being scored by weights fitted on the others. */
export async function fitThreshold(trials: { examples: Example[]; weights: Scorer['weights'] }[]): Promise<number> {
  const asked = trials.flatMap(({ examples }) => examples).length;
  for (const least of THRESHOLDS) {
    const tallies = await Promise.all(trials.map(({ examples, weights }) => tally(examples, { weights, least })));
    if (tallies.reduce((all, { wrong }) => all + wrong, 0) < MOST_WRONG * asked) return least;
  }
  return 1;
}
