import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import script from '../../page/workspace.ts?iife';
import { isToken, listenOnLoopback, newToken } from '../loopback.ts';
import { selfContained } from '../report/document.ts';

const MAX_MESSAGE_BYTES = 1_000_000;
const HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
};

export interface Server {
  /** The address to open, with the token. */
  url: string;
  token: string;
  close(): Promise<void>;
}

/** Checking `Host` defeats DNS rebinding, `Origin` other sites' scripts, and the token other users of the machine. */
function refusalOf({ headers, socket, url = '' }: IncomingMessage, token: string): [number, string] | undefined {
  const { host = '', origin } = headers;
  const [, port = '80'] = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/.exec(host) ?? ['', 'foreign'];
  if (port !== String(socket.localPort)) return [403, 'The workspace answers only at its loopback address.'];
  if (origin !== undefined && origin !== `http://${host}`) return [403, 'The workspace answers only its own page.'];
  const [path, query] = url.split('?');
  if (!isToken(new URLSearchParams(query).get('token') ?? '', token))
    return [401, 'Open the whole address that `fastbrowse ui` printed, with its token.'];
  return path === '/' ? undefined : [404, 'Not found.'];
}

function respond(request: IncomingMessage, response: ServerResponse, token: string): void {
  const [status, reason] = refusalOf(request, token) ?? [];
  if (status) {
    response.writeHead(status, { ...HEADERS, 'content-type': 'text/plain; charset=utf-8' }).end(reason);
    return;
  }
  const { html, policy } = selfContained({ title: 'fastbrowse', script, socket: `ws://${request.headers.host}` });
  const page = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': `${policy}; frame-ancestors 'none'`,
  };
  response.writeHead(200, { ...HEADERS, ...page }).end(html);
}

/** Serves the page on loopback, and hands over the socket of each page that connects. */
export async function serve(port: number, welcome: (socket: WebSocket) => void): Promise<Server> {
  const token = newToken();
  const server = createServer((request, response) => respond(request, response, token));
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient({ req }, decide): void {
      const [status, reason] = refusalOf(req, token) ?? [];
      decide(status === undefined, status, reason);
    },
  });
  server.on('upgrade', (request, socket, head) => sockets.handleUpgrade(request, socket, head, welcome));
  const { origin, close } = await listenOnLoopback(server, port);
  return {
    url: `${origin}/?token=${token}`,
    token,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      await close();
    },
  };
}
