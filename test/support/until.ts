import { vi } from 'vitest';

/** Repeats `check` until it stops throwing. The bound only keeps a failure from hanging. */
export const until = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
