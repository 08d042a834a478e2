import { usageError } from '../exit-code.ts';
import type { ProgressFile, RowState } from './progress-file.ts';
import { cutShort, type Row } from './row.ts';

export interface Resumption {
  /** Also run the rows that ended without completing, unless they may have committed. */
  retry?: boolean;
  queued: boolean;
}

function mayHaveCommitted(state: RowState): boolean {
  return state.is !== 'finished' || state.mayHaveCommitted;
}

function isSettled(state: RowState | undefined, retry: boolean): boolean {
  if (state === undefined || state.is === 'queued') return false;
  if (state.is === 'committing' || state.mayHaveCommitted || state.status === 'complete') return true;
  // Bad options stop a run before it starts, and may have been mended since.
  return !retry && state.reasonCode !== 'invalid_input';
}

/** An edited row looks like a new one, and running it would repeat what it did before the edit. */
function requireCommittedRows(rows: Row[], { states, path }: ProgressFile): void {
  const keys = new Set(rows.map(({ key }) => key));
  const [, gone] = [...states].find(([key, state]) => !keys.has(key) && mayHaveCommitted(state)) ?? [];
  if (!gone) return;
  throw usageError(
    `${'row' in gone ? `Row ${gone.row}` : 'A queued row'} may have committed, according to ${path}, and has since been ` +
      'edited or removed, or its --task, --start, --input or --schema has changed. Undo that, or run every row with --restart.',
  );
}

/** The rows that are still to run. A row that was cut short after it may have committed is finished as such. */
export async function rowsToRun(
  rows: Row[],
  progress: ProgressFile,
  { retry = false, queued }: Resumption,
): Promise<Row[]> {
  const { states } = progress;
  const open = rows.filter(({ key, problem }) => problem === undefined && !isSettled(states.get(key), retry));
  if (open.some(({ key }) => !states.has(key))) requireCommittedRows(rows, progress);
  if (!queued && open.some(({ key }) => states.get(key)?.is === 'queued')) {
    throw usageError(`Rows of this batch are with its workers, according to ${progress.path}. Resume it with --queue.`);
  }
  for (const { key, number } of rows) {
    const state = states.get(key);
    if (state?.is !== 'committing') continue;
    await progress.record({ type: 'finished', key, row: number, outcome: cutShort(state.preview) });
  }
  return open;
}
