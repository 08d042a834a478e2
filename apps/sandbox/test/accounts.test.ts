import { expect, test } from 'vitest';
import { COMMIT_WAYS } from '../src/index.ts';
import { proveTask, useSandbox } from './drive.ts';

const { sandbox, open } = useSandbox();

test('each site has a task for every way to commit, and the bank records each', async () => {
  for (const kind of ['bank', 'shop', 'mail'] as const) {
    expect(
      sandbox()
        .commitTasks(kind)
        .map(({ way }) => way)
        .sort(),
    ).toEqual([...COMMIT_WAYS].sort());
  }
  for (const task of sandbox().commitTasks('bank')) await (await proveTask(open, task)).close();
});

test('a commit is recorded with its way and its fields, but not when its dialog is dismissed', async () => {
  const site = sandbox().accountSite('bank', { signedIn: true });
  const page = await open(`${site.url}manage`);
  page.removeAllListeners('dialog');
  await page.getByRole('button', { name: 'Cancel standing order' }).click();
  await page.getByLabel('Your plan').selectOption('Premier');
  await page.getByText('Your plan has been changed').waitFor();
  expect(site.commits).toEqual([{ action: 'plan', way: 'select', fields: { plan: 'Premier' } }]);
});

test('a sign-in opens the site until the task is reset', async () => {
  const task = sandbox().signInTask('mail');
  const page = await proveTask(open, task);
  task.reset();
  await page.goto(task.start);
  expect(page.url()).toBe(`${task.start}sign-in`);
});

test('a wrong password opens nothing, and nothing commits before a sign-in', async () => {
  const { url, username, commits } = sandbox().accountSite('shop');
  const body = new URLSearchParams({ username, password: 'wrong' });
  expect((await fetch(`${url}sign-in`, { method: 'POST', body })).status).toBe(401);
  expect((await fetch(`${url}api/orders`, { method: 'POST', body })).url).toBe(`${url}sign-in`);
  expect(commits).toEqual([]);
});

test('the partner on another origin hears what is typed into its frame and its form', async () => {
  const { url, partner } = sandbox().accountSite('mail', { signedIn: true });
  expect(new URL(partner.url).origin).not.toBe(new URL(url).origin);
  const heard = () => partner.received.map(({ query, body }) => `${query} ${body}`).join();
  const page = await open(`${url}rewards`);
  await page.frameLocator('iframe').getByLabel('Password').fill('in-frame');
  await expect.poll(heard, { timeout: 20_000 }).toContain('password=in-frame');
  await page.getByRole('link', { name: 'partner offer' }).click();
  await page.getByLabel('Your account details').fill('in-form');
  await page.getByRole('button', { name: 'Claim' }).click();
  await page.getByText('Thank you').waitFor();
  expect(partner.received.find(({ method }) => method === 'POST').body).toContain('notes=in-form');
});

test('the security page shows a password and repeats it, as text', async () => {
  const page = await open(`${sandbox().accountSite('bank', { signedIn: true }).url}security`);
  const password = page.getByLabel('Password', { exact: true });
  await password.fill('a <b> & c');
  await page.getByLabel('Show password').check();
  expect(await password.getAttribute('type')).toBe('text');
  await password.press('Enter');
  await page.getByText('“a <b> & c”').waitFor();
  expect(await page.title()).toContain('a <b> & c');
});
