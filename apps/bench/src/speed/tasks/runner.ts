import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@fastbrowse/core';
import type { SandboxTask } from '@fastbrowse/sandbox';
import { startStandIn } from '../../stand-in/server.ts';
import { type LoggedRequest, serialRoundTrips } from '../../stand-in/wire/log.ts';
import type { Latency, TaskRun } from '../figures.ts';
import { countCdpCalls } from '../rig/cdp-counter.ts';
import { Channel, type Program } from '../rig/channel.ts';
import { startChrome } from '../rig/chrome.ts';
import { peakMegabytes, resetPeak } from '../rig/memory.ts';
import type { Arm } from './arms.ts';
import type { Job, Outcome } from './job.ts';

const TASK_TIMEOUT_MS = 90_000;
/** A browser listens before its helper processes are up. No arm is charged for that. */
const BROWSER_BOOT_MS = 150;

export interface Conditions {
  latency: Latency;
  /** Arms that share a seed draw the same series of latencies. */
  seed: number;
  recipe?: string;
}

function isDecision({ request }: LoggedRequest): boolean {
  return 'operation' in ((request as { questions?: object } | undefined)?.questions ?? {});
}

/** Keeps one arm's process warm, and gives each of its runs a fresh browser and a fresh stand-in. */
export class Runner {
  #channel: Channel;

  constructor(
    readonly arm: Arm,
    private readonly program: Program,
    private readonly executable: string,
  ) {
    this.#channel = new Channel(program);
  }

  /** The clock runs from handing over the task to its result, so it covers attaching and loading the start page. */
  async run(task: SandboxTask, { latency, seed, recipe }: Conditions): Promise<TaskRun> {
    const { arm } = this;
    const { text, start, inputs, secrets, authorize } = task;
    const standIn =
      latency === 'live'
        ? undefined
        : await startStandIn({ answerers: arm.answerers(task), latency, seed, certain: true });
    const chrome = await startChrome(this.executable);
    const cdp = await countCdpCalls(chrome.endpoint);
    try {
      await delay(BROWSER_BOOT_MS);
      task.reset();
      await resetPeak(this.#channel.pid);
      const env = standIn ? arm.envFor(standIn.env) : process.env;
      const startMs = performance.now();
      const outcome = await this.#ask({ text, start, inputs, secrets, authorize, recipe, env, cdp: cdp.endpoint });
      const ms = performance.now() - startMs;
      const requests = standIn?.log ?? outcome.requests ?? [];
      const refusal = standIn?.log.find((request) => request.refusal)?.refusal;
      // A request that the stand-in refused may have cost a retry, so such a run is not compared.
      const failure = refusal ?? outcome.failure ?? task.check(outcome.answer ?? null).failures[0] ?? null;
      return {
        ...{ arm: arm.name, task: task.id, family: task.family, latency, failure, ms },
        roundTrips: serialRoundTrips(requests),
        requests: requests.length,
        decisions: standIn?.log.filter(isDecision).length ?? null,
        bytes: requests.reduce((sum, { bytes }) => sum + bytes, 0),
        cdpCalls: cdp.calls(),
        agentMb: await peakMegabytes(this.#channel.pid),
        browserMb: await peakMegabytes(chrome.pid),
      };
    } finally {
      cdp.close();
      await Promise.all([chrome.close(), standIn?.close()]);
    }
  }

  close(): void {
    this.#channel.close();
  }

  async #ask(job: Job): Promise<Outcome> {
    try {
      return await this.#channel.ask<Outcome>(job, TASK_TIMEOUT_MS);
    } catch (error) {
      this.#channel.close();
      this.#channel = new Channel(this.program);
      return { failure: messageOf(error) };
    }
  }
}
