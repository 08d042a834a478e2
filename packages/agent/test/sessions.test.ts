import { launch, optionsFromEnv, type RunOptions, runTask } from '@fastbrowse/agent';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { folderWith } from '#support/folder.ts';
import { type Received, serve } from '#support/site.ts';

const chrome = useBrowser();
const USERS = ['ada', 'ben', 'cleo', 'dev', 'eli'];
const QUESTION = 'What is my locker number?';
const FORM = `<h1>Sign in</h1><form method=post action=/sign-in>
  <label>Username <input name=user autocomplete=username></label>
  <label>Password <input name=password type=password></label><button>Sign in</button></form>`;

const passwordOf = (user: string) => `Otter-${USERS.indexOf(user)}-lantern`;
const lockerOf = (user: string) => String(4100 + USERS.indexOf(user));
const userOf = ({ headers }: Received) => /user=(\w+)/.exec(String(headers.cookie))?.[1];

/** A club that shows the form to nobody until `together` visitors wait for it, so their runs must overlap. */
function club(together = 1) {
  const waiting: ((html: string) => void)[] = [];
  return serve({
    '/': (request) => {
      const user = userOf(request);
      if (user)
        return `<h1>Welcome, ${user}</h1><p>Your locker number is ${lockerOf(user)}.</p><a href=/out>Sign out</a>`;
      return new Promise((resolve) => {
        if (waiting.push(resolve) >= together) for (const release of waiting) release(FORM);
      });
    },
    'POST /sign-in': ({ body }, response) => {
      const { user = '', password } = Object.fromEntries(new URLSearchParams(body));
      if (password !== passwordOf(user)) return `<p role=alert>Wrong password</p>${FORM}`;
      response.writeHead(303, { location: '/', 'set-cookie': `user=${user}; HttpOnly` }).end();
      return undefined;
    },
  });
}

const signIn = (user: string, options: RunOptions) =>
  runTask(`Sign in as ${user}`, { ...options, secrets: { password: passwordOf(user) } });

const answerFor = (user: string) => ({ status: 'complete', answer: expect.stringContaining(lockerOf(user)) });

async function newContext() {
  const context = await chrome.browser().newContext();
  onTestFinished(() => context.close());
  return context;
}

test('PL4: five runs sign in side by side as different users, and each context stays signed in as its own', async () => {
  const site = await club(USERS.length);
  await Promise.all(
    USERS.map(async (user) => {
      const browser = await newContext();
      const start = site.url(`/?visitor=${user}`);
      expect(await signIn(user, { browser, start })).toMatchObject({ status: 'complete' });
      expect(await runTask(QUESTION, { browser, start })).toMatchObject(answerFor(user));
    }),
  );
  const signIns = site.writes().map(({ body }) => body);
  expect(signIns.toSorted()).toEqual(USERS.map((user) => `user=${user}&password=${passwordOf(user)}`));
  for (const user of USERS) {
    const visits = site.requests.filter(({ query }) => query.get('visitor') === user);
    expect(visits.map(userOf)).toEqual([undefined, user]);
  }
  for (const browser of [chrome.browser(), await newContext()]) {
    expect(await runTask(QUESTION, { browser, start: site.url() })).toMatchObject({ status: 'needs_login' });
  }
});

test('a task on a kept page goes on from where the last one ended', async () => {
  const site = await club();
  const page = await (await newContext()).newPage();
  await signIn('ben', { page, start: site.url() });
  const requests = site.requests.length;
  expect(await runTask(QUESTION, { page })).toMatchObject(answerFor('ben'));
  expect(site.requests).toHaveLength(requests);
});

test('PL4: a profile keeps its sign-in for a later browser, and serves one browser at a time', async () => {
  const site = await club();
  const start = site.url();
  const options = { ...optionsFromEnv(process.env, { decider: 'local' }).launch, profile: folderWith() };
  const browser = await launch(options);
  try {
    await signIn('cleo', { browser, start });
    expect(await runTask(QUESTION, { launch: options, start })).toMatchObject({ reasonCode: 'profile_in_use' });
  } finally {
    await browser.close();
  }
  expect(await runTask(QUESTION, { launch: options, start })).toMatchObject(answerFor('cleo'));
  expect(site.writes()).toHaveLength(1);
});
