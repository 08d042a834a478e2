import type { Decision, Preview, Requirement, RunResult, Step, Usage, View } from '@fastbrowse/core';

/** What a run reports as it goes. Secrets are redacted, and `atMs` counts from the start of the run. */
export type RunEvent<Data = unknown> =
  /** The start page has loaded. */
  | { type: 'start'; task: string; decider: string; requirements: Requirement[] }
  /** What the decider saw and chose, before any of it is carried out. */
  | { type: 'decision'; view: View; decision: Decision; atMs: number; ms: number }
  /** Sent before the input or request leaves. It is awaited, so a listener can record it durably first. */
  | { type: 'commit'; preview: Preview }
  /** The same for a write that passes without counting as a commit, and so may still change something. */
  | { type: 'write'; preview: Preview }
  /** `png` is there when the run takes `screenshots` and no secret may show. */
  | { type: 'step'; step: Step; png?: Uint8Array }
  | { type: 'model'; request: object; response: unknown; usage: Usage[]; atMs: number; ms: number }
  /** A stall check that would have started recovery, had its mode been `recover`. */
  | { type: 'stall'; detail: string }
  /** A listener threw, which never ends the run. */
  | { type: 'warning'; message: string }
  | { type: 'result'; result: RunResult<Data> };
