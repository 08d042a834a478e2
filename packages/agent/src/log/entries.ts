import type {
  Commit,
  Control,
  Download,
  Effect,
  Execution,
  Fact,
  Operation,
  Pending,
  Preview,
  Requirement,
  Usage,
} from '@fastbrowse/core';

/** Who chose a step. */
export interface Author {
  decidedBy: string;
  confidence?: number;
  label?: string;
}

export interface Acted extends Author, Execution {
  kind: 'acted';
  operation: Operation;
  target?: Control;
  argument?: string;
  url: string;
  /** The marker of the page that it was chosen on. */
  marker: string;
}

/** Follows its `acted` entry once the page has settled and been observed again. */
export interface Settled {
  kind: 'settled';
  effect: Effect;
  note: string;
  /** The page took the edit back after it had been read, so the step counts as rejected. */
  undone?: string;
}

export interface Read {
  kind: 'read';
  /** Stands for the document, its content and the requirements that it was read for. */
  key: string;
  url: string;
  facts: Fact[];
  note: string;
}

/** The loop's answer to a decision that is not an action. */
export interface Ruled extends Author {
  kind: 'ruled';
  operation: 'done' | 'blocked' | 'read';
  /** `done`: it ended the run. */
  outcome: 'done' | 'rejected';
  note: string;
  url: string;
}

export type Entry =
  | Acted
  | Settled
  | Read
  | Ruled
  /** The last one holds. Ids mean nothing across plans, so what was read under an earlier one no longer counts. */
  | { kind: 'planned'; requirements: Requirement[] }
  | { kind: 'decided'; recovery: boolean }
  | { kind: 'decider_failed'; message: string }
  /** Written before the input or request leaves. `signature` is the same for a repeat of it. */
  | { kind: 'committing'; preview: Preview; signature: string }
  /** `none`: the action only opened a confirmation. */
  | { kind: 'committed'; outcome: Commit['outcome'] | 'none' }
  | { kind: 'write_held'; preview: Preview }
  | { kind: 'refused'; reason: string }
  | { kind: 'paused'; pending: Pending }
  /** The caller answered the pause. */
  | { kind: 'resumed' }
  | { kind: 'supplied'; name: string; value: string }
  | { kind: 'used'; usage: Usage }
  | { kind: 'ended'; url: string; status: number | null; downloads: Download[] };

export type Logged<E extends Entry = Entry> = E & { atMs: number };
export type EntryOf<K extends Entry['kind']> = Logged<Extract<Entry, { kind: K }>>;
