import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { answerFromTruth, startStandIn } from '@fastbrowse/bench';
import { startSandbox } from '@fastbrowse/sandbox';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keylessEnv, startCommand } from '#support/command.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import {
  button,
  contactSite,
  ending,
  exported,
  SEND,
  section,
  silentSite,
  startTask,
  useViewer,
  workspace,
} from './support.ts';

const view = useViewer();
const open = async (...options: Parameters<typeof workspace>) => view((await workspace(...options)).url);
const choose = (page: Page, name: string) => page.getByRole('radio', { name }).check();
const alertOf = (page: Page) => page.getByRole('alert').textContent();

async function setKey(page: Page, key: string) {
  await page.getByRole('button', { name: /^Key/ }).click();
  await page.getByLabel('API key').fill(key);
  await page.keyboard.press('Enter');
  await button(page, 'Key: TypeSafe').waitFor();
}

describe('presets', () => {
  test('flights, with both switches, passes the checker and shows what each cycle saw', async () => {
    const page = await open();
    await choose(page, 'Flights');
    await page.getByLabel('Popover').check();
    await page.getByLabel('Slow results').check();
    await button(page, 'Run').click();
    expect(await ending(page)).toBe('Complete');
    expect(await section(page, 'Overview').textContent()).toContain('checker passed');

    const first = section(page, 'Cycles').getByRole('listitem').first();
    for (const name of [/^1/, /^Element table/, /^Page text/])
      await first.locator('summary', { hasText: name }).click();
    expect(await first.getByRole('table').textContent()).toContain('covered by');
    expect(await first.locator('pre').textContent()).toContain('Skyline');
    expect(await first.getByRole('list', { name: 'Latency' }).textContent()).toContain('Decide');
    const { cycles, steps, timings } = JSON.parse(await exported(page));
    expect(cycles.flatMap((cycle) => cycle.steps)).toEqual(steps);
    expect(timings.totalMs).toBeGreaterThan(2_600);
  });

  test('research gives a cited answer, in a narrow window too', async () => {
    const page = await view((await workspace()).url, { viewport: { width: 360, height: 700 } });
    await choose(page, 'Research');
    await button(page, 'Run').click();
    expect(await ending(page)).toBe('Complete');
    expect(await section(page, 'Overview').textContent()).toContain('checker passed');
    expect(await section(page, 'Answer').getByRole('link').count()).toBe(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await button(page, 'Inspector').click();
    await page.getByRole('img', { name: 'The agent’s browser' }).waitFor();
  });

  test('the PC build shows eight cited parts, their total, its warnings and its debug report', async () => {
    const page = await open();
    await choose(page, 'PC build');
    await page.getByLabel('Budget').fill('lots');
    await button(page, 'Run').click();
    expect(await alertOf(page)).toContain('The budget must be an amount');
    await page.getByLabel('Budget').fill('$2,400');
    await button(page, 'Run').click();
    expect(await ending(page)).toBe('Complete');

    const { data, research } = JSON.parse(await exported(page));
    const parts = await section(page, 'Parts').textContent();
    expect(await section(page, 'Parts').getByRole('link').count()).toBe(8);
    for (const { title } of data.parts) expect(parts).toContain(title);
    expect(parts).toContain(
      `$2,400.00 budget$${(data.totalCents / 100).toLocaleString('en-US', { minimumFractionDigits: 2 })}`,
    );
    expect(parts).toMatch(/fictional.*Baseline/);
    expect(await section(page, 'Warnings').textContent()).toContain('BIOS');
    expect(research.reads.length).toBeGreaterThanOrEqual(17);
  });
});

test('a key set in the page is used, can be replaced, and never comes back', async () => {
  const sandbox = await startSandbox();
  const task = sandbox.flightTask();
  const standIn = await startStandIn({ answerers: [answerFromTruth([task])] });
  onTestFinished(async () => void (await Promise.all([sandbox.close(), standIn.close()])));
  const key = standIn.keysFor('typesafe').TYPESAFE_API_KEY;
  const page = await open({ fetch: standIn.fetch });
  const received: string[] = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(String(payload))));
  await page.reload();

  await setKey(page, 'a-mistaken-key');
  await startTask(page, task.text, task.start);
  expect(await ending(page)).toBe('Error');
  await setKey(page, key);
  await button(page, 'Run').click();
  await section(page, 'Overview').getByText('Error', { exact: true }).waitFor({ state: 'detached' });
  expect(await ending(page)).toBe('Complete');
  expect(task.check(null).failures).toEqual([]);

  const first = section(page, 'Cycles').getByRole('listitem').first();
  for (const name of [/^1/, /^Discarded heads/]) await first.locator('summary', { hasText: name }).click();
  await until(async () =>
    expect(await first.textContent()).toMatch(
      /Cost: .*\$0\.0.*Judge: \d+ questions.*Operation.*fill\d+%.*Discarded heads.*%/,
    ),
  );
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  const everything = [await exported(page), await page.content(), stored, ...received].join();
  expect(everything).toContain('"type":"model"');
  for (const secret of [key, 'a-mistaken-key']) expect(everything).not.toContain(secret);
});

describe('questions', () => {
  test('a missing value is typed in the page, and the run goes on', async () => {
    const site = await contactSite();
    const page = await open();
    await page.getByLabel('Commits').selectOption('authorize');
    await startTask(page, 'Send a message with name "Ada Example"', site.url());
    await page.getByRole('form', { name: 'The page needs a value' }).getByLabel('Email').fill('ada@example.test');
    await page.keyboard.press('Enter');
    expect(await ending(page)).toBe('Complete');
    expect(site.writes().map(({ body }) => body)).toEqual(['name=Ada+Example&email=ada%40example.test']);
  });

  test('the second click of a double click confirms nothing', async () => {
    const site = await contactSite();
    const page = await open();
    await startTask(page, SEND, site.url());
    await button(page, 'Confirm').dispatchEvent('click', { detail: 2 });
    await button(page, 'Decline').click();
    expect(await ending(page)).toBe('Needs confirmation');
    expect(site.writes()).toEqual([]);
  });

  test.each([
    ['Decline', (page: Page) => button(page, 'Decline').click(), 'Needs confirmation'],
    ['Escape', (page: Page) => page.keyboard.press('Escape'), 'Cancelled'],
  ])('%s at a confirmation sends nothing', async (_name, refuse, status) => {
    const site = await contactSite();
    const page = await open();
    await startTask(page, SEND, site.url());
    await button(page, 'Confirm').waitFor();
    await page.keyboard.press('Enter');
    await refuse(page);
    expect(await ending(page)).toBe(status);
    expect(await button(page, 'Confirm').count()).toBe(0);
    expect(site.writes()).toEqual([]);
  });
});

describe('sessions', () => {
  test('share no cookies, and bad input uses up no start', async () => {
    const site = await serve({
      '/': (_request, response) => response.setHeader('set-cookie', 'seen=1') && '<p>The library closes at 6 pm.',
    });
    const page = await open({ limits: { startsPerMinute: 2 } });
    await startTask(page, 'When does the library close?', 'javascript:alert(1)');
    expect(await alertOf(page)).toContain('neither an http or https address');
    for (const task of ['When does the library close?', 'At what time does the library close?']) {
      await startTask(page, task, site.url());
      await section(page, 'Overview').getByText(task).waitFor();
      expect(await ending(page)).toBe('Complete');
    }
    expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
    await button(page, 'Run').click();
    expect(await alertOf(page)).toContain('At most 2 runs start in a minute');
  });

  test('are counted across pages', async () => {
    const site = await silentSite();
    const { url } = await workspace({ limits: { active: 1 } });
    const [first, second] = [await view(url), await view(url)];
    await startTask(first, 'What is the news?', site.url());
    await until(() => expect(site.open()).toBe(1));
    await startTask(second, 'What is the news?', site.url());
    expect(await alertOf(second)).toContain('which is the limit');
  });

  test('expire, even while a question waits', async () => {
    const site = await contactSite();
    const page = await open({ limits: { lifetimeMs: 4_000 } });
    await startTask(page, SEND, site.url());
    expect(await ending(page)).toBe('Cancelled');
    expect(await alertOf(page)).toContain('time limit');
    expect(site.writes()).toEqual([]);
  });

  test('say so when the browser cannot start', async () => {
    const page = await open({ env: keylessEnv({ FASTBROWSE_CHROME: '/no/such/chrome' }) });
    await choose(page, 'Research');
    await button(page, 'Run').click();
    expect(await alertOf(page)).toContain('/no/such/chrome');
  });
});

test('the command prints its address, and Ctrl-C in mid-run leaves nothing behind', async () => {
  const site = await silentSite();
  const { child, temp } = startCommand(['ui', '--port', '0']);
  const printed = String(await once(child.stdout, 'data'));
  expect(printed).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}\n$/);
  const page = await view(printed.trim());
  await startTask(page, 'What is the news?', site.url());
  await until(() => expect(site.open()).toBe(1));
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await alertOf(page)).toContain('connection to fastbrowse is lost');
  expect(readdirSync(temp)).toEqual([]);
});
