import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resultSchema } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { command } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';

test('pc-build works with no key, says that its prices are fictional, and writes a debug report', async () => {
  const cwd = folderWith();
  const { code, json } = await command(['pc-build', '--budget', '$1.2k', '--json', '--debug-report', 'r.json'], {
    cwd,
  });
  const { answer, data } = resultSchema.parse(json());
  expect(answer).toContain('fictional');
  expect(data).toMatchObject({ totalCents: 116_792, budgetCents: 120_000, selection: 'baseline' });
  expect(JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8')).selection.totalCents).toBe(116_792);
  expect(code).toBe(0);
});

test('pc-build prints the cheapest parts with their sources when the budget is too low', async () => {
  const { code, stdout, stderr } = await command(['pc-build', '--budget', '500']);
  expect(stdout).toMatch(/- CPU: .*\$199\.99 \[1\][\s\S]*:~:text=/);
  expect([code, stderr]).toEqual([10, expect.stringContaining('No build fits')]);
});

test('pc-build refuses a budget that is no amount', async () => {
  const { code, stderr } = await command(['pc-build', '--budget', 'plenty']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('such as 1800')]);
});
