import type { RunOptions } from '@fastbrowse/agent';
import { type Browser, type BrowserContext, connect, launch } from '@fastbrowse/browser';

/** One browser for many runs. It starts on first use, and again if it has died. */
export class WarmBrowser {
  #browser: Promise<Browser> | undefined;

  constructor(private readonly options: Pick<RunOptions, 'cdp' | 'launch'>) {}

  async start(): Promise<Browser> {
    const { cdp, launch: launchOptions } = this.options;
    this.#browser ??= cdp ? connect(cdp) : launch(launchOptions);
    const starting = this.#browser;
    const forget = (): void => {
      if (this.#browser === starting) this.#browser = undefined;
    };
    starting.catch(forget);
    const browser = await starting;
    if (browser.isConnected()) return browser;
    // Closing first releases the profile for the next browser.
    await browser.close();
    forget();
    return this.start();
  }

  /** Lends an isolated context. A kept profile or an attached browser is lent as it is, since its sign-ins are wanted. */
  async use<T>(work: (context: BrowserContext) => Promise<T>): Promise<T> {
    const browser = await this.start();
    if (this.options.cdp || this.options.launch?.profile) return work(browser);
    const context = await browser.newContext();
    try {
      return await work(context);
    } finally {
      await context.close();
    }
  }

  async close(): Promise<void> {
    await (await this.#browser?.catch(() => undefined))?.close();
  }
}
