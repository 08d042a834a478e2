import { FastbrowseError, isFastbrowseError, type Page, type Snapshot } from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';
import type { Run } from '../../run.ts';

/** A new tab costs about three page loads of processor time, so it pays only when the site keeps the others waiting. */
const PATIENCE_MS = 150;

/** Tabs beside the run's own, which are used again from one page of a list to the next. */
export class SideTabs {
  readonly #run: Run;
  readonly #opened: Promise<Page>[] = [];
  readonly #idle: Page[] = [];
  readonly #waiting = new Set<(tab: Page) => void>();

  constructor(run: Run) {
    this.#run = run;
  }

  /** Undefined when the address is refused or does not load. */
  async load(url: string, isReady: (snapshot: Snapshot) => boolean): Promise<Snapshot | undefined> {
    const { call, origins, settings, redactor } = this.#run;
    const { signal } = call;
    if (origins.whyRefused(url)) return undefined;
    const tab = await this.#take();
    let seen: Snapshot | undefined;
    try {
      // A move within the document would still show the page that the tab had before.
      if (url.includes('#')) await tab.goto('about:blank', { signal });
      await tab.goto(url, { signal });
      const limits = { ...settings.observation, maxElements: Number.POSITIVE_INFINITY };
      seen = await observe(tab, { focus: 'next page', limits, signal });
    } catch (error) {
      if (isFastbrowseError(error, 'navigation_failed', 'context_lost', 'dialog_open', 'page_unresponsive'))
        return undefined;
      throw error;
    } finally {
      if (seen && !seen.dialog) this.#free(tab);
      else await tab.close();
    }
    return isReady(seen) && !origins.whyRefused(seen.url) ? redactor.copy(seen) : undefined;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#opened.splice(0).map(async (tab) => (await tab).close()));
  }

  async #take(): Promise<Page> {
    const idle = this.#idle.pop();
    if (idle) return idle;
    const [first] = this.#opened;
    const freed = first && (await this.#nextFreed(first));
    if (freed) return freed;
    // The walk may have ended meanwhile, and would never close a later tab.
    if (first && this.#opened.length === 0)
      throw new FastbrowseError('page_closed', 'The list is no longer being read.');
    const opening = this.#run.page.openSibling();
    this.#opened.push(opening);
    return opening;
  }

  /** Undefined when no tab comes free soon after the first has opened. */
  #nextFreed(first: Promise<Page>): Promise<Page | undefined> {
    return new Promise((resolve) => {
      const answer = (tab?: Page): void => {
        this.#waiting.delete(answer);
        resolve(tab);
      };
      this.#waiting.add(answer);
      void Promise.allSettled([first]).then(() => setTimeout(answer, PATIENCE_MS));
    });
  }

  #free(tab: Page): void {
    const [next] = this.#waiting;
    if (next) next(tab);
    else this.#idle.push(tab);
  }
}
