import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { jevFromEnv } from '../src/index.ts';
import { ANSWERS, answered, QUESTIONS, systemOne } from './provider.ts';

/** A proxy that forwards everything to one loopback port, and records the hosts asked for. */
async function proxyTo(port) {
  const asked = [];
  const server = createServer((incoming, reply) => {
    const { host, pathname: path } = new URL(incoming.url);
    asked.push(host);
    const { method, headers } = incoming;
    const pass = (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request({ host: '127.0.0.1', port, path, method, headers }, pass));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { asked, url: `http://127.0.0.1:${server.address().port}` };
}

test('a refused connection is named as the cause', async () => {
  const closed = createServer();
  await once(closed.listen(0, '127.0.0.1'), 'listening');
  const base = `http://127.0.0.1:${closed.address().port}`;
  await once(closed.close(), 'close');
  const judge = jevFromEnv({ FASTBROWSE_JEV_BASE_URL: base }, { retries: 0 });
  await expect(judge.ask('state', QUESTIONS)).rejects.toThrow('could not be reached (ECONNREFUSED)');
});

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
