import { expect, test } from 'vitest';
import { runningBrowser, webSocketsOnly } from '#support/running-browser.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { connect } from '../src/index.ts';

test("PL5, IP3: attaching by name waits for nobody's tab and closes only its own", async () => {
  const [site, { owner, port, tabUrls }] = await Promise.all([serve({ '/': '<input autofocus>' }), runningBrowser()]);
  const [frozen, draft] = await Promise.all([owner.newPage(), owner.newPage()]);
  await draft.goto(site.url('/?draft'));
  await draft.evaluate('document.querySelector("input").value = "unsaved"');
  frozen.evaluate('for (;;);').catch(() => {});

  const browser = await connect(`http://localhost:${port}`);
  const page = await browser.newPage();
  await page.goto(site.url('/?ours'));
  await page.send('Runtime.evaluate', { expression: 'void open("/?ours-too")', userGesture: true });
  await (await owner.newPage()).goto(site.url('/?later'));
  await page.evaluate('document.querySelector("input").focus()');
  await page.send('Input.insertText', { text: 'typed' });
  expect(await page.evaluate('[document.activeElement.value, document.hasFocus()]')).toEqual(['typed', true]);
  expect((await page.screenshot()).length).toBeGreaterThan(0);
  expect(page.tabs()).toHaveLength(2);

  await browser.close();
  // The blank ones are the frozen tab and the spare window of the owner's kept profile.
  const ownersTabs = ['about:blank', 'about:blank', site.url('/?draft'), site.url('/?later')];
  await until(async () => expect(await tabUrls()).toEqual(ownersTabs));
  expect(await draft.evaluate('document.querySelector("input").value')).toBe('unsaved');
});

test('IP2, PL2: a WebSocket address needs no discovery, and a dropped connection ends every call', async () => {
  const { port, path } = await runningBrowser();
  const { host, drop } = await webSocketsOnly(port);
  await expect(connect(`http://${host}`)).rejects.toThrow(/404.*ws:\/\//);
  const browser = await connect(`ws://${host}${path}`);
  const page = await browser.newPage();
  const pending = page.evaluate('window.kept = new Promise(() => {})');
  drop();
  for (const call of [() => pending, () => page.screenshot(), () => browser.newPage(), () => browser.newContext()]) {
    await expect(call()).rejects.toMatchObject({ code: 'browser_disconnected' });
  }
  expect(browser.isConnected()).toBe(false);
  await browser.close();
});

test('a failed connection names the host and no credentials, and can be cancelled', async () => {
  const site = await serve({ '/json/version': () => {} });
  const { host } = new URL(site.origin);
  for (const url of [`ws://me:hush@${host}/hush?key=hush`, `http://me:hush@${host}/hush?key=hush`, 'hush']) {
    const error = await connect(url).catch((thrown) => thrown);
    expect(error.code).toBe(url === 'hush' ? 'invalid_input' : 'browser_connect_failed');
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain('hush');
  }
  await expect(connect(site.origin, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});
