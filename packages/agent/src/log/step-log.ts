import type { Entry, EntryOf, Logged } from './entries.ts';

/** The run's memory. It only grows; history, stalls and budgets are pure functions of it. */
export class StepLog {
  readonly #entries: Logged[] = [];
  readonly #startedAt = performance.now();

  get entries(): readonly Logged[] {
    return this.#entries;
  }

  elapsedMs(): number {
    return Math.round(performance.now() - this.#startedAt);
  }

  append(entry: Entry): void {
    this.#entries.push({ ...entry, atMs: this.elapsedMs() });
  }

  all<K extends Entry['kind']>(...kinds: K[]): EntryOf<K>[] {
    return this.#entries.filter(ofKind(kinds));
  }

  last<K extends Entry['kind']>(...kinds: K[]): EntryOf<K> | undefined {
    return this.#entries.findLast(ofKind(kinds));
  }

  /** The entries after the last one of the given kinds, or all of them. */
  since(...kinds: Entry['kind'][]): Logged[] {
    return this.#entries.slice(this.#entries.findLastIndex(ofKind(kinds)) + 1);
  }
}

function ofKind<K extends Entry['kind']>(kinds: K[]): (entry: Logged) => entry is EntryOf<K> {
  return (entry): entry is EntryOf<K> => (kinds as string[]).includes(entry.kind);
}
