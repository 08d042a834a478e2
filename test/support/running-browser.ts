import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, createConnection, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { onTestFinished } from 'vitest';
import { STOCK_NAVIGATION } from './browser.ts';
import { folderWith } from './folder.ts';
import { until } from './until.ts';

/** Somebody else's browser, to attach to. It is closed when the test ends. */
export async function runningBrowser() {
  const profile = folderWith();
  const owner = await launch({
    ...launchOptionsFromEnv(process.env),
    profile,
    args: ['--remote-debugging-port=0', STOCK_NAVIGATION],
  });
  onTestFinished(() => owner.close());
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
export async function webSocketsOnly(port: number) {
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
