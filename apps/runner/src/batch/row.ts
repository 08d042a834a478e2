import { type Preview, type ReasonCode, type RunResult, resultSchema, STATUS_OF_REASON } from '@fastbrowse/core';
import { z } from 'zod';

/** What one row asks for. */
export interface Errand {
  task: string;
  start?: string;
  inputs: Record<string, string>;
}

export interface Row extends Errand {
  /** Counts from 1, leaving out titles, the header and empty rows. */
  number: number;
  /** Stays the same when the row moves within its file. */
  key: string;
  /** Why the row cannot be run. */
  problem?: string;
}

/** A run's result, and whether running it again might repeat a commit. */
export const outcomeSchema = resultSchema.extend({ mayHaveCommitted: z.boolean() });
export type Outcome = RunResult & { mayHaveCommitted: boolean };

/** One line of a batch's output. */
export type RowResult = { row: number; needsCheck: boolean; resumed: boolean } & Errand & Outcome;

export function needsCheck({ status, mayHaveCommitted }: Pick<Outcome, 'status' | 'mayHaveCommitted'>): boolean {
  return mayHaveCommitted && status !== 'complete';
}

export function rowResultOf({ number, task, start, inputs }: Row, outcome: Outcome, resumed: boolean): RowResult {
  return { row: number, task, start, inputs, ...outcome, needsCheck: needsCheck(outcome), resumed };
}

/** The outcome of a row that has no run to show. */
export function failure(reasonCode: ReasonCode, reason: string): Outcome {
  return {
    status: STATUS_OF_REASON[reasonCode],
    reason,
    reasonCode,
    answer: null,
    data: null,
    finalUrl: null,
    decider: 'none',
    pending: null,
    commits: [],
    heldWrites: [],
    downloads: [],
    citations: [],
    steps: [],
    usage: { modelCalls: 0, bytesSent: 0, inputTokens: 0, outputTokens: 0, dollars: 0, estimated: false },
    timings: { totalMs: 0, startMs: 0, observeMs: 0, decideMs: 0, actMs: 0, settleMs: 0, readMs: 0, verifyMs: 0 },
    mayHaveCommitted: false,
  };
}

/** The outcome of a row whose run was lost when it may have committed. `preview` is what it was about to do. */
export function cutShort(preview: Preview | undefined): Outcome {
  const what = preview
    ? `was cut short at or after ${preview.operation} on ${preview.target ?? 'the page'}`
    : 'was lost by the queue';
  const outcome = failure(
    'commit_unknown',
    `The row ${what}, so it may have committed, and was not run again. Check the site.`,
  );
  return {
    ...outcome,
    commits: preview ? [{ ...preview, outcome: 'unknown' }] : [],
    usage: { ...outcome.usage, inputTokens: null, outputTokens: null, dollars: null },
    mayHaveCommitted: true,
  };
}
