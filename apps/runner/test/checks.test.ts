import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerDoctor, startStandIn } from '@fastbrowse/bench';
import { eachJevFromEnv } from '@fastbrowse/decide';
import { expect, onTestFinished, test } from 'vitest';
import { command } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';

test('recheck says which citations still hold, also behind a greeting', async () => {
  let closing = '21:30';
  const site = await serve({
    '/': () =>
      `<script>alert('Welcome')</script><h1>Visit us</h1><p>The reading room closes at ${closing} on weekdays.</p>`,
  });
  const cwd = folderWith({ 'other.json': '{"hello": 1}' });
  const { stdout } = await command(['When does the reading room close?', '--start', site.url(), '--json']);
  writeFileSync(join(cwd, 'result.json'), `\uFEFF${stdout}`);
  expect(await command(['recheck', 'result.json'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\[1\] holds/),
  });
  closing = '18:00';
  expect(await command(['recheck', 'result.json'], { cwd })).toMatchObject({
    code: 10,
    stdout: expect.stringMatching(/^\[1\] FAILS/),
  });
  expect(await command(['recheck', 'other.json'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not the result of a run'),
  });
});

test('doctor checks each part, and says how to mend what fails', async () => {
  const standIn = await startStandIn({ answerers: [answerDoctor] });
  onTestFinished(() => standIn.close());
  const healthy = await command(['doctor'], { env: standIn.env });
  expect(healthy.stdout).toMatch(/^✓ Node.*\n✓ Browser.*\n✓ Jev.*\n✓ Chat model.*\n$/);
  expect([healthy.code, standIn.log.length]).toEqual([0, 2]);

  const env = { ...standIn.env, FASTBROWSE_JEV_API_KEY: 'wrong', FASTBROWSE_CHROME: '/no/such/chrome' };
  const broken = await command(['doctor'], { env });
  expect(broken.stdout).toMatch(/✗ Browser.*install-browser.*\n✗ Jev.*FASTBROWSE_JEV_API_KEY.*\n✓ Chat model/);
  expect(broken.code).toBe(1);
});

test('each keyed route is asked on its own, so that a backup cannot hide a fault', async () => {
  const hosts = [];
  const fetch = async (request) => {
    hosts.push(new URL(request.url).host);
    return new Response('{}', { status: 401 });
  };
  const routes = eachJevFromEnv({ TYPESAFE_API_KEY: 'a', AI_GATEWAY_API_KEY: 'b' }, { fetch });
  for (const { judge } of routes)
    await expect(judge.ask('x', { q: { type: 'noul', instructions: 'Yes?' } })).rejects.toThrow('401');
  expect(hosts).toEqual(['api.typesafe.ai', 'ai-gateway.vercel.sh']);
});
