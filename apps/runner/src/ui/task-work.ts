import { type RunOptions, runTask } from '@fastbrowse/agent';
import type { Sandbox, SandboxTask } from '@fastbrowse/sandbox';
import { flightPreset, researchPreset } from '../presets/sandbox-presets.ts';
import { entryOf } from '../report/entry-of.ts';
import { addressOf } from '../run/address.ts';
import type { Job } from './protocol.ts';
import type { Work } from './work.ts';

type TaskJob = Exclude<Job, { kind: 'pc_build' }>;

function setupOf(job: TaskJob, sandbox: Sandbox): { options: RunOptions; checker?: SandboxTask } {
  if (job.kind === 'custom') {
    const start = job.address === '' ? undefined : addressOf(job.address);
    return { options: { start, authorize: job.commits === 'authorize', readOnly: job.commits === 'read_only' } };
  }
  const { task, options } =
    job.kind === 'flights' ? flightPreset(sandbox, { popover: job.popover, slow: job.slow }) : researchPreset(sandbox);
  // The preset's check and the checker know only the preset's task.
  if (job.task !== task.text) return { options: { start: task.start, limits: options.limits } };
  return { options: { ...options, start: task.start }, checker: task };
}

/** A task for the agent, on the user's address or on a preset's site. */
export function taskWork(job: TaskJob, sandbox: Sandbox, models: RunOptions): Work {
  const { options, checker } = setupOf(job, sandbox);
  return {
    task: job.task,
    address: options.start ?? null,
    async run({ browser, audience, signal }): Promise<void> {
      const { status, answer } = await runTask(job.task, {
        ...models,
        ...options,
        browser,
        signal,
        onFrame: (jpeg) => audience.show(jpeg),
        onPause: (pending) => audience.ask(pending),
        onEvent(event): void {
          const entry = entryOf(event);
          if (entry) audience.tell({ type: 'entry', entry });
        },
      });
      if (checker && status === 'complete')
        audience.tell({ type: 'entry', entry: { type: 'grade', ...checker.check(answer) } });
    },
  };
}
