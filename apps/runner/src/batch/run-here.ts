import type { RunOptions } from '@fastbrowse/agent';
import pLimit from 'p-limit';
import { requireBoundSecrets } from '../run/ceilings.ts';
import type { Dispatch, Dispatcher } from './dispatch.ts';
import { type BatchFlags, DEFAULT_CONCURRENCY } from './flags.ts';
import type { Row } from './row.ts';
import { RowRunner } from './row-runner.ts';

async function runAll(runner: RowRunner, concurrency: number, dispatch: Dispatch): Promise<void> {
  const { rows, progress, family, signal, finish } = dispatch;
  const failed = new AbortController();
  const runRow = async (row: Row): Promise<void> => {
    if (signal.aborted || failed.signal.aborted) return;
    const { number, key, task, start, inputs } = row;
    try {
      const outcome = await runner.run(
        {
          task,
          start,
          inputs,
          family,
          beforeCommit: (preview) => progress.record({ type: 'committing', key, row: number, preview }),
        },
        signal,
      );
      await finish(row, outcome);
    } catch (error) {
      // Rows that are under way may end in peace.
      if (!signal.aborted) failed.abort(error);
    }
  };
  await pLimit(concurrency).map(rows, runRow);
  failed.signal.throwIfAborted();
}

export function runHere(flags: BatchFlags, options: RunOptions, starts: string[]): Dispatcher {
  const origins = new Set(starts.map((start) => new URL(start).origin));
  // A secret without an origin is bound to its run's start, so one stray row would take it to another site.
  if (origins.size > 1) requireBoundSecrets(options);
  return async (dispatch) => {
    const runner = new RowRunner(flags, options);
    try {
      await runAll(runner, flags.concurrency ?? DEFAULT_CONCURRENCY, dispatch);
    } finally {
      await runner.close();
    }
  };
}
