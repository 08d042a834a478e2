import type { Answer } from '@fastbrowse/core';
import type { Picked } from './answerer.ts';
import type { JevQuestion } from './jev-request.ts';
import type { Random } from './random.ts';

/** `wrong` is a confident mistake. `unsure` keeps the pick, with a probability that no threshold should trust. */
export type Slip = 'wrong' | 'unsure';

/** How often a Choice is a near tie in which rounding puts another option ahead of the pick. */
const NEAR_TIE_RATE = 0.02;
const RIVALS = 4;

const round = (value: number): number => Math.round(value * 100) / 100;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Dresses a pick as Jev would: two decimals, never quite certain, and keys in no fixed order. */
export function jevAnswer(question: JevQuestion, pick: Picked | undefined, random: Random, slip?: Slip): Answer {
  if (question.type === 'noul') {
    if (typeof pick !== 'boolean') throw new Error(`a noul takes true or false, not ${pick}`);
    return { type: 'noul', noul: round(noulOf(slip === 'wrong' ? !pick : pick, random, slip)) };
  }
  const keys = Object.keys(question.criteria);
  const right = keys.indexOf(String(pick));
  if (right < 0) throw new Error(`${pick} is not one of the options`);
  // Jev's mistakes lean to the first option.
  const chosen = slip === 'wrong' ? Number(right === 0) : right;
  const shares = distribution(keys.length, chosen, random, slip);
  const entries = keys.map((key, index): [string, number] => [key, round(shares[index] ?? 0)]);
  const probabilities = Object.fromEntries(random() < 0.5 ? entries : entries.reverse());
  if (question.type === 'choice') {
    const confidence = round(Math.max(0, Math.max(...shares) - 1 / keys.length) / (1 - 1 / keys.length));
    return { type: 'choice', choice: keys[chosen] ?? '', probabilities, confidence };
  }
  const score = round(sum(shares.map((share, level) => share * level)));
  const legend = { legend: { ...question.criteria } };
  return { type: 'score', score, probabilities, confidence: round(scoreConfidence(shares, chosen)), ...legend };
}

function noulOf(yes: boolean, random: Random, slip?: Slip): number {
  if (slip === 'unsure') return 0.25 + 0.15 * random();
  return yes ? 0.75 + 0.24 * random() : 0.04 * random();
}

function distribution(size: number, chosen: number, random: Random, slip?: Slip): number[] {
  const shares = new Array<number>(size).fill(0);
  const rivals = Array.from({ length: Math.min(RIVALS, size - 1) }, (_, step) => (chosen + 1 + step) % size);
  const tied = slip !== 'unsure' && random() < NEAR_TIE_RATE;
  if (tied) {
    // 0.49 against 0.50 once rounded; what is left goes to a third option, or is lost to rounding.
    for (const [place, share] of [0.4951, 0.01].entries()) {
      const rival = rivals[place];
      if (rival !== undefined) shares[rival] = share;
    }
    shares[chosen] = 0.4949;
    return shares;
  }
  const top = slip === 'unsure' ? 1 / (rivals.length + 1) + 0.02 : 0.7 + 0.3 * random();
  const weights = rivals.map(() => (slip === 'unsure' ? 1 : 0.05 + random()));
  for (const [place, rival] of rivals.entries()) shares[rival] = ((1 - top) * (weights[place] ?? 0)) / sum(weights);
  shares[chosen] = top;
  return shares;
}

function scoreConfidence(shares: number[], likeliest: number): number {
  const middle = (shares.length - 1) / 2;
  const evenSpread = sum(shares.map((_, level) => Math.abs(level - middle))) / shares.length;
  return Math.max(0, 1 - sum(shares.map((share, level) => share * Math.abs(level - likeliest))) / evenSpread);
}
