import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';
import { MANUAL_PAGES, MANUAL_ROOT } from '../src/referee/manual.ts';
import { referee, sharesOf } from '../src/referee/referee.ts';

const { newPage } = useBrowser();

test('the referee notices a control that the table lacks and a name that differs', async () => {
  const site = await serve({
    '/': `<style>#more::after { content: " items" }</style><button>Same</button><button id=more>More</button>
      <div style="height:0;overflow:hidden"><button>Clipped</button></div><button hidden>Hidden</button>`,
  });
  const page = await newPage();
  await page.goto(site.url());
  expect(await referee(page)).toMatchObject({ nodes: 3, found: 2, sameName: 1 });
});

test('the referee counts the cells of a grid that take the focus', async () => {
  const site = await serve({
    '/': '<table role=grid><tr><td role=gridcell tabindex=-1>14<td role=gridcell>Week 3</table>',
  });
  const page = await newPage();
  await page.goto(site.url());
  expect(await referee(page)).toMatchObject({ nodes: 1, found: 1, sameName: 1 });
});

test("the table agrees with Chromium's accessibility tree on 20 pages of real documentation", async () => {
  const page = await newPage();
  const verdicts = [];
  for (const name of MANUAL_PAGES) {
    await page.goto(pathToFileURL(`${MANUAL_ROOT}/${name}`).href);
    await expect.poll(() => page.evaluate('document.readyState'), { timeout: 30_000 }).toBe('complete');
    verdicts.push(await referee(page));
  }
  const { nodes, found, sameName } = sharesOf(verdicts);
  const examples = JSON.stringify(verdicts.flatMap(({ disagreements }) => disagreements.slice(0, 3)));
  expect(nodes).toBeGreaterThan(5_000);
  expect(found, examples).toBeGreaterThanOrEqual(0.99);
  expect(sameName, examples).toBeGreaterThanOrEqual(0.97);
});
