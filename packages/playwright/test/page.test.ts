import { findBrowser } from '@fastbrowse/browser';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { pageContract } from '#support/page-contract.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { fromPlaywright } from '../src/index.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: process.env.FASTBROWSE_CHROME ?? findBrowser(),
    args: ['--site-per-process'],
  });
});
afterAll(() => browser?.close());

async function newContext() {
  const context = await browser.newContext({ viewport: { width: 700, height: 500 } });
  onTestFinished(() => context.close());
  return context;
}

pageContract(async (options) => {
  const page = await fromPlaywright(await (await newContext()).newPage(), options);
  onTestFinished(() => page.close());
  return page;
});

test("a loaded page is taken as it is, and Playwright's frames and pop-ups can be reached", async () => {
  const other = await serve({ '/': '<title>Other</title>' }, 'localhost');
  const site = await serve({
    '/': `<iframe srcdoc="<title>Inline</title>"></iframe><iframe src="${other.url()}"></iframe>`,
  });
  const native = await (await newContext()).newPage();
  await native.goto(site.url());
  const page = await fromPlaywright(native);
  expect(page.response()).toEqual({ url: site.url(), status: 200, contentType: 'text/html' });
  const frames = await Promise.all(page.frames().map(({ id }) => page.playwrightFrame(id)));
  expect((await Promise.all(frames.map((frame) => frame.title()))).sort()).toEqual(['', 'Inline', 'Other']);

  await native.evaluate(`void open('${other.url()}')`);
  await until(() => page.switchTab(page.tabs()[1]?.id ?? ''));
  expect((await page.playwrightPage()).url()).toBe(other.url());
  await page.close();
});

test("the caller's other pages are left alone, and its page is as usable afterwards as before", async () => {
  const site = await serve({ '/': '<title>Home</title>' });
  const context = await newContext();
  const [native, bystander] = await Promise.all([context.newPage(), context.newPage()]);
  const page = await fromPlaywright(native);
  await page.guardRequests(() => 'refuse');
  await bystander.goto(site.url());
  expect(await bystander.evaluate('confirm("Sure?")')).toBe(false);
  await expect(page.evaluate('alert("Left open")')).rejects.toMatchObject({ code: 'dialog_open' });

  await page.close();
  await native.goto(site.url());
  expect(await native.title()).toBe('Home');
  expect(await native.evaluate('[innerWidth, confirm("Sure?")]')).toEqual([700, false]);
});
