import { messageOf, type Unsubscribe } from '@fastbrowse/core';

/** A typed emitter in which a listener that throws stops neither the others nor the connection. */
export class Emitter<Events> {
  readonly #listeners = new Map<keyof Events, Set<(payload: never) => void>>();

  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): Unsubscribe {
    const listeners = this.#listeners.get(event) ?? new Set();
    this.#listeners.set(event, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit<E extends keyof Events>(event: E, payload: Events[E]): void {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) {
      try {
        listener(payload as never);
      } catch (error) {
        process.emitWarning(`A listener for ${String(event)} threw: ${messageOf(error)}`);
      }
    }
  }
}
