import type { Activity } from '@fastbrowse/act';
import type { Call, Decider, Executor, Page, Planner, Reader, RiskCheck, Verifier, Writer } from '@fastbrowse/core';
import type { Notebook } from './answering/index.ts';
import type { Camera } from './loop/camera.ts';
import type { RunOptions } from './options.ts';
import type { RecipeSession } from './recipes/session.ts';
import type { SafetyContext } from './safety/context.ts';
import type { Gate } from './safety/gate.ts';
import type { Traffic } from './safety/traffic.ts';
import type { Meter } from './setup/meter.ts';
import type { Reporter } from './setup/reporter.ts';
import type { Settings } from './setup/settings.ts';

/** The swappable parts of a run. */
export interface Parts {
  decider: Decider;
  /** Asked in the decider's place when the run is in trouble. */
  recovery: Decider | undefined;
  executor: Executor;
  planner: Planner | undefined;
  reader: Reader;
  verifier: Verifier;
  riskCheck: RiskCheck;
  /** Judges held requests. */
  requestCheck: RiskCheck;
  writer: Writer | undefined;
  /** A judge stands behind the checks, so it pays to ask them ahead of need. */
  hosted: boolean;
  /** The decider is the judge's, so it can be asked beside a read that may outdate its answer. */
  speculative: boolean;
}

/** A run before it has a page. */
export interface Preparation extends SafetyContext {
  options: RunOptions;
  settings: Settings;
  call: Call;
  reporter: Reporter;
  meter: Meter;
  notebook: Notebook;
  /** The addresses that the task names, not redacted. */
  addresses: string[];
  recipe?: RecipeSession;
}

export interface Run extends Preparation, Parts {
  page: Page;
  activity: Activity;
  gate: Gate;
  traffic: Traffic;
  camera: Camera;
  /** Resolves once the requirements are final. Until then the log holds code's draft. */
  planned: Promise<unknown>;
}
