import { expect, test } from 'vitest';
import { doSteps, proveTask, trueAnswer, useSandbox } from './drive.ts';

const { sandbox, open } = useSandbox();

test('a seed repeats its suite, at new addresses, and another seed gives other tasks', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => sandbox().suite(seed));
  const texts = (tasks) => tasks.map(({ text }) => text);
  expect(texts(again)).toEqual(texts(first));
  expect(texts(other).filter((text) => !texts(first).includes(text)).length).toBeGreaterThan(16);
  expect(new Set([...first, ...again].map(({ start }) => start)).size).toBe(64);
  expect(other.map(({ id }) => id)).toEqual([...new Set(first.map(({ id }) => id))]);
  expect(new Set(first.map(({ family }) => family)).size).toBe(6);
});

test('for any seed, a task holds each value that it needs typed, and fails on an untouched site', () => {
  for (const task of Array.from({ length: 40 }, (_, seed) => sandbox().suite(seed)).flat()) {
    expect(task.check(trueAnswer(task)).passed, task.text).toBe(false);
    for (const { value } of task.truth.steps.filter(({ operation, secret }) => operation === 'type' && !secret)) {
      expect(
        [value].flat().some((spelling) => task.text.includes(spelling)),
        task.text,
      ).toBe(true);
    }
  }
});

test('a ten-field form passes once, and fails when it is sent twice', async () => {
  const task = sandbox().formTask('membership');
  expect(task.truth.steps).toHaveLength(11);
  await (await proveTask(open, task)).reload();
  expect(task.check(null).failures).toEqual([expect.stringContaining('submission, submission')]);
});

test('a form fails on a box that was left ticked', async () => {
  const task = sandbox().formTask('registration');
  const page = await open(task.start);
  await doSteps(
    page,
    task,
    task.truth.steps.filter(({ operation }) => operation !== 'toggle'),
  );
  await page.getByText(task.truth.end.text).waitFor();
  expect(task.check(null).failures).toEqual(['news should be "", but is "on"']);
});

test('a click chain must end on its page', async () => {
  const task = sandbox().chainTask(3);
  const page = await proveTask(open, task);
  await page.goto(task.start);
  expect(task.check(null).passed).toBe(false);
  expect(() => sandbox().chainTask(9)).toThrow('3 to 6 clicks');
});
