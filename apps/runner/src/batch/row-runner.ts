import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RunEvent, type RunOptions, type RunResult, runTask } from '@fastbrowse/agent';
import { digest, FastbrowseError, isFastbrowseError, type Preview, type ReasonCode } from '@fastbrowse/core';
import type { RunFlags } from '../run/flags.ts';
import { runOptionsOf } from '../run/options.ts';
import { WarmBrowser } from '../run/warm-browser.ts';
import { type Errand, failure, type Outcome } from './row.ts';

const MAX_ATTEMPTS = 3;
/** The browser failed, not the row. */
const BROWSER_FAULTS: ReasonCode[] = ['browser_disconnected', 'page_crashed', 'page_closed'];
/** Every later row would fail too. */
const SETUP_FAULTS: ReasonCode[] = ['key_missing', 'key_rejected', 'no_credit'];

export interface Assignment extends Errand {
  /** Rows of one family differ only in their inputs, so they share a recipe. */
  family?: string;
  /** Narrows the options that the flags give. */
  adjust?(options: RunOptions): RunOptions;
  /** Records durably that the row may commit. Nothing is dispatched unless it resolves. */
  beforeCommit(preview: Preview): Promise<void>;
}

/** Runs rows side by side on one warm browser, with the options that the operator's flags give. */
export class RowRunner {
  readonly #browser: WarmBrowser;
  readonly #closed = new AbortController();
  #recipes: string | undefined;

  constructor(
    private readonly flags: RunFlags,
    options: RunOptions,
  ) {
    this.#browser = new WarmBrowser(options);
  }

  async warmUp(): Promise<void> {
    await this.#browser.start();
  }

  /** Rejects when the row is left unfinished for a cause that is not its own, such as a missing browser or a wrong key. */
  async run(assignment: Assignment, signal?: AbortSignal): Promise<Outcome> {
    const stopped = AbortSignal.any([this.#closed.signal, ...(signal ? [signal] : [])]);
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#attempt(assignment, stopped);
      const { reasonCode: code, reason, mayHaveCommitted } = outcome;
      if (code === null || mayHaveCommitted) return outcome;
      stopped.throwIfAborted();
      if (SETUP_FAULTS.includes(code)) throw new FastbrowseError(code, reason ?? code);
      if (!BROWSER_FAULTS.includes(code) || attempt === MAX_ATTEMPTS) return outcome;
    }
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#browser.close();
    if (this.#recipes) await rm(this.#recipes, { recursive: true, force: true });
  }

  async #attempt(assignment: Assignment, stopped: AbortSignal): Promise<Outcome> {
    const { task, start, inputs, family, adjust = (options): RunOptions => options, beforeCommit } = assignment;
    const unrecorded = new AbortController();
    let recording: Promise<void> | undefined;
    const listen = async (event: RunEvent, { authorize }: RunOptions): Promise<void> => {
      // Authorization also lets through writes that nothing recognised as commits.
      if (event.type !== 'commit' && !(event.type === 'write' && authorize)) return;
      // A run goes on when its listener throws, so it has to be cancelled.
      recording ??= beforeCommit(event.preview).catch((error) => unrecorded.abort(error));
      await recording;
    };
    const run = async (): Promise<RunResult> => {
      // Made anew for each run, because a judge that has failed over stays on its backup.
      const given = await runOptionsOf(this.flags);
      const options = adjust({ ...given, start, inputs: { ...given.inputs, ...inputs } });
      const signal = AbortSignal.any([stopped, unrecorded.signal]);
      const onEvent = (event: RunEvent): Promise<void> => listen(event, options);
      return this.#browser.use((browser) => this.#runInFamily(task, { ...options, browser, onEvent, signal }, family));
    };
    const result = await run().catch((error) => {
      if (isFastbrowseError(error, 'invalid_input', ...BROWSER_FAULTS)) return failure(error.code, error.message);
      throw error;
    });
    await recording;
    unrecorded.signal.throwIfAborted();
    return { ...result, mayHaveCommitted: recording !== undefined };
  }

  async #runInFamily(task: string, options: RunOptions, family: string | undefined): Promise<RunResult> {
    if (options.recipe !== undefined || family === undefined) return runTask(task, options);
    this.#recipes ??= mkdtempSync(join(tmpdir(), 'fastbrowse-recipes-'));
    return runTask(task, { ...options, recipe: join(this.#recipes, `${digest(family)}.json`) }).catch((error) => {
      // Nobody asked for this recipe, so a row that it does not fit runs without it. Nothing has started yet.
      if (isFastbrowseError(error, 'invalid_input')) return runTask(task, options);
      throw error;
    });
  }
}
