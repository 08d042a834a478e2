import { type RunOptions, type RunResult, runTask } from '@fastbrowse/agent';
import { EXIT_CODES } from '@fastbrowse/core';
import { interruptSignal } from '../interrupt.ts';
import { askInTerminal } from '../terminal/ask.ts';
import { printProgress } from '../terminal/progress.ts';
import { printResult } from '../terminal/result.ts';
import type { RunFlags } from './flags.ts';
import { observerOf } from './observers.ts';
import { runOptionsOf } from './options.ts';
import { traceTo } from './trace.ts';

/** Runs a task with steps on stderr and the result on stdout. Flags that are given win over the preset's limits. */
export async function runInTerminal(task: string, flags: RunFlags, preset: RunOptions = {}): Promise<RunResult> {
  const signal = interruptSignal();
  const options = await runOptionsOf(flags);
  const given = Object.entries(options.limits ?? {}).filter(([, limit]) => limit !== undefined);
  const trace = flags.trace ? await traceTo(flags.trace) : undefined;
  const observer = await observerOf(flags);
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const result = await runTask(task, {
    ...options,
    ...preset,
    limits: { ...preset.limits, ...Object.fromEntries(given) },
    signal,
    onPause: canAsk
      ? (pending, paused) => askInTerminal(pending, Boolean(flags.headed || flags.cdp), paused)
      : undefined,
    onFrame: observer.onFrame,
    onEvent(event): void {
      observer.onEvent?.(event);
      trace?.(event);
      printProgress(event, flags.decider);
    },
  });
  printResult(result, flags.json);
  process.exitCode = EXIT_CODES[result.status];
  await observer.finish();
  return result;
}
