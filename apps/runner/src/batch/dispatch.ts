import type { ProgressFile } from './progress-file.ts';
import type { Outcome, Row } from './row.ts';

/** The rows that are still to run, and what to do with each outcome. */
export interface Dispatch {
  rows: Row[];
  progress: ProgressFile;
  /** Set when the rows share one task, and so a recipe. */
  family: string | undefined;
  signal: AbortSignal;
  /** Resolves once the outcome is on disk. */
  finish(row: Row, outcome: Outcome): Promise<void>;
  note(line: string): void;
}

/** Runs rows here or elsewhere. It settles only when none of its rows can finish any more. */
export type Dispatcher = (dispatch: Dispatch) => Promise<void>;
