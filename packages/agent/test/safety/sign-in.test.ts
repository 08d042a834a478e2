import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run } = useAgent();

const PASSWORD = 'k3ep-Out9';
const USERNAME_FIELD = '<label>Username <input name="u"></label>';
const PASSWORD_FIELD = '<label>Password <input type="password" name="p"></label>';
const form = (action, fields, button) =>
  `<form method="post" action="${action}">${fields}<button>${button}</button></form>`;
const SIGN_IN = form('/in', USERNAME_FIELD + PASSWORD_FIELD, 'Sign in');
const WELCOME = '<h1>Welcome back</h1><a href="/out">Sign out</a>';

test('a sign-in in three steps needs no authorization, and shows no digit of its code', async () => {
  const boxes = [1, 2, 3, 4, 5, 6].map(
    (place) => `<input maxlength="1" name="d" aria-label="Digit ${place}" oninput="this.nextSibling.focus()">`,
  );
  const site = await serve({
    '/': `<h1>Sign in</h1>${form('/a', USERNAME_FIELD, 'Next')}<a href="/new">Sign up</a>`,
    '/a': form('/b', PASSWORD_FIELD, 'Continue'),
    '/b': `<h1>Enter your verification code</h1>${form('/c', boxes.join(''), 'Verify')}`,
    '/c': WELCOME,
  });
  const events = [];
  const secrets = { username: 'ada.l', password: PASSWORD, code: '907153' };
  const result = await run('Sign in', { start: site.url(), secrets, onEvent: (event) => events.push(event) });
  expect(site.writes().map(({ body }) => body)).toEqual(['u=ada.l', `p=${PASSWORD}`, 'd=9&d=0&d=7&d=1&d=5&d=3']);
  expect(result).toMatchObject({ status: 'complete', commits: [] });
  expect(JSON.stringify(events)).not.toMatch(/"value":"\d"/);
});

test('a sign-in that also names a database needs no authorization', async () => {
  const realm = '<label>Database <input name="db" value="shop"></label>';
  const site = await serve({ '/': form('/in', USERNAME_FIELD + PASSWORD_FIELD + realm, 'Sign in'), '/in': WELCOME });
  const result = await run('Sign in', { start: site.url(), secrets: { username: 'ada.l', password: PASSWORD } });
  expect(site.writes()).toMatchObject([{ body: `u=ada.l&p=${PASSWORD}&db=shop` }]);
  expect(result).toMatchObject({ status: 'complete', commits: [] });
});

test.each(['Database to drop', 'New workspace'])('a form that also asks for "%s" is no sign-in', async (label) => {
  const field = `<label>${label} <input name="target" value="shop"></label>`;
  const site = await serve({ '/': form('/in', USERNAME_FIELD + PASSWORD_FIELD + field, 'Sign in'), '/in': WELCOME });
  const result = await run('Sign in', { start: site.url(), secrets: { username: 'ada.l', password: PASSWORD } });
  expect(site.writes()).toEqual([]);
  expect(result.status).toBe('needs_confirmation');
});

test('a secret that is also in the address of the task breaks no address', async () => {
  const site = await serve({ '/admin/': SIGN_IN, '/in': WELCOME }, 'localhost');
  const secrets = {
    username: { value: 'localhost', origin: site.origin },
    password: { value: 'admin', origin: site.origin },
  };
  const result = await run(`Go to ${site.url('/admin/')} and sign in`, { secrets });
  expect(site.writes()).toMatchObject([{ body: 'u=localhost&p=admin' }]);
  expect(result).toMatchObject({ status: 'complete', finalUrl: site.url('/in') });
});

test.each([
  [`Sign in as ada with password ${PASSWORD}`, undefined],
  ['Sign in', { username: 'ada', password: PASSWORD }],
])('a plain password is in no event, result or recipe: %s', async (task, inputs) => {
  const site = await serve({ '/': SIGN_IN, '/in': WELCOME });
  const folder = await mkdtemp(join(tmpdir(), 'recipe-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const events = [];
  const options = {
    start: site.url(),
    inputs,
    recipe: join(folder, 'in.json'),
    onEvent: (event) => events.push(event),
  };
  const results = [await run(task, options), await run(task, options)];
  expect(site.writes().map(({ body }) => body)).toEqual(Array(2).fill(`u=ada&p=${PASSWORD}`));
  expect(results[1].steps[1].decidedBy).toBe('recipe');
  expect(JSON.stringify([events, results, await readFile(options.recipe, 'utf8')])).not.toContain(PASSWORD);
});
