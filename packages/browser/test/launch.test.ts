import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { launch, launchOptionsFromEnv } from '../src/index.ts';
import { chrome, launchForTest, runHost, standIn } from './support.ts';

const signIn = () =>
  serve({
    '/in': ({ query }, response) =>
      void response.writeHead(200, { 'set-cookie': `user=${query.get('as')}; HttpOnly` }).end('In'),
    '/who': ({ headers }) => `${headers.cookie}`,
    '/file': ({ headers }, response) =>
      void response.writeHead(200, { 'content-disposition': 'attachment; filename=me.txt' }).end(headers.cookie),
  });

test('IP1: a missing browser and one that cannot start give the cause and the remedy', async () => {
  await expect(launch(launchOptionsFromEnv({ FASTBROWSE_CHROME: '/no/such/chrome' }))).rejects.toMatchObject({
    code: 'browser_missing',
    message: expect.stringMatching(/\/no\/such\/chrome.*install-browser/),
  });
  const executablePath = await standIn('echo "$@" >> "$0.calls"; echo "[1:FATAL] No usable sandbox!" >&2; exit 1');
  await expect(launch({ executablePath })).rejects.toMatchObject({
    code: 'browser_launch_failed',
    message: expect.stringMatching(/"No usable sandbox!".*user namespaces/),
  });
  const calls = (await readFile(`${executablePath}.calls`, 'utf8')).trim().split('\n');
  expect(calls.map((call) => call.includes('--no-sandbox'))).toEqual([process.getuid?.() === 0]);
});

test('IP1: a browser behind a script is driven, and opens no debugging port', async () => {
  const profile = folderWith();
  const executablePath = await standIn(`"${chrome}" "$@"`);
  const page = await (await launchForTest({ executablePath, profile })).newPage();
  expect(await page.evaluate('1 + 1')).toBe(2);
  expect(await readdir(profile)).not.toContain('DevToolsActivePort');
});

test('a message of many megabytes reaches the browser and comes back whole', async () => {
  const page = await (await launchForTest()).newPage();
  const text = 'é\0😀 text'.repeat(500_000);
  const answers = await Promise.all([page.evaluate(JSON.stringify(text)), page.evaluate('1 + 1')]);
  expect([answers[0] === text, answers[1]]).toEqual([true, 2]);
});

test('IP2: the everyday profile is refused with an alternative, and left unchanged', async () => {
  const home = folderWith();
  const profile = join(
    home,
    process.platform === 'darwin' ? 'Library/Application Support/Chromium' : '.config/chromium',
  );
  await mkdir(profile, { recursive: true });
  const { nextLine } = await runHost(
    `await start(${JSON.stringify({ profile })}).catch((error) => console.log(error.message));`,
    { HOME: home },
  );
  expect(await nextLine()).toMatch(/everyday profile.*fastbrowse login/);
  expect(await readdir(profile)).toEqual([]);
});

test('IP3: with a proxy set, the browser is reached directly and pages go through the proxy', async () => {
  const proxy = await serve({ '/': (_, response) => void response.writeHead(502).end('Proxy') });
  const site = await serve({ '/': 'Direct' });
  const { nextLine } = await runHost(
    `const browser = await start({ args: ['--proxy-server=${proxy.origin}', '--proxy-bypass-list=<-loopback>'] });
    console.log((await (await browser.newPage()).goto('${site.url()}')).status);
    await browser.close();`,
    { HTTP_PROXY: proxy.origin, http_proxy: proxy.origin, ALL_PROXY: proxy.origin, NO_PROXY: '', no_proxy: '' },
  );
  expect(await nextLine()).toBe('502');
  expect(site.requests).toEqual([]);
});

test("the newest of Playwright's downloads is found, a shell first unless a window is wanted", async () => {
  const playwrightCache = folderWith();
  const paths = [
    'chromium_headless_shell-1000/chrome-headless-shell-linux64/chrome-headless-shell',
    'chromium_headless_shell-999/chrome-linux/headless_shell',
    'chromium-1000/chrome-linux64/chrome',
  ].map((path) => join(playwrightCache, path));
  for (const path of paths) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, '', { mode: 0o755 });
  }
  const { nextLine } = await runHost(
    `for (const headed of [false, true]) console.log(api.findBrowser({ headed, ...${JSON.stringify({ playwrightCache })} }));`,
    { PATH: playwrightCache },
  );
  expect(await nextLine()).toBe(paths[0]);
  expect(await nextLine()).not.toContain('headless');
});

test('the locale and viewport reach the page, and bad ones are refused', async () => {
  const site = await serve({ '/': 'Hi' });
  const page = await (await launchForTest({ locale: 'de-CH', viewport: { width: 640, height: 480 } })).newPage();
  await page.goto(site.url());
  const seen = await page.evaluate(
    '[navigator.language, Intl.NumberFormat().resolvedOptions().locale, innerWidth, innerHeight]',
  );
  expect(seen).toEqual(['de-CH', 'de-CH', 640, 480]);
  expect(site.requests[0]?.headers['accept-language']).toMatch(/^de-CH/);
  for (const options of [{ locale: 'no such' }, { viewport: { width: 0, height: 1 } }]) {
    await expect(launch(options)).rejects.toMatchObject({ code: 'invalid_input' });
  }
});

test('PL4: parallel contexts share no cookies, tabs or downloads', async () => {
  const [site, browser] = await Promise.all([signIn(), launchForTest()]);
  const users = ['a', 'b', 'c', 'd', 'e'];
  const files = users.map(async (user) => {
    const context = await browser.newContext();
    const page = await context.newPage();
    await page.goto(site.url(`/in?as=${user}`));
    await page.goto(site.url('/file'));
    await until(() => expect(page.downloads()).toMatchObject([{ name: 'me.txt', state: 'complete' }]));
    expect(page.tabs()).toHaveLength(1);
    const content = await readFile(page.downloads()[0]?.path ?? '', 'utf8');
    await context.close();
    await expect(page.evaluate('1')).rejects.toMatchObject({ code: 'page_closed' });
    return content;
  });
  expect(await Promise.all(files)).toEqual(users.map((user) => `user=${user}`));
});

test('PL4: a kept profile has one user at a time, and keeps even a session cookie for the next', async () => {
  const [site, profile] = [await signIn(), folderWith()];
  const first = launchForTest({ profile });
  await expect(launchForTest({ profile })).rejects.toMatchObject({ code: 'profile_in_use' });
  await (await (await first).newPage()).goto(site.url('/in?as=ana'));
  await (await first).close();

  const page = await (await launchForTest({ profile })).newPage();
  await page.goto(site.url('/who'));
  expect(await page.evaluate('document.body.innerText')).toBe('user=ana');
});

test('PL2: a frozen page misses its deadline and can still be closed', async () => {
  const browser = await launchForTest();
  const page = await browser.newPage();
  await expect(page.evaluate('for (;;);', { timeoutMs: 100 })).rejects.toMatchObject({ code: 'page_unresponsive' });
  await page.close();
  expect(await (await browser.newPage()).evaluate('1')).toBe(1);
});
