import { FastbrowseError, messageOf } from '@fastbrowse/core';
import { type Browser, createBrowser } from './browser.ts';
import { Session } from './cdp/session.ts';
import type { Transport } from './cdp/transport.ts';
import { openWebSocket } from './cdp/websocket.ts';
import { disconnected } from './errors.ts';
import { Scratch } from './scratch.ts';
import { ignore, within } from './waiting.ts';

export interface ConnectOptions {
  signal?: AbortSignal | undefined;
}

const GOODBYE_TIMEOUT_MS = 2000;

function parseEndpoint(url: string): URL {
  if (/^(http|ws)s?:\/\//i.test(url) && URL.canParse(url)) return new URL(url);
  throw new FastbrowseError(
    'invalid_input',
    "The browser's address must start with http://, https://, ws:// or wss://, as in http://127.0.0.1:9222.",
  );
}

/** Asks an HTTP endpoint for its WebSocket address. The request goes direct, whatever proxy is configured. */
async function discover(endpoint: URL, signal: AbortSignal): Promise<string> {
  const [{ get }, { json }] = await Promise.all([
    endpoint.protocol === 'https:' ? import('node:https') : import('node:http'),
    import('node:stream/consumers'),
  ]);
  const url = new URL(endpoint);
  url.pathname = url.pathname.replace(/(\/json\/version)?\/?$/, '/json/version');
  const version = await new Promise((resolve, reject) => {
    get(url, { signal, agent: false }, (response) => {
      if (response.statusCode === 200) json(response).then(resolve, () => resolve(null));
      else reject(new Error(`it answered ${response.statusCode} when asked for its WebSocket address`));
    }).on('error', reject);
  });
  const address = (version as { webSocketDebuggerUrl?: unknown } | null)?.webSocketDebuggerUrl;
  if (typeof address !== 'string' || !URL.canParse(address)) throw new Error('it named no WebSocket address');
  return address;
}

/** Only the host is named, because cloud browsers carry keys in every other part of the address. */
function connectFailed({ host }: URL, cause: string): FastbrowseError {
  return new FastbrowseError(
    'browser_connect_failed',
    `Could not connect to the browser at ${host}: ${cause}. Start it with --remote-debugging-port, or give its ws:// address.`,
  );
}

async function open(endpoint: URL, signal: AbortSignal | undefined): Promise<Transport> {
  const done = new AbortController();
  const attempt = async (): Promise<Transport> => {
    const url = endpoint.protocol.startsWith('ws') ? endpoint.href : await discover(endpoint, done.signal);
    const transport = await openWebSocket(url);
    if (done.signal.aborted) await transport.close();
    return transport;
  };
  const explained = (): Promise<Transport> =>
    attempt().catch((error: NodeJS.ErrnoException) => {
      throw connectFailed(endpoint, error.code ?? messageOf(error));
    });
  try {
    return await within(explained, { signal, late: () => connectFailed(endpoint, 'it did not answer') });
  } finally {
    done.abort();
  }
}

/** Attaches to a running browser, by its HTTP or WebSocket debugging address. Its other tabs are left alone. */
export async function connect(url: string, { signal }: ConnectOptions = {}): Promise<Browser> {
  const transport = await open(parseEndpoint(url), signal);
  const root = Session.root(transport);
  const hangUp = async (): Promise<void> => {
    root.end(disconnected());
    await within(() => transport.close(), { timeoutMs: GOODBYE_TIMEOUT_MS }).catch(ignore);
  };
  try {
    const { userAgent } = await within(() => root.send('Browser.getVersion'), { signal });
    const scratch = new Scratch();
    return createBrowser({
      root,
      staging: scratch.path,
      emulation: {},
      inUse: !userAgent.includes('Headless'),
      async shutDown(closePages) {
        await closePages();
        await hangUp();
        await scratch.remove();
      },
    });
  } catch (error) {
    await hangUp();
    throw error;
  }
}
