// One step of a Playwright test is written in plain words. Playwright opens the page and makes the assertions.
import { optionsFromEnv, runTask } from '@fastbrowse/agent';
import { findBrowser } from '@fastbrowse/browser';
import { fromPlaywright } from '@fastbrowse/playwright';
import { startSandbox } from '@fastbrowse/sandbox';
import { expect, test } from '@playwright/test';

test.use({ launchOptions: { executablePath: process.env.FASTBROWSE_CHROME || findBrowser() } });

test('a search shows flights to Lisbon', async ({ page }) => {
  const sandbox = await startSandbox();
  const search = sandbox.flightTask({ to: 'Lisbon' });
  await page.goto(search.start);

  await test.step(search.text, async () => {
    const borrowed = await fromPlaywright(page);
    const result = await runTask(search.text, { ...optionsFromEnv(process.env), page: borrowed });
    await borrowed.close();
    expect(result.status, result.reason ?? '').toBe('complete');
  });

  await expect(page.getByRole('combobox', { name: 'To', exact: true })).toHaveValue(/Lisbon/);
  expect(search.check(null).failures).toEqual([]);
  await sandbox.close();
});
