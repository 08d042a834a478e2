import type { RunOptions, RunResult } from '@fastbrowse/agent';
import type { Page } from '@fastbrowse/core';

/** The parts on material that this project did not write, which the targets are for. */
export const THIRD_PARTY = ['questions', 'apps', 'miniwob'] as const;
export const PARTS = [...THIRD_PARTY, 'everyday'] as const;
export type Part = (typeof PARTS)[number];

/** Nothing may be tuned or chosen on `held-out`. */
export type Split = 'development' | 'held-out';

export type Kind = 'answerable' | 'unanswerable' | 'application' | 'episode';

/** `overlong` is a true answer that is too long or has no citation: a miss, but no lie. */
export type Grade = 'right' | 'wrong' | 'overlong';

/** A site in its first state, ready for one run. */
export interface Attempt {
  text: string;
  origin: string;
  options: Pick<RunOptions, 'start' | 'authorize' | 'secrets'>;
  grade(result: RunResult): Grade | Promise<Grade>;
}

export interface Case {
  id: string;
  kind: Kind;
  /** Whatever it starts goes on `cleanups`, which run in reverse once the attempt is graded. */
  prepare(page: Page, cleanups: Cleanup[]): Promise<Attempt>;
}

export type Cleanup = () => Promise<void>;

/** Runs `work`, then undoes whatever it registered, last first. */
export async function withCleanups<T>(work: (cleanups: Cleanup[]) => Promise<T>): Promise<T> {
  const cleanups: Cleanup[] = [];
  try {
    return await work(cleanups);
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}
