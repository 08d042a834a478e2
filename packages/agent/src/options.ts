import type { LaunchOptions } from '@fastbrowse/browser';
import type {
  Decider,
  Executor,
  Judge,
  ObservationLimits,
  Page,
  Pending,
  Planner,
  Reader,
  Reranker,
  RiskCheck,
  TokenLimits,
  Verifier,
  View,
  Writer,
} from '@fastbrowse/core';
import type { z } from 'zod';
import type { RunEvent } from './events.ts';

export interface Limits {
  /** Actions, not counting the pages of a list being read. */
  maxSteps: number;
  maxDecisions: number;
  /** The clock stops while the run waits for `onPause`. */
  maxSeconds: number;
  maxModelCalls: number;
  maxDollars: number;
  maxListPages: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxSteps: 60,
  maxDecisions: 120,
  maxSeconds: 300,
  maxModelCalls: Number.POSITIVE_INFINITY,
  maxDollars: 1,
  maxListPages: 200,
};

export interface StallConfig {
  /** What the repeated-action and stalled-plan checks do: send a `stall` event, or start recovery. */
  mode: 'log' | 'recover';
  /** The same action this many times, whatever the page showed. */
  repeatedActions: number;
  /** This many steps with no new address, fact or field. */
  stalledSteps: number;
  maxRecoveries: number;
}

export const DEFAULT_STALL_CONFIG: StallConfig = {
  mode: 'log',
  repeatedActions: 3,
  stalledSteps: 10,
  maxRecoveries: 6,
};

interface SecretScope {
  /** The origins whose fields may receive it. Defaults to the origin of `start`. */
  origin?: string | string[];
  /** Also allow fields other than identity, password and code fields. */
  anyField?: boolean;
}

/** A value, a function called at typing time, or the base32 seed of a one-time code. */
export type Secret =
  | string
  | (SecretScope & { value: string })
  | (SecretScope & { resolve(field: { origin: string; signal: AbortSignal }): string | Promise<string> })
  | (SecretScope & { totp: string });

/** Narrows authorization further than "the commits that the task asks for". */
export interface Authorization {
  /** Only a control whose name contains this text or matches this pattern. */
  action?: string | RegExp;
  /** At most this many commits. */
  times?: number;
}

/** `true` confirms, or says that the wall is dealt with; text supplies a missing value; anything else ends the run. */
export type PauseAnswer = boolean | string | undefined;

export type JsonSchema = Record<string, unknown>;

export interface RunOptions<Data = unknown> {
  /** An http, https or file address. Without it: the current `page`, an address in the task, or the planner's. */
  start?: string;
  /** The shape of `data` in the result. */
  schema?: z.ZodType<Data> | JsonSchema;
  /** Named values that the task may use. */
  inputs?: Record<string, string>;
  secrets?: Record<string, Secret>;
  /** Paths of the only files that may be uploaded. */
  files?: string[];
  /** The folder for downloads. Defaults to a new temporary folder, which is kept. */
  downloads?: string;
  /** The path of a recipe: replayed if it exists, and written after a complete run that recorded or healed it. */
  recipe?: string;

  authorize?: boolean | Authorization;
  /** Lets no write leave the browser, whatever is authorized or confirmed. */
  readOnly?: boolean;
  /** When given, no document is loaded from any origin but these and the start's. */
  allowOrigins?: string[];
  /** Answers a confirmation, a missing value or a wall, so that the run goes on from the same page. */
  onPause?(pending: Pending, signal: AbortSignal): PauseAnswer | Promise<PauseAnswer>;

  /** With a judge, every seam below defaults to its model-backed form; without, to the embedded one. */
  judge?: Judge;
  writer?: Writer;
  decider?: Decider;
  executor?: Executor;
  planner?: Planner;
  reader?: Reader;
  /** Helps the embedded reader to choose and trust a passage. */
  reranker?: Reranker;
  verifier?: Verifier;
  riskCheck?: RiskCheck;
  /** Runs after the verifier has passed. Returning a reason, or `false`, turns the completion down. */
  check?(view: View, page: Page): string | boolean | undefined | Promise<string | boolean | undefined>;

  /** Work on this page, and leave it open. */
  page?: Page;
  /** Open a page in this browser or context, and leave the browser running. */
  browser?: { newPage(options?: { downloads?: string }): Promise<Page> };
  /** Attach to the browser at this debugging address. */
  cdp?: string;
  /** How to launch a browser, when none of the three above is given. */
  launch?: LaunchOptions;
  /** Called once the browser is released. The dollars that it returns, such as a cloud browser's, join `usage`. */
  browserCharge?(): number | Promise<number>;

  limits?: Partial<Limits>;
  config?: {
    tokens?: Partial<TokenLimits>;
    observation?: Partial<ObservationLimits>;
    stall?: Partial<StallConfig>;
  };
  signal?: AbortSignal;
  onEvent?(event: RunEvent<Data>): unknown;
  /** Receives JPEGs of the active tab, at the pace that it takes them. */
  onFrame?(jpeg: Uint8Array): unknown;
  /** Adds a PNG to each action's `step` event. */
  screenshots?: boolean;
}
