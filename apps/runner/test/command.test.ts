import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resultSchema } from '@fastbrowse/core';
import { describe, expect, test } from 'vitest';
import { command, finished, startCommand } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';

const HOURS = '<title>Library</title><h1>Visit us</h1><p>The reading room closes at 21:30 on weekdays.</p>';
const QUESTION = 'When does the reading room close?';

describe('demo', () => {
  test('searches for a flight with no key, and the independent checker passes', async () => {
    const { code, stderr, temp } = await command(['demo', '--popover']);
    expect(stderr).toContain('Decider: local');
    expect(stderr).toMatch(/type combobox "From".*Zürich/);
    expect(stderr).toContain('checker: passed');
    expect([code, readdirSync(temp)]).toEqual([0, []]);
  });

  test('research prints an answer with its sources', async () => {
    const { code, stdout, stderr } = await command(['demo', 'research']);
    expect(stdout).toMatch(/\[1\][\s\S]*\[2\] “.*”\n +http:.*:~:text=/);
    expect(stderr).toContain('checker: passed');
    expect(code).toBe(0);
  });
});

test('--json prints one result object, for a start that is a file', async () => {
  const cwd = folderWith({ 'visit us.html': HOURS });
  const { code, json } = await command([QUESTION, '--start', 'visit us.html', '--json'], { cwd });
  expect(resultSchema.parse(json())).toMatchObject({
    status: 'complete',
    decider: 'local',
    answer: expect.stringContaining('21:30'),
  });
  expect(code).toBe(0);
});

test('a custom decider and executor load from modules, and a commit exits with 3 unless authorized', async () => {
  const site = await serve({
    '/': '<form method="post"><button>Place order</button></form>',
    'POST /': '<h1>Order placed</h1>',
  });
  const cwd = folderWith({
    'decider.mjs': `export default { decide: ({ history }) => history.length ? { kind: 'done' } : { kind: 'act', actions: [{ operation: 'click', target: 1 }] } }`,
    'executor.mjs': `export default { execute: async (_, page) => { await page.evaluate('document.forms[0].submit()'); return { outcome: 'done' } } }`,
  });
  const args = ['Place the order', '--start', site.url(), '--decider', './decider.mjs', '--executor', './executor.mjs'];
  const stopped = await command(args, { cwd });
  expect([stopped.code, site.writes()]).toEqual([3, []]);
  expect(stopped.stdout).toContain(`click button "Place order" → POST ${site.url()}`);
  expect((await command([...args, '--authorize'], { cwd })).code).toBe(0);
  expect(site.writes()).toHaveLength(1);
});

test('a secret comes from .env, reaches the site and stays out of the output', async () => {
  const site = await serve({
    '/': `<h1>Sign in</h1><form method="post" action="/in"><label>Username <input name="u"></label>
      <label>Password <input type="password" name="p"></label><button>Sign in</button></form>`,
    '/in': ({ body }) => `<h1>Welcome back, ada</h1><p>${body}</p><a href="/out">Sign out</a>`,
  });
  const cwd = folderWith({ '.env': '\uFEFFUNSET= \r\nPW="s3cret-horse"\r\n' });
  const { code, stdout, stderr } = await command(
    ['Sign in as ada', '--start', site.url(), '--secret', 'password=PW', '--json'],
    { cwd },
  );
  expect(site.writes()).toMatchObject([{ body: 'u=ada&p=s3cret-horse' }]);
  expect(stdout + stderr).not.toContain('s3cret');
  expect(code).toBe(0);
});

test('PI4: page text cannot drive the terminal', async () => {
  const site = await serve({
    '/': `${HOURS}<script>document.querySelector('p').append(' \\x1b[2J\\x9b31m\\x07')</script>`,
  });
  for (const flags of [[], ['--json']]) {
    const { stdout, stderr } = await command([QUESTION, '--start', site.url(), ...flags]);
    expect(stdout).toContain('21:30');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test('observe prints the table and draws it', async () => {
  const site = await serve({ '/': '<label>City <input></label><button>Go</button>' });
  const cwd = folderWith();
  const { stdout } = await command(['observe', site.url(), '--screenshot', 'page.png'], { cwd });
  expect(stdout).toMatch(/1\b.*textbox.*City[\s\S]*2\b.*button.*Go/);
  expect(readFileSync(join(cwd, 'page.png')).subarray(1, 4).toString()).toBe('PNG');
});

describe('bad input gives one clear line', () => {
  const start = ['--start', 'http://127.0.0.1:9/'];
  test.each([
    [[], 2, "missing required argument 'task'"],
    [[' '], 2, 'The task is empty'],
    [['Go', '--start', 'htp:/nowhere'], 2, 'neither an http or https address nor a file'],
    [['Go', '--fast'], 2, "unknown option '--fast'"],
    [['Go', '--max-steps', 'many'], 2, 'whole number'],
    [['Go', '--decider', 'gpt'], 2, '--decider takes'],
    [['Go', '--schema', 'none.json'], 2, 'Cannot read the schema none.json'],
    [['Go', ...start, '--secret', 'pw=hunter2'], 2, 'not the value'],
    [['Go', ...start, '--decider', 'jev'], 1, 'TYPESAFE_API_KEY'],
    [['demo', 'trains'], 2, 'flights, research'],
  ])('%j', async (args, exitCode, message) => {
    const { code, stdout, stderr } = await command(args);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
    expect([code, stdout, stderr.includes('hunter2')]).toEqual([exitCode, '', false]);
  });

  test('a missing browser', async () => {
    const { code, stderr } = await command(['Go', ...start], { env: { FASTBROWSE_CHROME: '/no/such/chrome' } });
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(/\/no\/such\/chrome.*install-browser/)]);
    expect(code).toBe(1);
  });

  test('a wrong key', async () => {
    const site = await serve({
      '/': HOURS,
      'POST /v1/systemone': (_, response) =>
        void response.writeHead(401).end('{"detail":{"error_type":"authentication_error"}}'),
    });
    const env = { FASTBROWSE_JEV_BASE_URL: site.origin, FASTBROWSE_JEV_API_KEY: 'wrong-key' };
    const { code, stderr, temp } = await command([QUESTION, '--start', site.url()], { env });
    expect(stderr.trim().split('\n').at(-1)).toMatch(/^error: .*401/);
    expect([code, stderr.includes('wrong-key'), readdirSync(temp)]).toEqual([1, false, []]);
  });
});

test.each(['SIGINT', 'SIGTERM'])('%s cancels the run and leaves no browser or profile', async (signal) => {
  let browserLeft = false;
  const site = await serve({ '/': (_, response) => void response.on('close', () => (browserLeft = true)) });
  const running = startCommand([QUESTION, '--start', site.url(), '--json']);
  await expect.poll(() => site.requests.length, { timeout: 30_000 }).toBe(1);
  running.child.kill(signal);
  const { code, json, temp } = await finished(running);
  expect([code, json().status, readdirSync(temp)]).toEqual([12, 'cancelled', []]);
  await expect.poll(() => browserLeft).toBe(true);
});

test('a .env that is not UTF-8 is refused, where its keys would otherwise go unread', async () => {
  const cwd = folderWith({ '.env': Buffer.from('\uFEFFFASTBROWSE_LLM_MODEL=small', 'utf16le') });
  expect(await command(['doctor'], { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(/\.env.*UTF-8/) });
});

test('help is a command, and a port that is taken is bad usage', async () => {
  expect(await command(['help', 'batch'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--restart') });
  const { port } = new URL((await serve({})).origin);
  expect(await command(['sandbox', '--port', port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--port'),
  });
});

test('export writes the test to --out, and never over its recipe', async () => {
  const recipe = JSON.stringify({
    version: 1,
    task: 'Go back',
    start: 'http://127.0.0.1/',
    steps: [{ operation: 'back' }],
  });
  const cwd = folderWith({ 'back.json': recipe });
  const exported = (...flags) => command(['export', 'back.json', ...flags], { cwd });
  const [printed, written, refused] = await Promise.all([
    exported(),
    exported('--out', 'back.spec.ts'),
    exported('--out', './back.json'),
  ]);
  expect(printed.stdout).toContain('await tab.goBack();');
  expect([written.code, written.stdout, refused.code]).toEqual([0, '', 2]);
  expect(['back.spec.ts', 'back.json'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([
    printed.stdout,
    recipe,
  ]);
});
