import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Received {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: Record<string, string | string[] | undefined>;
  body: string;
}

/** HTML, or a handler that returns HTML or answers by itself. */
export type Route = string | ((request: Received, response: ServerResponse) => unknown);

/**
 * Serves pages on loopback until the test ends, and records what arrives. A route's key is `/path` or `POST /path`.
 * `localhost` and `127.0.0.1` are different sites to the browser, so a second host gives out-of-process frames.
 */
export async function serve(routes: Record<string, Route>, host: '127.0.0.1' | 'localhost' = '127.0.0.1') {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const { pathname: path, searchParams: query } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const body = await text(request).catch(() => '');
    const received = { method: request.method ?? 'GET', path, query, headers: request.headers, body };
    if (path !== '/favicon.ico') requests.push(received);
    const route = routes[`${received.method} ${path}`] ?? routes[path];
    response.setHeader('content-type', 'text/html; charset=utf-8');
    if (route === undefined) response.statusCode = 404;
    const html = typeof route === 'function' ? await route(received, response) : (route ?? '<h1>Not found</h1>');
    if (typeof html === 'string') response.end(/^\s*<!doctype/i.test(html) ? html : `<!doctype html>${html}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const origin = `http://${host}:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    requests,
    url: (path = '/') => origin + path,
    /** The requests that were not a GET, HEAD or OPTIONS. */
    writes: () => requests.filter(({ method }) => !['GET', 'HEAD', 'OPTIONS'].includes(method)),
  };
}
