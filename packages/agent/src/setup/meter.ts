import {
  type Answers,
  abortable,
  type Call,
  type Judge,
  type Prompt,
  type Questions,
  type Usage,
  type Writer,
} from '@fastbrowse/core';
import { requireModelBudget } from '../log/budgets.ts';
import type { StepLog } from '../log/step-log.ts';
import type { Limits } from '../options.ts';
import type { Reporter } from './reporter.ts';

/** Stands between a run and its models: holds them to the budget, traces them, and pays for no request twice. */
export class Meter {
  readonly #replies = new Map<string, Promise<unknown>>();
  #unreported = 0;

  constructor(
    private readonly log: StepLog,
    private readonly limits: Limits,
    private readonly reporter: Reporter,
    private readonly call: Call,
  ) {}

  judge(judge: Judge): Judge {
    return {
      get name(): string | undefined {
        return judge.name;
      },
      thresholds: judge.thresholds,
      ask: <const Q extends Questions>(state: string | object, questions: Q): Promise<Answers<Q>> =>
        this.#once({ state, questions }, (call) => judge.ask(state, questions, call)),
    };
  }

  writer(writer: Writer): Writer {
    return {
      name: writer.name,
      write: <T>(prompt: Prompt<T>): Promise<T> => {
        const { name, instructions, input } = prompt;
        return this.#once({ name, instructions, input }, (call) => writer.write(prompt, call));
      },
    };
  }

  /** After a reply turned out to be unusable, the same request must reach the model again. */
  forget(): void {
    this.#replies.clear();
  }

  // A reply may serve a later wave, so it lives by the run's signal and not by its first caller's.
  #once<T>(request: object, send: (call: Call) => Promise<T>): Promise<T> {
    const key = JSON.stringify(request);
    const reply = (this.#replies.get(key) as Promise<T> | undefined) ?? this.#send(request, send);
    this.#replies.set(key, reply);
    reply.catch(() => this.#replies.delete(key));
    return reply;
  }

  async #send<T>(request: object, send: (call: Call) => Promise<T>): Promise<T> {
    requireModelBudget(this.log, this.limits, this.#unreported);
    const { signal } = this.call;
    const atMs = this.log.elapsedMs();
    const usage: Usage[] = [];
    const report = (used: Usage): void => {
      usage.push(used);
      this.call.report(used);
    };
    this.#unreported++;
    try {
      const response = await abortable(send({ signal, report }), signal);
      void this.reporter.emit({ type: 'model', request, response, usage, atMs, ms: this.log.elapsedMs() - atMs });
      return response;
    } finally {
      this.#unreported--;
    }
  }
}
