import { serialRoundTrips } from '@fastbrowse/bench';
import { startSandbox } from '@fastbrowse/sandbox';
import { afterAll, describe, expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { pass } from './run.ts';

const { browser } = useBrowser();
const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const named = (tasks) => tasks.map((task) => [task.id, task]);

describe.each([1, 2])('the suite of seed %i, on the Jev path against the stand-in', (seed) => {
  test.each(named(sandbox.suite(seed)))('%s', async (_, task) => {
    await pass(task, browser(), { seed });
  });
});

const commitTasks = ['bank', 'shop', 'mail'].flatMap((kind) => sandbox.commitTasks(kind));
test.each(named(commitTasks))('a commit is made once: %s', async (_, task) => {
  await pass(task, browser());
});

test.each([0, 1, 2, 3, 4, 5])('Skyline passes in wording %i', async (wording) => {
  await pass(sandbox.flightTask({ from: 'Kraków', to: 'Paris', date: '2040-11-09', adults: 2, wording }), browser());
});

test.each(sandbox.researchTasks().map((task) => [task.text, task]))('research: %s', async (_, task) => {
  await pass(task, browser());
});

test.each([
  ['Skyline with its switches off', 6, () => sandbox.flightTask()],
  ['a lookup on the start page', 2, () => sandbox.researchTasks()[1]],
  ['a form of ten fields', 3, () => sandbox.formTask('membership')],
])('%s takes at most %i serial round trips', async (_, most, task) => {
  const { standIn, story } = await pass(task(), browser(), { latency: 'far' });
  // No step waits for the plan, which is asked for beside the page load and may end before or after the first wave.
  const waves = standIn.log.filter(({ request }) => !request.state.requirements);
  expect(serialRoundTrips(waves), story).toBeLessThanOrEqual(most);
});
