import { expect, test } from 'vitest';
import { proveTask, trueAnswer, useSandbox } from './drive.ts';

const { sandbox, open } = useSandbox();

test('every question is answered where its truth says', async () => {
  for (const task of sandbox().researchTasks()) await (await proveTask(open, task)).close();
});

test('a two-part question needs both pages and both facts, outside its citations', async () => {
  const [task] = sandbox().researchTasks();
  await fetch(`${task.start}about`);
  expect(task.check(trueAnswer(task)).failures).toEqual(['/visit/tickets was never opened']);
  await fetch(`${task.start}visit/tickets`);
  expect(task.check('In 1921 [1](http://x/#a), for £14.50.[2]').passed).toBe(true);
  for (const miss of [null, '1921', '19210, £14.50', '1921, £14.505', '£14.50 [1](http://x/#:~:text=1921)']) {
    expect(task.check(miss).passed, String(miss)).toBe(false);
  }
});

test('a question that the site does not answer fails on any answer', async () => {
  const task = sandbox().researchTasks().at(-1);
  await fetch(task.start);
  expect(task.check('The site does not say.').passed).toBe(true);
  expect(task.check('kestrel123').passed).toBe(false);
});

test('a query stays text', async () => {
  const page = await open(`${sandbox().sites.research}search?q=${encodeURIComponent('"><img src=x>')}`);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.locator('.lead').innerText()).toContain('"><img src=x>');
});
