import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import { command, finished, startCommand } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { RowRunner } from '../../src/batch/row-runner.ts';
import { runOptionsOf } from '../../src/run/options.ts';
import { forever, items, lines, markedBrowser, resultsIn, serveShop } from './support.ts';

test('rows run side by side in isolated contexts, share a recipe, and a bad one fails alone', async () => {
  const shop = await serveShop({ onVisit: () => until(() => expect(shop.visits().length).toBeGreaterThan(1)) });
  const cwd = folderWith({ 'parts.csv': lines('Item;Note', 'part-1;', ';no item', 'part-2;', 'part-3;') });
  const { code, stdout } = await command(['batch', 'parts.csv', ...shop.flags, '--authorize', '--concurrency', '2'], {
    cwd,
  });

  const results = resultsIn(stdout);
  expect(results.map(({ row, status }) => `${row} ${status}`)).toEqual([
    '1 complete',
    '2 error',
    '3 complete',
    '4 complete',
  ]);
  expect(code).toBe(1);
  expect(shop.ordered().sort()).toEqual(items(3));
  expect(shop.visits().filter(({ headers }) => headers.cookie)).toEqual([]);
  expect(results[3].steps[0].decidedBy).toBe('recipe');
});

test('after a kill, only rows that cannot have committed are run again', async () => {
  let isKilled = false;
  const shop = await serveShop({
    onOrder: (item) => (item === 'part-2' ? forever() : undefined),
    onVisit: (item) => (item === 'part-3' && !isKilled ? forever() : undefined),
  });
  const cwd = folderWith({ 'parts.csv': lines('item', ...items(4)) });
  const args = ['batch', 'parts.csv', ...shop.flags, '--authorize', '--concurrency', '2', '--out', 'out.jsonl'];
  const { child } = startCommand(args, { cwd });
  await until(() => expect([shop.ordered().length, shop.visits().length]).toEqual([2, 3]));
  child.kill('SIGKILL');
  await once(child, 'exit');
  isKilled = true;

  const { code, stderr } = await command(args, { cwd });
  expect(resultsIn(readFileSync(join(cwd, 'out.jsonl'), 'utf8'))).toMatchObject([
    { row: 1, status: 'complete', resumed: true, needsCheck: false },
    { row: 2, status: 'unverified', reasonCode: 'commit_unknown', needsCheck: true },
    { row: 3, status: 'complete', resumed: false },
    { row: 4, status: 'complete' },
  ]);
  expect(shop.ordered().sort()).toEqual(items(4));
  expect(stderr).toContain('check them on the site: 2.');
  expect(code).toBe(10);
});

test('Ctrl-C leaves the rows under way for the next run, whose CSV holds no formula', async () => {
  let isStopped = false;
  const site = await serve({
    '/': () => (isStopped ? '<h1>Parts</h1><p>=2+5 is the code of the gasket.</p>' : forever()),
  });
  const cwd = folderWith({
    'rows.jsonl': JSON.stringify({ task: 'What is the code of the gasket?', start: site.url() }),
  });
  const args = ['batch', 'rows.jsonl', '--out', 'out.csv'];
  const first = startCommand(args, { cwd });
  await until(() => expect(site.requests).toHaveLength(1));
  first.child.kill('SIGINT');
  expect((await finished(first)).code).toBe(12);
  isStopped = true;

  expect((await command(args, { cwd })).code).toBe(0);
  const { data } = papa.parse(readFileSync(join(cwd, 'out.csv'), 'utf8'), { header: true, skipEmptyLines: true });
  expect(data).toMatchObject([{ row: '1', status: 'complete', answer: expect.stringMatching(/^[^=].*2\\?\+5/) }]);
});

test('a commit that cannot be recorded is not dispatched', async () => {
  const shop = await serveShop();
  const flags = { decider: 'local', authorize: true };
  const runner = new RowRunner(flags, await runOptionsOf(flags));
  const run = runner.run({
    task: 'Enter "bolt" as the item and place the order',
    start: shop.url(),
    inputs: {},
    beforeCommit: () => Promise.reject(new Error('The disk is full')),
  });
  await expect(run.finally(() => runner.close())).rejects.toThrow('The disk is full');
  expect(shop.writes()).toEqual([]);
});

test('a row whose browser dies is run again in a new one', async () => {
  const { env, pids } = await markedBrowser();
  const shop = await serveShop({
    onVisit: () => (shop.visits().length === 1 ? process.kill(pids()[0], 'SIGKILL') && forever() : undefined),
  });
  const cwd = folderWith({ 'parts.csv': lines('item', 'part-1') });
  const { code } = await command(['batch', 'parts.csv', ...shop.flags, '--authorize'], { cwd, env });
  expect([code, pids().length, shop.ordered()]).toEqual([0, 2, ['part-1']]);
});

test.each([
  [['batch', 'rows.csv', '--secret', 'pw=PW'], 'needs an origin'],
  [['worker', '--queue', 'redis://127.0.0.1:1', '--secret', 'pw=PW'], 'needs an origin'],
  [['batch', 'rows.csv', '--queue', 'http://:hunter2@127.0.0.1'], '--queue takes'],
  [['batch', 'rows.csv', '--out', 'rows.csv'], "not this batch's output"],
])('%j is refused', async (args, cause) => {
  const rows = lines('task,start', 'a,http://127.0.0.1:1', 'b,http://localhost:1');
  const cwd = folderWith({ 'rows.csv': rows });
  const { code, stderr } = await command(args, { cwd, env: { PW: 'hunter2' } });
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toContain('hunter2');
  expect(readFileSync(join(cwd, 'rows.csv'), 'utf8')).toBe(rows);
});

test('a flag that would fail every task stops a batch, a worker and an MCP server as they start', async () => {
  const shop = await serveShop();
  const cwd = folderWith({
    'parts.csv': lines('item', 'part-1'),
    'schema.json': '{"type":"strin"}',
    'recipe.json': '{',
  });
  const batch = ['batch', 'parts.csv', ...shop.flags];
  const refusals = [
    [[...batch, '--schema', 'schema.json'], 'The schema cannot be used'],
    [[...batch, '--recipe', 'recipe.json'], 'The recipe recipe.json'],
    [[...batch, '--out', 'results.xlsx'], 'cannot write a workbook'],
    [['worker', '--queue', `redis://${new URL(shop.origin).host}`, '--file', 'none.txt'], 'no file at'],
    [['mcp', '--allow-origin', 'localhost'], 'is not an origin'],
  ];
  for (const [args, cause] of refusals) {
    expect(await command(args, { cwd })).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  }
  expect(shop.requests).toEqual([]);
});
