import { cdpExecutor } from '@fastbrowse/act';
import { runTask } from '@fastbrowse/agent';
import { findBrowser } from '@fastbrowse/browser';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '#support/site.ts';
import { fromPlaywright, playwrightExecutor } from '../src/index.ts';

test.each([
  ['CDP', cdpExecutor],
  ['Playwright', playwrightExecutor],
])("a task goes on from a caller's page with the %s executor, and leaves it to them", async (_, executor) => {
  const site = await serve({
    '/': `<form method=post action=/join><label>Code <input name=code></label><label>Name <input name=name></label>
      <label><input type=checkbox name=news>Newsletter</label><button>Join</button></form>`,
    '/join': '<h1>Welcome aboard</h1>',
  });
  const browser = await chromium.launch({ executablePath: process.env.FASTBROWSE_CHROME ?? findBrowser() });
  onTestFinished(() => browser.close());
  const native = await browser.newPage();
  await native.goto(site.url());
  await native.getByLabel('Code').fill('K7');

  const page = await fromPlaywright(native);
  const task = 'Enter "Ada" as the name, tick Newsletter and click Join';
  const { status } = await runTask(task, { page, executor: executor(), authorize: true });
  await page.close();
  expect([status, ...site.writes().map(({ body }) => body)]).toEqual(['complete', 'code=K7&name=Ada&news=on']);
  expect(await native.getByRole('heading').textContent()).toBe('Welcome aboard');
});
