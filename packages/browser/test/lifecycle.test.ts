import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '#support/until.ts';
import { runHost, standIn } from './support.ts';

const OPEN = 'const browser = await start(); const page = await browser.newPage();';

test.each([
  ['a close', `${OPEN} await browser.close();`, 0],
  ['a thrown error', `${OPEN} throw new Error('Failed');`, 1],
  ['an exit', `${OPEN} process.exit(3);`, 3],
  ['an aborted launch', 'await start({ signal: AbortSignal.timeout(1) }).then(() => process.exit(4), () => {});', 0],
])('PL1: nothing is left after %s, and the host ends by itself', async (_, program, code) => {
  const { exited, leftovers } = await runHost(program);
  expect(await exited).toEqual([code, null]);
  await until(async () => expect(await leftovers()).toEqual([]));
});

test('PL1: a failed launch takes its helper processes with it', async () => {
  const executablePath = await standIn('sh -c "sleep 600; :" helper "$@" & exit 1');
  const { nextLine, exited, leftovers } = await runHost(
    `await start(${JSON.stringify({ executablePath })}).catch((error) => console.log(error.code));`,
  );
  expect(await nextLine()).toBe('browser_launch_failed');
  await exited;
  await until(async () => expect(await leftovers()).toEqual([]));
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)(
  'PL1: %s ends the host as usual, and nothing is left',
  async (signal) => {
    const { host, nextLine, exited, leftovers } = await runHost(
      `${OPEN} page.evaluate('for (;;);'); console.log('up');`,
    );
    await nextLine();
    expect((await leftovers()).length).toBeGreaterThan(2);
    host.kill(signal);
    expect(await exited).toEqual([null, signal]);
    await until(async () => expect(await leftovers()).toEqual([]));
  },
);

test("PL1: the next launch removes a dead host's folder, and no other", async () => {
  const dead = await runHost('');
  await dead.exited;
  const alive = await runHost(`await start(); console.log('up');`);
  await alive.nextLine();
  const [inUse = ''] = (await readdir(alive.temporary)).filter((name) => name.startsWith('fastbrowse'));
  const stale = inUse.replace(`-${alive.host.pid}-`, `-${dead.host.pid}-`);
  for (const name of [stale, 'fastbrowse-notes']) await mkdir(join(alive.temporary, name));

  const next = await runHost('await (await start()).close();', { TMPDIR: alive.temporary });
  await next.exited;
  const left = await readdir(alive.temporary);
  expect(left.filter((name) => name.startsWith('fastbrowse')).sort()).toEqual([inUse, 'fastbrowse-notes'].sort());
});

test("PL3: the host's signal handler, DNS order and listeners stay as they were", async () => {
  const { host, nextLine, exited } = await runHost(`
    const state = () => require('node:dns').getDefaultResultOrder() + process.listenerCount('exit');
    const before = state();
    ${OPEN}
    page.on('navigation', () => { throw new Error('Careless'); });
    await new Promise((resolve) => { process.once('SIGINT', resolve); console.log('up'); });
    console.log((await page.goto('data:text/html,Still here')).status);
    await browser.close();
    console.log(state() === before);`);
  await nextLine();
  host.kill('SIGINT');
  expect([await nextLine(), await nextLine(), await exited]).toEqual(['200', 'true', [0, null]]);
});
