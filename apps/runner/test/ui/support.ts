import { readFileSync } from 'node:fs';
import { findBrowser, launchOptionsFromEnv } from '@fastbrowse/browser';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { keylessEnv } from '#support/command.ts';
import { serve } from '#support/site.ts';
import { startWorkspace } from '../../src/ui/workspace.ts';

type Options = Partial<Parameters<typeof startWorkspace>[0]>;

const noProvider = () => Promise.reject(new Error('This test has no provider.'));

/** A workspace that knows no key and can reach no provider, unless the test says otherwise. */
export async function workspace(options: Options = {}) {
  const limits = { startsPerMinute: 100, ...options.limits };
  const started = await startWorkspace({ port: 0, env: keylessEnv(), fetch: noProvider, ...options, limits });
  onTestFinished(() => started.close());
  return started;
}

/** The user's own browser. Each page fails its test on a script error or a breach of the page's policy. */
export function useViewer() {
  let browser: Browser;
  beforeAll(async () => {
    const options = launchOptionsFromEnv(process.env);
    browser = await chromium.launch({ executablePath: options.executablePath ?? findBrowser(options) });
  });
  afterAll(() => browser?.close());
  return async (url: string, options: BrowserContextOptions = {}) => {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export async function startTask(page: Page, task: string, address: string) {
  await page.getByRole('textbox', { name: 'Task' }).fill(task);
  await page.getByLabel('Start at').fill(address);
  await button(page, 'Run').click();
}

/** The status of the run that the page shows, once its session has closed. */
export async function ending(page: Page) {
  const badge = section(page, 'Overview').locator('.badge');
  await badge.waitFor();
  await button(page, 'Run').waitFor();
  return badge.textContent();
}

export async function exported(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export JSON').click()]);
  return readFileSync(await download.path(), 'utf8');
}

export function contactSite() {
  return serve({
    '/': `<title>Contact</title><h1>Contact us</h1><form method="post" action="/send">
      <p><label>Name <input name="name" required></label><p><label>Email <input name="email" type="email" required></label>
      <p><button>Send message</button></form>`,
    'POST /send': '<h1>Thank you</h1><p role="status">Your message was sent.',
  });
}

/** A site that never answers. `open` counts the requests that a browser is still waiting on. */
export async function silentSite() {
  let open = 0;
  const site = await serve({
    '/': (_request, response) => {
      open++;
      response.on('close', () => open--);
    },
  });
  return { ...site, open: () => open };
}

export const SEND = 'Send a message with name "Ada Example" and email "ada@example.test"';
