import { findBrowser } from '@fastbrowse/browser';
import { type Page, plainCall } from '@fastbrowse/core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { executorContract } from '../../act/src/contract.ts';
import { fromPlaywright, playwrightExecutor } from '../src/index.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.FASTBROWSE_CHROME ?? findBrowser() });
});
afterAll(() => browser?.close());

for (const { name, run } of executorContract) {
  test.concurrent(name, async () => {
    const context = await browser.newContext();
    const newPage = async () => fromPlaywright(await context.newPage());
    await run({ newPage, executor: playwrightExecutor() }).finally(() => context.close());
  });
}

test('a page that did not come from Playwright is refused with the remedy', async () => {
  const page = { dialog: () => undefined } as Page;
  await expect(playwrightExecutor().execute({ operation: 'wait' }, page, plainCall())).rejects.toThrow(
    /fromPlaywright/,
  );
});
