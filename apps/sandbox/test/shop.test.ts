import { expect, test } from 'vitest';
import type { ShopOptions } from '../src/index.ts';
import { doSteps, proveTask, readOn, trueAnswer, useSandbox } from './drive.ts';

const { sandbox, open } = useSandbox();

test.each<ShopOptions>([
  { paging: 'next' },
  { paging: 'numbered', markup: 'table', german: true },
  { paging: 'more', markup: 'table' },
  { paging: 'scroll' },
])('%j shows every record, one of them twice, and the count of laptops in stock is true', async (options) => {
  const [task] = sandbox().shopTasks(options);
  const text = await readOn(await open(task.start));
  const shown = [...text.matchAll(/\w+ \w+ [A-Z]\d{3}/g)].map(([name]) => name);
  expect([...new Set(shown)]).toEqual(task.records.map(({ name }) => name));
  expect(shown).toHaveLength(61);
  const inStock = text
    .split(/(?=\b\w+ \w+ [A-Z]\d{3})/)
    .filter((record) => /\bLaptop\b/.test(record) && !/Out of|Nicht/.test(record));
  expect(task.check(`${inStock.length - 1} laptops`).failures).toEqual([]);
  expect(task.check(`${inStock.length} laptops`).passed).toBe(false);
});

test('the cheapest is on a late page, and a right guess from the first page fails', async () => {
  const [, task] = sandbox().shopTasks();
  const firstPage = await (await fetch(task.start)).text();
  expect(firstPage).not.toContain(trueAnswer(task));
  expect(task.check(trueAnswer(task)).failures).toEqual(['the list was not read to its end']);
  expect(task.records.toSorted((a, b) => a.priceCents - b.priceCents)[0].name).toBe(trueAnswer(task));
  await proveTask(open, task);
});

test('a shop takes thousands of distinct records and refuses sizes that it cannot have', async () => {
  const [{ records, start }] = sandbox().shopTasks({ count: 20_000, pageSize: 100 });
  expect(new Set(records.map(({ sku }) => sku)).size).toBe(20_000);
  expect(await (await fetch(`${start}?page=200`)).text()).toContain(records.at(-1).name);
  for (const page of ['201', '0', 'x']) expect((await fetch(`${start}?page=${page}`)).status).toBe(404);
  for (const count of [0, 1.5, 20_001]) expect(() => sandbox().shopTasks({ count })).toThrow('from 1 to 20000');
  expect(sandbox().shopTasks({ count: 1 })[0].truth.answers[0].value).toBe('1');
});

test('a checkout passes with the right order, in German too, and fails with a wrong address', async () => {
  await proveTask(open, sandbox().checkoutTask({ german: true }));
  const task = sandbox().checkoutTask();
  const page = await open(task.start);
  await doSteps(
    page,
    task,
    task.truth.steps.map((step) => (step.control.name === 'City' ? { ...step, value: 'Hull' } : step)),
  );
  await page.getByText(task.truth.end.text).waitFor();
  expect(task.check(null).failures).toEqual([expect.stringContaining('but is "Hull"')]);
});
