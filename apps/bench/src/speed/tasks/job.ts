import type { SandboxTask } from '@fastbrowse/sandbox';
import type { LoggedRequest } from '../../stand-in/wire/log.ts';

export type OwnLoop = 'fastbrowse' | 'A' | 'B';

/** What an arm is given: what a user would give, and never the ground truth. */
export interface Job extends Pick<SandboxTask, 'text' | 'start' | 'inputs' | 'secrets' | 'authorize'> {
  /** The browser to attach to. */
  cdp: string;
  /** The variables that name the models. */
  env: NodeJS.ProcessEnv;
  recipe?: string;
}

export type ModelRequest = Pick<LoggedRequest, 'bytes' | 'startMs' | 'endMs' | 'status'>;

export interface Outcome {
  answer?: string | null;
  /** Why the arm itself says that it did not finish. */
  failure?: string | null;
  /** The arm's own record of its requests. It is used only with live models, where no stand-in keeps a log. */
  requests?: ModelRequest[];
}
