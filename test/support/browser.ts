import { type Browser, launch, launchOptionsFromEnv, type PageOptions } from '@fastbrowse/browser';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** Turns back on what a launch disables and other people's browsers have. */
export const STOCK_NAVIGATION = '--enable-features=RenderDocument';

/** One browser for a test file. Call it at the top level; each page closes when its test ends. */
export function useBrowser(args: string[] = []) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch({ ...launchOptionsFromEnv(process.env), args });
  });
  afterAll(() => browser?.close());
  return {
    browser: () => browser,
    async newPage(options?: PageOptions) {
      const page = await browser.newPage(options);
      onTestFinished(() => page.close());
      return page;
    },
  };
}
