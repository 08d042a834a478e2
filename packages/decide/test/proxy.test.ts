import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { jevFromEnv } from '../src/index.ts';
import { ANSWERS, answered, QUESTIONS, systemOne } from './provider.ts';

/** A proxy that tunnels everything to one loopback port, and records the hosts asked for. */
async function proxyTo(port) {
  const asked = [];
  const server = createServer().on('connect', (request, client) => {
    asked.push(request.url);
    const upstream = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const socket of [client, upstream]) socket.on('error', () => socket.destroy());
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { asked, url: `http://127.0.0.1:${server.address().port}` };
}

test.each([
  ['models.localhost', 1],
  ['127.0.0.1', 0],
])('IP3: with a proxy set, a request to %s goes through it %i times', async (host, times) => {
  const { port } = new URL((await systemOne(answered())).origin);
  const proxy = await proxyTo(Number(port));
  const judge = jevFromEnv({ HTTP_PROXY: proxy.url, FASTBROWSE_JEV_BASE_URL: `http://${host}:${port}` });
  expect(await judge.ask('state', QUESTIONS)).toEqual(ANSWERS);
  expect(proxy.asked).toEqual(Array(times).fill(`${host}:${port}`));
});
