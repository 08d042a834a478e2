import { FastbrowseError } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import { withoutSecrets } from '../errors.ts';
import { navigationFailed } from './goto.ts';
import type { ChromeTab } from './tab.ts';

export const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;
const CHUNK_BYTES = 1024 * 1024;

/** The browser loads a web address itself, so the page's CORS rules do not apply. */
async function openResource(tab: ChromeTab, url: string): Promise<string> {
  const { resource } = await tab.session.send('Network.loadNetworkResource', {
    frameId: tab.id,
    url,
    options: { disableCache: false, includeCredentials: true },
  });
  if (resource.success && resource.stream) return resource.stream;
  if (!resource.httpStatusCode) throw navigationFailed(url, resource.netErrorName ?? 'net::ERR_FAILED');
  const message = `${withoutSecrets(url)} answered with status ${resource.httpStatusCode}. Check the address.`;
  throw new FastbrowseError('navigation_failed', message);
}

/** Only the page can resolve its own `blob:` addresses. */
async function openBlob(tab: ChromeTab, url: string): Promise<string> {
  const expression = `fetch(${JSON.stringify(url)}).then((response) => response.blob())`;
  const { objectId = '' } = await tab.frames.ownerOf(tab.id).evaluate(tab.id, 'isolated', expression, false);
  return `blob:${(await tab.session.send('IO.resolveBlob', { objectId })).uuid}`;
}

async function* chunksOf(session: Session, handle: string): AsyncGenerator<Buffer> {
  try {
    for (let ended = false; !ended; ) {
      const { data, base64Encoded, eof } = await session.send('IO.read', { handle, size: CHUNK_BYTES });
      yield Buffer.from(data, base64Encoded ? 'base64' : 'utf8');
      ended = eof;
    }
  } finally {
    session.post('IO.close', { handle });
  }
}

export async function fetchBytes(tab: ChromeTab, url: string, maxBytes: number): Promise<Uint8Array> {
  const handle = await (/^https?:/i.test(url) ? openResource(tab, url) : openBlob(tab, url));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(tab.session, handle)) {
    size += chunk.length;
    if (size > maxBytes) {
      const message = `${withoutSecrets(url)} is larger than ${maxBytes} bytes. Download it instead.`;
      throw new FastbrowseError('evidence_too_large', message);
    }
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}
