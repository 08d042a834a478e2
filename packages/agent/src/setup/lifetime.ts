import { setMaxListeners } from 'node:events';
import { FastbrowseError } from '@fastbrowse/core';
import { overBudget } from '../log/budgets.ts';
import type { Limits } from '../options.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The one signal that ends a run, with the reason: cancellation, the deadline, or a guard's verdict. */
export class Lifetime {
  readonly #controller = new AbortController();
  readonly #limits: Limits;
  #remainingMs: number;
  #runningSince = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(limits: Limits, caller: AbortSignal | undefined) {
    this.#limits = limits;
    this.#remainingMs = limits.maxSeconds * 1000;
    // Every concurrent request of a wave listens to it.
    setMaxListeners(0, this.signal);
    const cancel = (): void =>
      this.end(new FastbrowseError('cancelled', 'The run was cancelled. Start it again to retry.'));
    caller?.addEventListener('abort', cancel, { signal: this.signal });
    this.#startClock();
    if (caller?.aborted) cancel();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Only the first reason counts. */
  end(reason?: unknown): void {
    clearTimeout(this.#timer);
    this.#controller.abort(reason);
  }

  /** Stops the clock while a person is being asked. */
  async untimed<T>(work: () => Promise<T>): Promise<T> {
    clearTimeout(this.#timer);
    this.#remainingMs -= performance.now() - this.#runningSince;
    try {
      return await work();
    } finally {
      if (!this.signal.aborted) this.#startClock();
    }
  }

  #startClock(): void {
    this.#runningSince = performance.now();
    const expire = (): void => this.end(overBudget('maxSeconds', this.#limits));
    this.#timer = setTimeout(expire, Math.min(this.#remainingMs, LONGEST_TIMER_MS));
  }
}
