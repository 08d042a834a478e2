import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, launch } from '@fastbrowse/browser';
import { abortable, type Page } from '@fastbrowse/core';
import type { RunOptions } from '../options.ts';

type PageSource = NonNullable<RunOptions['browser']>;

/** Whether the run needs a browser of its own that nobody sees and that keeps nothing. */
function needsThrowawayBrowser({ start, page, browser, cdp, launch, signal }: RunOptions): boolean {
  return start !== undefined && !(page || browser || cdp || launch?.headed || launch?.profile || signal?.aborted);
}

/** The page that a run works on, and all that it has to give back. A run releases only what it opened itself. */
export class Holdings {
  readonly #options: RunOptions;
  readonly #releases: (() => unknown)[] = [];
  readonly #abandoned = new AbortController();
  #browser: Promise<PageSource> | undefined;
  #page: Promise<Page> | undefined;

  /** A throwaway browser is launched at once, since refusing the options later leaves no trace of it. */
  constructor(options: RunOptions) {
    this.#options = options;
    if (!needsThrowawayBrowser(options)) return;
    this.#page = this.#open();
    this.#page.catch(() => undefined);
  }

  page(signal: AbortSignal): Promise<Page> {
    signal.addEventListener('abort', () => this.#abandoned.abort(signal.reason), { once: true });
    this.#page ??= this.#open();
    return this.#page;
  }

  /** Settles when a launch that is under way has ended and the tab has been asked for. It never rejects. */
  async launched(signal: AbortSignal): Promise<void> {
    if (this.#browser) await abortable(this.#browser, signal).catch(() => undefined);
  }

  /** Registers something to undo when the run ends. The last registered is undone first. */
  defer(release: () => unknown): void {
    this.#releases.unshift(release);
  }

  /** Undoes everything, and gives the errors that it met. */
  async release(): Promise<unknown[]> {
    this.#abandoned.abort();
    await this.#page?.catch(() => undefined);
    const errors: unknown[] = [];
    for (const release of this.#releases.splice(0)) {
      try {
        await release();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }

  async #open(): Promise<Page> {
    const options = this.#options;
    if (options.page) return options.page;
    this.#browser = this.#openBrowser();
    const browser = await this.#browser;
    // The folder is made only when a download arrives.
    const page = await browser.newPage({
      downloads: options.downloads ?? join(tmpdir(), `fastbrowse-downloads-${randomUUID()}`),
    });
    this.defer(() => page.close());
    return page;
  }

  async #openBrowser(): Promise<PageSource> {
    const { browser, cdp, launch: launchOptions } = this.#options;
    if (browser) return browser;
    const { signal } = this.#abandoned;
    const own = await (cdp ? connect(cdp, { signal }) : launch({ ...launchOptions, signal }));
    this.defer(() => own.close());
    return own;
  }
}
