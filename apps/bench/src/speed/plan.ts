import { clip, messageOf, squash } from '@fastbrowse/core';
import type { Figures, Latency } from './figures.ts';

/** What to measure, and where the parts put what they find. */
export interface Plan {
  executable: string;
  latency: Latency;
  seed: number;
  /** Multiplies each part's own number of rounds. */
  rounds: number;
  /** Every arm does every task that it can, at both latencies. */
  full: boolean;
  peers: boolean;
  /** Only the tasks whose id holds this text. */
  task: string;
  figures: Figures;
}

/** The arms in another order each turn, so that none always goes first. */
export function rotated<T>(arms: readonly T[], turn: number): T[] {
  return [...arms.slice(turn % arms.length), ...arms.slice(0, turn % arms.length)];
}

export function noteProblem({ figures }: Plan, what: string, error: unknown): void {
  const problem = `${what}: ${clip(squash(messageOf(error)), 300)}`;
  console.error(problem);
  figures.problems.push(problem);
}
