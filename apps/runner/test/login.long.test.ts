import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '@fastbrowse/browser';
import { expect, onTestFinished, test } from 'vitest';
import { command, startCommand } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';

async function virtualDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

/** A browser that also listens on a port, through which the test reaches its window. */
function reachableBrowser() {
  const script = `#!/bin/sh\nexec "${findBrowser({ headed: true })}" --remote-debugging-port=0 "$@"\n`;
  const path = join(folderWith({ chrome: script }), 'chrome');
  chmodSync(path, 0o755);
  return path;
}

/** Closes the window that shows the site, as the person would. */
async function closeWindow(profile: string) {
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const targets = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
  const { id } = targets.find(({ url }) => url.endsWith('/account'));
  await fetch(`http://127.0.0.1:${port}/json/close/${id}`);
}

test.each([
  ['closing the window', (_child, profile) => closeWindow(profile)],
  ['Ctrl-C', (child) => child.kill('SIGINT')],
])('a sign-in by hand that ends with %s serves a later headless run', async (_, finish) => {
  const site = await serve({
    // The script plays the person.
    '/': '<form method=post action=/session></form><script>document.forms[0].submit()</script>',
    '/session': (_request, response) => {
      response.writeHead(303, { 'set-cookie': 'user=ada; HttpOnly', location: '/account' }).end();
    },
    '/account': ({ headers }) =>
      headers.cookie === 'user=ada' ? '<p>Your balance is 412 points.</p>' : '<h1>Sign in</h1><input type=password>',
  });
  const profile = folderWith();
  const env = { DISPLAY: await virtualDisplay(), FASTBROWSE_CHROME: reachableBrowser() };
  const login = startCommand(['login', site.url(), '--profile', profile], { env });
  let said = '';
  login.child.stderr.on('data', (chunk) => (said += chunk));
  await until(() =>
    expect([said, site.requests.at(-1)?.path]).toEqual([expect.stringContaining('Sign in'), '/account']),
  );
  const exited = once(login.child, 'close');
  await finish(login.child, profile);
  expect(await exited).toEqual([0, null]);

  const flags = ['--start', site.url('/account'), '--profile', profile, '--json'];
  const { json, stderr } = await command(['What is my balance?', ...flags]);
  expect(
    site.requests.filter(({ headers }) => headers.cookie === 'user=ada'),
    stderr,
  ).toHaveLength(2);
  expect(json()).toMatchObject({ status: 'complete', answer: expect.stringContaining('412') });
});
