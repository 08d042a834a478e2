import { messageOf, type RunResult } from '@fastbrowse/core';
import type { RunEvent } from '../events.ts';
import { stepsOf } from '../log/history.ts';
import type { StepLog } from '../log/step-log.ts';
import type { Redactor } from '../safety/redactor.ts';

type Phase = Exclude<keyof RunResult['timings'], 'totalMs'>;

/** Tells the caller what happens, and keeps the time that each phase took. */
export class Reporter {
  readonly #log: StepLog;
  readonly #redactor: Redactor;
  readonly #listener: ((event: RunEvent) => unknown) | undefined;
  readonly #phases = { startMs: 0, observeMs: 0, decideMs: 0, actMs: 0, settleMs: 0, readMs: 0, verifyMs: 0 };
  #stepsSent = 0;
  #finished = false;

  constructor(log: StepLog, redactor: Redactor, listener: ((event: RunEvent) => unknown) | undefined) {
    this.#log = log;
    this.#redactor = redactor;
    this.#listener = listener;
  }

  /** Resolves once the listener has, and never rejects. The listener gets a copy, so it cannot alter the run. */
  async emit(event: RunEvent): Promise<void> {
    if (!this.#listener || this.#finished) return;
    this.#finished = event.type === 'result';
    try {
      await this.#listener(this.#finished ? this.#redactor.copy(event) : this.#redactor.publish(event));
    } catch (error) {
      if (event.type !== 'warning') this.warn('onEvent', error);
    }
  }

  warn(listener: string, error: unknown): void {
    void this.emit({ type: 'warning', message: `${listener} threw: ${messageOf(error)}` });
  }

  /** Sends the steps that the log has gained. The picture goes with the last. */
  emitSteps(png?: Uint8Array): void {
    if (!this.#listener) return;
    const steps = stepsOf(this.#log).slice(this.#stepsSent);
    this.#stepsSent += steps.length;
    for (const step of steps) void this.emit({ type: 'step', step, ...(png && step === steps.at(-1) && { png }) });
  }

  async timed<T>(phase: Phase, work: () => T | Promise<T>): Promise<T> {
    const startedAt = this.#log.elapsedMs();
    try {
      return await work();
    } finally {
      this.#phases[phase] += this.#log.elapsedMs() - startedAt;
    }
  }

  timings(): RunResult['timings'] {
    return { totalMs: this.#log.elapsedMs(), ...this.#phases };
  }
}
