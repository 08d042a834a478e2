import { usageError } from '../exit-code.ts';

const MINUTE_MS = 60_000;

export interface SessionLimits {
  active: number;
  startsPerMinute: number;
  lifetimeMs: number;
}

export const SESSION_LIMITS: SessionLimits = { active: 3, startsPerMinute: 3, lifetimeMs: 10 * MINUTE_MS };

/** Counts the sessions of all the workspace's pages against the limits. */
export class Admission {
  #starts: number[] = [];
  #active = 0;

  constructor(private readonly limits: SessionLimits) {}

  /** Takes a place, and returns the function that gives it back. A refused start does not count. */
  enter(now: number = performance.now()): () => void {
    const { active, startsPerMinute } = this.limits;
    if (this.#active >= active) throw usageError(`${active} runs are active, which is the limit. Stop one first.`);
    this.#starts = this.#starts.filter((start) => now - start < MINUTE_MS);
    const [oldest = now] = this.#starts;
    if (this.#starts.length >= startsPerMinute) {
      const seconds = Math.ceil((oldest + MINUTE_MS - now) / 1000);
      throw usageError(`At most ${startsPerMinute} runs start in a minute. Try again in ${seconds} s.`);
    }
    this.#starts.push(now);
    this.#active++;
    return () => void this.#active--;
  }
}
