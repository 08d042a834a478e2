import type { Recheck, RecheckOptions } from './answering/recheck.ts';

/** Opens each cited address once, and says which quotes still stand there. */
export async function recheckCitations(result: unknown, options: RecheckOptions = {}): Promise<Recheck[]> {
  // Loaded on use, so that it does not hold up the browser's launch in `runTask`.
  const { recheck } = await import('./answering/recheck.ts');
  return recheck(result, options);
}
