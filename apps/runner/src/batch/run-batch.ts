import { printable } from '@fastbrowse/core';
import type { Dispatcher } from './dispatch.ts';
import type { Output } from './output.ts';
import type { ProgressFile } from './progress-file.ts';
import { failure, type Outcome, type Row, type RowResult, rowResultOf } from './row.ts';
import { Tally } from './tally.ts';

export interface Batch {
  rows: Row[];
  /** Those of `rows` that are still to run. */
  open: Row[];
  progress: ProgressFile;
  output: Output;
  dispatcher: Dispatcher;
  family: string | undefined;
  signal: AbortSignal;
}

/** Gives the output every row's result once, earlier ones first, and resolves with the exit code. */
export async function runBatch({ rows, open, progress, output, dispatcher, family, signal }: Batch): Promise<number> {
  const tally = new Tally(rows.length);
  const opened = new Set(open);
  const unfinished = new Set(open);

  async function* results(each?: (result: RowResult) => void): AsyncIterable<RowResult> {
    for (const row of rows.filter((candidate) => !unfinished.has(candidate))) {
      const kept = await progress.outcomeOf(row.key);
      const outcome = kept ?? failure('invalid_input', row.problem ?? '');
      const result = rowResultOf(row, outcome, kept !== undefined && !opened.has(row));
      each?.(result);
      yield result;
    }
  }
  async function finish(row: Row, outcome: Outcome): Promise<void> {
    await progress.record({ type: 'finished', key: row.key, row: row.number, outcome });
    unfinished.delete(row);
    const result = rowResultOf(row, outcome, false);
    tally.count(result, false);
    tally.hideBar();
    await output.add(result);
    tally.showBar();
  }
  function note(line: string): void {
    tally.note(line);
    tally.showBar();
  }

  const earlier = rows.filter((row) => row.problem === undefined && !opened.has(row)).length;
  if (earlier > 0) {
    tally.note(
      `${earlier} of ${rows.length} results come from ${printable(progress.path)}. --restart runs every row again.`,
    );
  }
  await output.begin(results((result) => tally.count(result, true)));
  try {
    tally.showBar();
    if (open.length > 0) await dispatcher({ rows: open, progress, family, signal, finish, note });
  } finally {
    tally.summarize();
  }
  await output.end?.(results());
  return tally.exitCode();
}
