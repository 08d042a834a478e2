import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, createConnection, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { connect } from '../src/index.ts';
import { launchForTest } from './support.ts';

async function runningBrowser() {
  const profile = folderWith();
  const owner = await launchForTest({ profile });
  const [port, path] = await until(async () =>
    (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n'),
  );
  const tabUrls = async () => {
    const targets = (await (await fetch(`http://127.0.0.1:${port}/json/list`)).json()) as {
      type: string;
      url: string;
    }[];
    return targets.flatMap(({ type, url }) => (type === 'page' ? [url] : [])).sort();
  };
  return { owner, port: Number(port), path, tabUrls };
}

/** Passes WebSockets on to the browser and answers 404 to anything else, as some hosted browsers do. */
async function webSocketsOnly(port: number) {
  const sockets: Socket[] = [];
  const server = createServer((client) => {
    client
      .on('error', () => {})
      .once('data', (head) => {
        if (!/upgrade: websocket/i.test(String(head))) return void client.end('HTTP/1.1 404 Not Found\r\n\r\n');
        const browser = createConnection(port, '127.0.0.1').on('error', () => {});
        browser.write(head);
        client.pipe(browser).pipe(client);
        sockets.push(client, browser);
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const drop = () => {
    for (const socket of sockets) socket.destroy();
  };
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, drop };
}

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
  await until(async () => expect(await tabUrls()).toEqual(['about:blank', site.url('/?draft'), site.url('/?later')]));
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
