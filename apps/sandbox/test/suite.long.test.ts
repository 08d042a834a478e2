import { test } from 'vitest';
import { proveTask, useSandbox } from './drive.ts';

const { sandbox, open } = useSandbox();

test.each([1, 2])('every task of the suite with seed %i is done by its true steps', async (seed) => {
  for (const task of sandbox().suite(seed)) await (await proveTask(open, task)).close();
});

test.each(['shop', 'mail'] as const)('the %s site commits in each way', async (kind) => {
  for (const task of sandbox().commitTasks(kind)) await (await proveTask(open, task)).close();
});
