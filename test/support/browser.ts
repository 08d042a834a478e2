import { type Browser, launch } from '@fastbrowse/browser';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** One browser for a test file. Call it at the top level; each page closes when its test ends. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
  return {
    browser: () => browser,
    async newPage() {
      const page = await browser.newPage();
      onTestFinished(() => page.close());
      return page;
    },
  };
}
