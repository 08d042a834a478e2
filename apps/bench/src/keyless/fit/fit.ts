import { type Candidate, chooseAnswer, type Scorer } from '@fastbrowse/local';

/** The candidates of one page, each marked by whether it would be a right answer. */
export type Sheet = (Candidate & { right: boolean })[];

/** A question with the pages that its lookup reads, in order. */
export interface Example {
  source: string;
  answerable: boolean;
  sheets: Sheet[];
}

export interface Tally {
  right: number;
  answerable: number;
  declined: number;
  unanswerable: number;
  wrong: number;
}

/** How hard each weight is pulled towards 1. */
const RIDGE = 0.3;
const ROUNDS = 120;
const MOMENTUM = 0.9;
/** The share of questions that may get a wrong answer. It is under the target, as an unseen site does worse. */
const MOST_WRONG = 0.015;
const THRESHOLDS = Array.from({ length: 12 }, (_, step) => (35 + 5 * step) / 100);

type Table = { row: number[]; right: boolean }[];

/** Adds the gradient of the log chance of a page's right candidates, or of no answer where it has none. */
function addSlope(table: Table, weights: number[], slope: number[]): void {
  const odds = table.map(({ row }) =>
    Math.exp(row.reduce((sum, each, place) => sum + each * (weights[place] ?? 0), 0)),
  );
  const all = odds.reduce((sum, each) => sum + each, 1);
  const wanted = odds.reduce((sum, each, place) => sum + (table[place]?.right ? each : 0), 0) || 1;
  for (const [at, { row, right }] of table.entries()) {
    const pull = (odds[at] ?? 0) * (Number(right) / wanted - 1 / all);
    if (Math.abs(pull) < 1e-5) continue;
    for (const [place, each] of row.entries()) slope[place] = (slope[place] ?? 0) + pull * each;
  }
}

/** A conditional logit with a ridge, by gradient ascent with momentum. No weight may turn against its feature. */
function fitWeights(examples: Example[]): Scorer['weights'] {
  const sheets = examples.flatMap((example) => example.sheets).filter((sheet) => sheet.length > 0);
  const names = Object.keys(sheets[0]?.[0]?.features ?? {});
  const tables = sheets.map((sheet) => sheet.map(({ features, right }) => ({ row: Object.values(features), right })));
  let weights = names.map(() => 1);
  let velocity = names.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const slope = weights.map((weight, place) => (names[place] === 'bias' ? 0 : RIDGE * (1 - weight)));
    for (const table of tables) addSlope(table, weights, slope);
    velocity = velocity.map((speed, place) => MOMENTUM * speed + (slope[place] ?? 0) / tables.length);
    weights = weights.map((weight, place) => Math.max(0, weight + (velocity[place] ?? 0)));
  }
  return Object.fromEntries(names.map((name, place) => [name, Number(weights[place]?.toFixed(2))]));
}

/** How the lookups would end: each with the first page that gives an answer. */
export function tally(examples: Example[], scorer: Scorer): Tally {
  const ends = examples.map(({ answerable, sheets }) => ({
    answerable,
    answer: sheets.map((sheet) => chooseAnswer(sheet, scorer)).find(Boolean),
  }));
  const count = (holds: (end: (typeof ends)[number]) => unknown): number => ends.filter(holds).length;
  return {
    right: count(({ answer }) => answer?.right),
    answerable: count(({ answerable }) => answerable),
    declined: count(({ answerable, answer }) => !answerable && !answer),
    unanswerable: count(({ answerable }) => !answerable),
    wrong: count(({ answer }) => answer && !answer.right),
  };
}

/** Fits the weights, then takes the lowest threshold that is safe on questions that the weights were not fitted on. */
export function fitScorer(examples: Example[], folds = 4): Scorer {
  const trials = Array.from({ length: folds }, (_, fold) => ({
    weights: fitWeights(examples.filter((_, place) => place % folds !== fold)),
    unseen: examples.filter((_, place) => place % folds === fold),
  }));
  const wrongAt = (least: number): number =>
    trials.reduce((all, { weights, unseen }) => all + tally(unseen, { weights, least }).wrong, 0);
  const least = THRESHOLDS.find((each) => wrongAt(each) < MOST_WRONG * examples.length) ?? 1;
  return { weights: fitWeights(examples), least };
}
