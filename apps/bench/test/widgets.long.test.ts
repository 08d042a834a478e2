import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { refereeWidgets } from '../src/referee/pages.ts';
import { sharesOf } from '../src/referee/referee.ts';
import { WIDGET_CASES } from '../src/widgets/cases.ts';
import { serveWidgets, type WidgetSite } from '../src/widgets/site.ts';
import { pass } from './run.ts';

const { browser, newPage } = useBrowser();
let site: WidgetSite;
beforeAll(async () => {
  site = await serveWidgets();
});
afterAll(() => site?.close());

test.each(WIDGET_CASES.map(({ id }) => id))(
  '%s is operated through the loop and submits the wanted state',
  async (id) => {
    await pass(
      site.tasks.find((task) => task.id === id),
      browser(),
    );
  },
);

test("the table agrees with Chromium's accessibility tree on the widgets, closed and open", async () => {
  const verdicts = await refereeWidgets(await newPage());
  const { nodes, found, sameName } = sharesOf(verdicts);
  const examples = JSON.stringify(verdicts.flatMap(({ disagreements }) => disagreements));
  expect(nodes).toBeGreaterThan(200);
  expect(found, examples).toBeGreaterThanOrEqual(0.99);
  expect(sameName, examples).toBeGreaterThanOrEqual(0.97);
});
