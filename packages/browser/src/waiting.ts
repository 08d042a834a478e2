import { FastbrowseError, type WaitOptions } from '@fastbrowse/core';

export const DEFAULT_TIMEOUT_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** For work whose failure changes nothing, such as a command to a target that may be gone. */
export function ignore(): void {}

export function unresponsive(timeoutMs: number): FastbrowseError {
  return new FastbrowseError(
    'page_unresponsive',
    `The browser did not answer within ${timeoutMs / 1000} s. The page may be frozen or still loading; try it again.`,
  );
}

interface Deadline extends WaitOptions {
  /** The error for a missed deadline, or nothing to wait as long again. */
  late?: (timeoutMs: number) => Error | undefined;
}

/** Starts `work` at once, unless the signal is aborted already, and stops waiting at the deadline or on abort. */
export function within<T>(work: () => Promise<T>, deadline: Deadline = {}): Promise<T> {
  const { signal, timeoutMs = DEFAULT_TIMEOUT_MS, late = unresponsive } = deadline;
  let timer: NodeJS.Timeout | undefined;
  let onAbort = ignore;
  return new Promise<T>((resolve, reject) => {
    signal?.throwIfAborted();
    onAbort = () => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    timer = setInterval(
      () => {
        const error = late(timeoutMs);
        if (error) reject(error);
      },
      Math.min(timeoutMs, LONGEST_TIMER_MS),
    );
    work().then(resolve, reject);
  }).finally(() => {
    clearInterval(timer);
    signal?.removeEventListener('abort', onAbort);
  });
}

/** Promises that one event can fail together. Unlike a race with a long-lived promise, it forgets settled ones. */
export class Pending {
  readonly #waiters = new Map<symbol, { resolve(value: unknown): void; reject(error: unknown): void }>();

  track<T>(work: Promise<T>): Promise<T> {
    // Work that never settles lives as long as the connection, so it must hold only a key, not its caller.
    const key = Symbol();
    work
      .then(
        (value) => this.#waiters.get(key)?.resolve(value),
        (error: unknown) => this.#waiters.get(key)?.reject(error),
      )
      .then(() => this.#waiters.delete(key));
    return new Promise<T>((resolve, reject) => this.#waiters.set(key, { resolve, reject }));
  }

  fail(error: Error): void {
    for (const { reject } of this.#waiters.values()) reject(error);
    this.#waiters.clear();
  }
}
