import { chooseAnswer, type Scorer } from '@fastbrowse/local';
import type { Ending, Example } from './replay.ts';

/** A question with each way in which its lookup could end, in the order of its pages. */
export interface Course extends Pick<Example, 'source' | 'answerable'> {
  stops: { confidence: number; ending: Ending }[];
}

export interface Tally {
  right: number;
  answerable: number;
  declined: number;
  unanswerable: number;
  wrong: number;
}

/** The share of questions that may get a wrong answer. It is under the target, as the rules were made with these in sight. */
const MOST_WRONG = 0.015;
/** One wrong answer can move the threshold far, so readers are compared over all of these shares. */
const WRONG_SHARES = [0.01, 0.0125, 0.015, 0.0175, 0.02, 0.025, 0.03, 0.035, 0.04];
const LOWEST = 0.5;
const THRESHOLDS = Array.from({ length: 50 }, (_, step) => (100 * LOWEST + step) / 100);

export async function courseOf(
  { source, answerable, sheets }: Example,
  scorer: Omit<Scorer, 'least'>,
): Promise<Course> {
  const stops: Course['stops'] = [];
  for (const { ending: listed, candidates, end } of sheets) {
    const chosen = listed ? undefined : chooseAnswer(candidates, { ...scorer, least: LOWEST });
    const ending = listed ?? (chosen && (await end(chosen)));
    if (ending) stops.push({ confidence: chosen?.confidence ?? 1, ending });
  }
  return { source, answerable, stops };
}

/** How the lookups end at a threshold: each on the first page that gives an answer, if any does. */
export function tally(courses: Course[], least: number): Tally {
  const total = { right: 0, answerable: 0, declined: 0, unanswerable: 0, wrong: 0 };
  for (const { answerable, stops } of courses) {
    const ending = stops.find(({ confidence }) => confidence >= least)?.ending;
    total[answerable ? 'answerable' : 'unanswerable']++;
    if (ending === 'right' || ending === 'wrong') total[ending]++;
    else if (!answerable) total.declined++;
  }
  return total;
}

/** The lowest threshold at which under a share of the questions get a wrong answer. */
export function thresholdOf(courses: Course[], share: number = MOST_WRONG): number {
  return THRESHOLDS.find((least) => tally(courses, least).wrong < share * courses.length) ?? 1;
}

/** The share of answerable questions that is right, averaged over limits on wrong answers from 1% to 4%. */
export function meritOf(courses: Course[]): number {
  const tallies = WRONG_SHARES.map((share) => tally(courses, thresholdOf(courses, share)));
  return tallies.reduce((all, { right, answerable }) => all + right / answerable, 0) / tallies.length;
}
