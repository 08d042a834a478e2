import {
  type FastbrowseError,
  type Preview,
  printable,
  type RunResult,
  STATUS_OF_REASON,
  type Step,
  totalUsage,
} from '@fastbrowse/core';
import { cheapestOf, type DebugReport, type Progress, poolOf } from '../report.ts';
import { type Told, tellBuild, tellShortfall } from './answer.ts';
import { buildOf, type PcBuild } from './build.ts';
import { shortfallOf } from './shortfall.ts';

function deliveryOf(report: DebugReport, error: FastbrowseError | undefined): Told & { data: PcBuild | null } {
  const pool = poolOf(report);
  const parts = pool.filter(({ id }) => report.selection?.ids.includes(id));
  if (parts.length > 0) {
    const data = buildOf(report, parts);
    return { data, ...tellBuild(report, parts, data) };
  }
  // After a failure of any other kind, a list of parts could be taken for a recommendation.
  const fellShort = error?.code === shortfallOf(report)?.code;
  return { data: null, ...tellShortfall(report, fellShort ? cheapestOf(pool) : []) };
}

export function stepOf({ phase, message, ok, url, atMs }: Progress, decider: string): Step {
  return {
    operation: phase,
    target: null,
    argument: null,
    decidedBy: phase === 'rank' ? decider : 'code',
    confidence: null,
    outcome: ok ? 'done' : 'rejected',
    note: message,
    facts: [],
    url: url ?? '',
    atMs,
  };
}

function heldWritesOf({ reads }: DebugReport): Preview[] {
  return reads.flatMap(({ url, refused }) =>
    refused.map((request) => ({ operation: 'load', target: null, url, fields: [], request })),
  );
}

export function resultOf(report: DebugReport, error: FastbrowseError | undefined, totalMs: number): RunResult<PcBuild> {
  const { ranking, context, reads } = report;
  const decider = (ranking.baseline === null && context.judge) || 'baseline';
  const idle = { startMs: 0, actMs: 0, settleMs: 0, readMs: 0, verifyMs: 0 };
  return {
    status: error ? STATUS_OF_REASON[error.code] : 'complete',
    reason: error ? printable(error.message) : null,
    reasonCode: error?.code ?? null,
    ...deliveryOf(report, error),
    finalUrl: reads.at(-1)?.finalUrl ?? null,
    decider,
    pending: null,
    commits: [],
    heldWrites: heldWritesOf(report),
    downloads: [],
    steps: report.progress.map((progress) => stepOf(progress, decider)),
    usage: totalUsage(ranking.usage),
    timings: {
      totalMs,
      observeMs: reads.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0),
      decideMs: ranking.usage.reduce((sum, { ms }) => sum + ms, 0),
      ...idle,
    },
  };
}
