import { afterAll, beforeAll, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { WIDGET_CASES } from '../src/widgets/cases.ts';
import { serveWidgets, type WidgetSite } from '../src/widgets/site.ts';
import { pass } from './run.ts';

const { browser } = useBrowser();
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
