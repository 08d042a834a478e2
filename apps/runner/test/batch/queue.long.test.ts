import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { command, finished, startCommand } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { until } from '#support/until.ts';
import { claimCommit } from '../../src/batch/queue/redis.ts';
import { forever, items, lines, markedBrowser, resultsIn, serveShop } from './support.ts';

const PASSWORD = 'redis-pw-4711';

async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as { port: number };
  await once(probe.close(), 'close');
  const settings = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--requirepass', PASSWORD];
  const server = spawn('redis-server', settings, { cwd: folderWith(), stdio: 'ignore' });
  onTestFinished(() => void server.kill('SIGKILL'));
  await once(server, 'spawn');
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const client = new Redis(url, { maxRetriesPerRequest: null }).on('error', () => undefined);
  onTestFinished(() => client.disconnect());
  await client.ping();
  return { url, client, server };
}

function startWorker(url: string, flags: string[] = [], env = {}) {
  const worker = startCommand(['worker', '--queue', url, ...flags], { env });
  return { child: worker.child, ended: finished(worker) };
}

test('200 rows on three workers, one killed midway: none is lost, and no commit is repeated', async () => {
  const { url } = await startRedis();
  // Halfway, one worker's two rows are kept waiting: one after its commit, and one before.
  const held: { order?: string; visit?: string } = {};
  const hold = (kind: 'order' | 'visit') => (item, headers) => {
    const isDue = kind === 'order' ? shop.ordered().length >= 100 : held.order;
    if (headers['user-agent'] !== 'marked' || !isDue || held[kind]) return undefined;
    held[kind] = item;
    if (held.visit) doomed.child.kill('SIGKILL');
    return forever();
  };
  const shop = await serveShop({ onOrder: hold('order'), onVisit: hold('visit') });
  const cwd = folderWith({ 'parts.csv': lines('item', ...items(200)) });
  const batch = finished(startCommand(['batch', 'parts.csv', ...shop.flags, '--queue', url], { cwd }));
  const flags = ['--authorize', '--concurrency', '2'];
  const doomed = startWorker(url, flags, (await markedBrowser()).env);
  const others = [startWorker(url, flags), startWorker(url, flags)];

  const { code, stdout, stderr } = await batch;
  const results = resultsIn(stdout);
  expect(results.map(({ inputs }) => inputs.item)).toEqual(items(200));
  expect(shop.ordered().sort()).toEqual(items(200).sort());
  expect(results.filter(({ status }) => status !== 'complete')).toMatchObject([
    { inputs: { item: held.order }, needsCheck: true, reason: expect.stringContaining('cut short') },
  ]);
  expect(shop.visits().filter(({ query }) => query.get('for') === held.visit)).toHaveLength(2);
  expect(code).toBe(10);
  for (const { child } of others) child.kill('SIGTERM');
  const ends = await Promise.all(others.map(({ ended }) => ended));
  expect(ends.map((end) => end.code)).toEqual([0, 0]);
  expect(stdout + stderr + ends[0].stderr).not.toContain(PASSWORD);
});

test('a killed batch collects its rows later, and its flags grant nothing on a worker', async () => {
  const { url, client } = await startRedis();
  const shop = await serveShop();
  const cwd = folderWith({ 'parts.csv': lines('item,start', 'part-1,', 'part-2,parts.csv') });
  const args = ['batch', 'parts.csv', ...shop.flags, '--queue', url, '--authorize', '--secret', 'pw=PW'];
  const first = startCommand(args, { cwd, env: { PW: 'hunter2' } });
  let said = '';
  first.child.stderr.on('data', (chunk) => (said += chunk));
  await until(() => expect(said).toContain('Rows queued'));
  first.child.kill('SIGKILL');
  const jobs = await Promise.all((await client.keys('bull:fastbrowse:*-1')).map((key) => client.hget(key, 'data')));
  expect(jobs).toHaveLength(2);
  expect(jobs.join()).not.toMatch(/hunter2|authorize/);
  expect((await command(['batch', 'parts.csv', ...shop.flags], { cwd })).stderr).toContain('Resume it with --queue');

  startWorker(url);
  const { stdout } = await command(args, { cwd });
  expect(resultsIn(stdout)).toMatchObject([
    { status: 'needs_confirmation' },
    { status: 'error', reason: expect.stringContaining('http or https') },
  ]);
  expect([shop.visits().length, shop.writes()]).toEqual([1, []]);
});

test('rows that Redis has lost are reported for a person, and only one worker can claim a commit', async () => {
  const { url, client } = await startRedis();
  const cwd = folderWith({ 'rows.csv': lines('task', 'Place the order') });
  const batch = command(['batch', 'rows.csv', '--queue', url], { cwd });
  await until(async () => expect(await client.keys('bull:fastbrowse:*-1')).toHaveLength(1));
  await client.flushdb();
  expect(resultsIn((await batch).stdout)).toMatchObject([{ needsCheck: true }]);

  const preview = { operation: 'click', target: null, url: '', fields: [] };
  expect(await Promise.all([1, 2].map(() => claimCommit(client, 'job', preview)))).toEqual([true, false]);
});

test('a wrong password is named as the cause, and not printed', async () => {
  const { url } = await startRedis();
  const { code, stderr } = await command(['worker', '--queue', url.replace(PASSWORD, 'hunter2')]);
  expect([code, stderr]).toEqual([8, expect.stringContaining('WRONGPASS')]);
  expect(stderr).not.toContain('hunter2');
});

test('a batch stops with the cause when Redis goes away, and a worker can still be stopped', async () => {
  const { url, server } = await startRedis();
  const shop = await serveShop({ onVisit: forever });
  const worker = startWorker(url);
  const cwd = folderWith({ 'parts.csv': lines('item', 'part-1') });
  const batch = command(['batch', 'parts.csv', ...shop.flags, '--queue', url], { cwd });
  await until(() => expect(shop.visits()).toHaveLength(1));
  server.kill('SIGKILL');
  expect(await batch).toMatchObject({ code: 8, stderr: expect.stringContaining('stopped answering') });
  worker.child.kill('SIGTERM');
  const { code, stderr } = await worker.ended;
  expect([code, stderr]).toEqual([0, expect.stringContaining('is not answering')]);
  expect(stderr).not.toContain('[ioredis]');
});
