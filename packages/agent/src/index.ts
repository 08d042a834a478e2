export { type Browser, type BrowserContext, connect, launch } from '@fastbrowse/browser';
export type {
  Citation,
  Decider,
  Decision,
  Executor,
  Pending,
  ReasonCode,
  RunResult,
  Status,
  Step,
  View,
} from '@fastbrowse/core';
export type { Recheck, RecheckOptions } from './answering/recheck.ts';
export { checkOptions } from './check-options.ts';
export type { RunEvent } from './events.ts';
export { loadPage } from './load-page.ts';
export {
  type Authorization,
  DEFAULT_LIMITS,
  type JsonSchema,
  type Limits,
  type PauseAnswer,
  type RunOptions,
  type Secret,
  type StallConfig,
} from './options.ts';
export { type DeciderChoice, optionsFromEnv } from './options-from-env.ts';
export { recheckCitations } from './recheck-citations.ts';
export { runTask } from './run-task.ts';
export { streamTask } from './stream-task.ts';
