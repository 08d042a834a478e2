import { runTask } from '@fastbrowse/agent';
import { expect, test } from 'vitest';
import { runningBrowser, webSocketsOnly } from '#support/running-browser.ts';
import { click, scripted } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run, newPage } = useAgent();

const TASK = 'When does the reading room close? Then click Next and click Last.';

/** A site whose Last button brings about a failure while its request is pending. */
function failingSite(fail: () => unknown) {
  return serve({
    '/': '<p>The reading room closes at 21:30.</p><a href="/next">Next</a>',
    '/next': `<button onclick="fetch('/fail')">Last</button>`,
    '/fail': () => void fail(),
  });
}

const decider = () => scripted(click('Next'), click('Last'));

function expectPartial(result, reasonCode) {
  expect(result).toMatchObject({ status: 'error', reasonCode, finalUrl: expect.stringMatching(/next$/) });
  expect(result.steps.map(({ operation }) => operation)).toEqual(['read', 'click', 'click']);
  expect(result.steps[0].facts[0].quote).toContain('21:30');
}

test.each([
  ['Page.crash', 'page_crashed'],
  ['Page.close', 'page_closed'],
])('PL2: %s during a step ends the run with its cause and what was done', async (command, reasonCode) => {
  const page = await newPage();
  const site = await failingSite(() => page.send(command).catch(() => {}));
  expectPartial(await run(TASK, { page, start: site.url(), decider: decider() }), reasonCode);
});

test('PL2: a dropped connection ends the run with its cause and what was done', async () => {
  const { port, path } = await runningBrowser();
  const relay = await webSocketsOnly(port);
  const site = await failingSite(relay.drop);
  const result = await runTask(TASK, { cdp: `ws://${relay.host}${path}`, start: site.url(), decider: decider() });
  expectPartial(result, 'browser_disconnected');
});
