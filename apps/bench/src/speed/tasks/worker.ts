import { createInterface } from 'node:readline';
import { optionsFromEnv, runTask } from '@fastbrowse/agent';
import { messageOf, type Usage } from '@fastbrowse/core';
import { attemptBaseline } from '../baselines/attempt.ts';
import { oneActionLoop } from '../baselines/one-action.ts';
import { serialLoop } from '../baselines/serial.ts';
import type { Job, ModelRequest, Outcome, OwnLoop } from './job.ts';

type Attempt = (job: Job, report: (usage: Usage) => void) => Promise<Outcome>;

const ATTEMPTS: Record<OwnLoop, Attempt> = {
  async fastbrowse({ text, env, start, inputs, secrets, authorize, cdp, recipe }, report): Promise<Outcome> {
    const { judge, writer } = optionsFromEnv(env);
    const options = { start, inputs, secrets, authorize, cdp, recipe, judge, writer };
    const { answer, reason } = await runTask(text, {
      ...options,
      onEvent: (event) => event.type === 'model' && event.usage.forEach(report),
    });
    return { answer, failure: reason };
  },
  A: (job, report) => attemptBaseline(oneActionLoop, job, report),
  B: (job, report) => attemptBaseline(serialLoop, job, report),
};

/** Runs one of our loops in a process of its own, as the peers are run: one JSON line in, one out. */
export async function serveJobs(loop: OwnLoop): Promise<void> {
  for await (const line of createInterface(process.stdin)) {
    const { id, ...job } = JSON.parse(line);
    const requests: ModelRequest[] = [];
    const report = ({ bytesSent, ms }: Usage): void => {
      const endMs = performance.now();
      requests.push({ bytes: bytesSent, startMs: endMs - ms, endMs, status: 200 });
    };
    const outcome = await ATTEMPTS[loop](job, report).catch((error: unknown) => ({ failure: messageOf(error) }));
    console.log(JSON.stringify({ id, result: { ...outcome, requests } }));
  }
}
