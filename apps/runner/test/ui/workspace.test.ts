import { expect, test } from 'vitest';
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

test('a task runs by keyboard, and its cited answer is shown as text, copied and exported', async () => {
  const markup = '<img src=x onerror=alert(1)> [9](javascript:alert(1)) *soon*';
  const site = await serve({
    '/': `<h1>Library</h1><p>The reading room closes at 6 pm ${markup.replace('<', '&lt;')}`,
  });
  const { url } = await workspace();
  const page = await view(url);
  await page.locator('textarea:focus').waitFor();
  await page.keyboard.type('When does the reading room close?');
  await page.keyboard.press('Tab');
  await page.keyboard.type(site.url());
  await page.keyboard.press('Enter');

  expect(await ending(page)).toBe('Complete');
  await page.getByRole('img', { name: 'The agent’s browser' }).waitFor();
  expect(await section(page, 'Answer').textContent()).toContain('6 pm');
  expect(await section(page, 'Sources').textContent()).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
  const links = await page.locator('a').evaluateAll((all) => all.map((link) => link.href));
  expect(links).toEqual(Array(2).fill(expect.stringContaining(`${site.url()}#:~:text=`)));

  const json = await exported(page);
  expect(JSON.parse(json)).toMatchObject({ status: 'complete', start: site.url(), cycles: [{ number: 1 }] });
  expect(json).not.toContain(new URL(url).searchParams.get('token'));
  await button(page, 'Copy debug report').click();
  await button(page, 'Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(json);
});

test('a commit waits for its confirmation in the page, and is then sent once', async () => {
  const site = await contactSite();
  const page = await view((await workspace()).url);
  await startTask(page, SEND, site.url());
  const question = page.getByRole('form', { name: 'Confirm before this is sent' });
  expect(await question.textContent()).toContain('ada@example.test');
  expect(site.writes()).toEqual([]);
  await button(page, 'Confirm').click();
  expect(await ending(page)).toBe('Complete');
  expect(site.writes().map(({ body }) => body)).toEqual(['name=Ada+Example&email=ada%40example.test']);
});

test('Stop ends a run that is waiting for a site, and so does leaving the page', async () => {
  const site = await silentSite();
  const page = await view((await workspace()).url);
  for (const leave of [
    async () => {
      await button(page, 'Stop').click();
      expect(await ending(page)).toBe('Cancelled');
    },
    () => page.goto('about:blank'),
  ]) {
    await startTask(page, 'What is the news?', site.url());
    await until(() => expect(site.open()).toBe(1));
    await leave();
    await until(() => expect(site.open()).toBe(0));
  }
});
