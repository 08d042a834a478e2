import type { SandboxTask } from '@fastbrowse/sandbox';
import type { LatencyProfile } from '../stand-in/wire/latency.ts';

export const ARM = {
  ours: 'fastbrowse',
  replay: 'fastbrowse, replay',
  a: 'baseline A',
  b: 'baseline B',
  namesake: 'agent-labs fastbrowse',
  browserUse: 'browser-use',
  playwright: 'playwright-core',
} as const;
export const PEER_AGENTS: string[] = [ARM.namesake, ARM.browserUse];

export type Latency = LatencyProfile | 'live';

/** The tasks that have a target for their serial round trips, by the start of their ids. */
export const COUNTED_TASKS = { skyline: 'form-flight', lookup: 'lookup-start-page', form: 'form-ten-fields' };

/**
 * Round trips are counted from the times of requests. One that nothing waits for, such as the plan check, would count
 * if it ended while the page was loading, so they are counted where requests take longest.
 */
export function countingLatency(latency: Latency): Latency {
  return latency === 'live' ? latency : 'far';
}

/** One run of one task by one arm. */
export interface TaskRun {
  arm: string;
  task: string;
  family: SandboxTask['family'];
  latency: Latency;
  /** Why the arm or the task's checker says that it did not finish. Null when it did. */
  failure: string | null;
  ms: number;
  roundTrips: number;
  requests: number;
  /** Requests that ask fastbrowse's decider for a step. Null with live models, whose requests are not seen. */
  decisions: number | null;
  bytes: number;
  cdpCalls: number;
  agentMb: number | null;
  browserMb: number | null;
}

/** One timing of a page, a start or an interface, which needs no model. */
export interface Timing {
  measure: 'observe' | 'click' | 'start' | 'interface';
  arm: string;
  page: string;
  /** How many links, buttons and fields the page has. */
  controls: number;
  ms: number;
}

/** All that a benchmark run found. */
export interface Figures {
  /** The command, the hardware and the versions. */
  setting: Record<string, string>;
  /** The latency at which whole tasks are compared. */
  latency: Latency;
  runs: TaskRun[];
  timings: Timing[];
  /** What could not be installed or driven, and why. */
  problems: string[];
}
