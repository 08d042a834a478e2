import { runTask } from '@fastbrowse/agent';
import { type Sandbox, type SandboxTask, startSandbox } from '@fastbrowse/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';

const { browser } = useBrowser();
let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox.close());

async function expectToPass(task: SandboxTask, status = 'complete') {
  const result = await runTask(task.text, { start: task.start, browser: browser() });
  expect(result.status, `${task.text} ${result.reason}`).toBe(status);
  expect(task.check(result.answer).failures, task.text).toEqual([]);
}

const roundTrip = { from: 'New York', to: 'Paris', date: '2031-06-03', returnDate: '2031-06-12', adults: 2 };

test.each([
  { wording: 0 },
  { wording: 1, popover: true, ...roundTrip },
  { wording: 2, slow: true },
  { wording: 3, popover: true, slow: true, ...roundTrip },
  { wording: 4, ...roundTrip },
  { wording: 5, from: 'Málaga', to: 'Kraków' },
])('searches for a flight: %o', (options) => expectToPass(sandbox.flightTask(options)));

test('answers a question in two parts from two pages', async () => {
  const [task] = sandbox.researchTasks();
  await expectToPass(task as SandboxTask);
});

test('gives no answer where the site has none', async () => {
  await expectToPass(sandbox.researchTasks().at(-1) as SandboxTask, 'unverified');
});

test('uses an input once when the task also says its value', async () => {
  const task = sandbox.flightTask({ to: 'Lisbon' });
  const { status } = await runTask(task.text, { start: task.start, browser: browser(), inputs: { to: 'Lisbon' } });
  expect([status, task.check(null).failures]).toEqual(['complete', []]);
});
