import { setMaxListeners } from 'node:events';
import { abortable, FastbrowseError, type Pending, type Preview, type ReasonCode } from '@fastbrowse/core';
import type { StepLog } from '../log/step-log.ts';
import type { RunOptions } from '../options.ts';
import type { Lifetime } from '../setup/lifetime.ts';
import type { Redactor } from './redactor.ts';

/** Puts questions to the caller, one at a time. Permission comes from here or from the options, never from a page. */
export class Pauses {
  #asking: Promise<unknown> = Promise.resolve();
  #interrupt = new AbortController();

  constructor(
    private readonly log: StepLog,
    private readonly lifetime: Lifetime,
    private readonly redactor: Redactor,
    private readonly onPause: RunOptions['onPause'],
  ) {}

  /** Resolves with the caller's answer. Without one, the run ends with `code`. */
  ask(pending: Pending, code: ReasonCode): Promise<string | true> {
    this.#interrupt.abort();
    this.#interrupt = new AbortController();
    const answer = this.#asking.then(() => this.#put(pending, code));
    this.#asking = answer.catch((error) => this.lifetime.end(error));
    return answer;
  }

  /** Ends a read-only run as an unanswered confirmation would, without asking: no answer could allow the write. */
  stopReadOnly(preview: Preview, what: string, code: ReasonCode): never {
    const reason = `The run is read-only, so it ${what}. Run it without read-only to go on.`;
    this.log.append({ kind: 'write_held', preview });
    this.log.append({ kind: 'paused', pending: { kind: 'confirmation', reason, ...preview } });
    throw new FastbrowseError(code, reason);
  }

  /**
   * Runs repeatable work while nobody is being asked. A held navigation stalls its page for as long as the person
   * takes, so work that a question interrupts starts again afterwards.
   */
  async between<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    for (;;) {
      const interrupted = this.#interrupt.signal;
      await this.#asking;
      this.lifetime.signal.throwIfAborted();
      const signal = AbortSignal.any([this.lifetime.signal, interrupted]);
      setMaxListeners(0, signal);
      try {
        if (!interrupted.aborted) return await abortable(work(signal), signal);
      } catch (error) {
        if (!interrupted.aborted) throw error;
      }
    }
  }

  async #put(pending: Pending, code: ReasonCode): Promise<string | true> {
    const { signal } = this.lifetime;
    signal.throwIfAborted();
    this.log.append({ kind: 'paused', pending });
    const answer = await this.lifetime.untimed(() =>
      abortable(this.onPause?.(this.redactor.publish(pending), signal), signal),
    );
    if (pending.kind === 'input' ? typeof answer !== 'string' || answer === '' : answer !== true) {
      throw new FastbrowseError(code, pending.reason);
    }
    this.log.append({ kind: 'resumed' });
    return answer as string | true;
  }
}
