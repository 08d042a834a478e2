import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { pageContract } from '#support/page-contract.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';

const { newPage } = useBrowser();

pageContract(newPage);

test('SS3: speculation rules fetch nothing behind the guards, and their links still work', async () => {
  const rules = JSON.stringify({ prefetch: [{ urls: ['/a'] }], prerender: [{ urls: ['/b'] }] });
  const site = await serve({ '/': `<script type="speculationrules">${rules}</script><a href="/a">A</a>`, '/a': 'A' });
  const page = await newPage();
  const guarded: string[] = [];
  await page.guardRequests(({ url, topLevel }) => {
    if (topLevel) guarded.push(new URL(url).pathname);
    return 'allow';
  });
  await page.goto(site.url());
  await page.screenshot();
  await page.evaluate('setTimeout(() => document.links[0].click())');
  await until(() => expect(page.url()).toBe(site.url('/a')));
  expect([guarded, site.requests.map(({ path }) => path)]).toEqual([
    ['/', '/a'],
    ['/', '/a'],
  ]);
});
