import type { Preview } from '@fastbrowse/core';
import type { StepLog } from '../log/step-log.ts';
import type { Lifetime } from '../setup/lifetime.ts';
import type { Authority } from './authorization.ts';
import type { Origins } from './origins.ts';
import type { Pauses } from './pauses.ts';
import type { Redactor } from './redactor.ts';
import type { Secrets } from './secrets.ts';

/** What both lines of defence work from. None of it comes from a decider, an executor or a page. */
export interface SafetyContext {
  task: string;
  log: StepLog;
  lifetime: Lifetime;
  readOnly: boolean;
  authority: Authority;
  origins: Origins;
  pauses: Pauses;
  secrets: Secrets;
  redactor: Redactor;
  /** Logs a commit and tells the caller, before it is dispatched. */
  declareCommit(preview: Preview, signature: string): Promise<void>;
  /** Tells the caller of a write that is not known to be a commit, before it leaves. */
  declareWrite(preview: Preview): Promise<void>;
}
