import { FastbrowseError, type Page, type WaitOptions } from '@fastbrowse/core';
import { withoutSecrets } from '../errors.ts';
import { ignore } from '../waiting.ts';

const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;
const CHUNK_BYTES = 1024 * 1024;

export interface FetchOptions extends WaitOptions {
  maxBytes?: number;
}

async function read(page: Page, handle: string, url: string, options: FetchOptions): Promise<Uint8Array> {
  const { maxBytes = DEFAULT_MAX_BYTES } = options;
  const chunks: Buffer[] = [];
  try {
    for (let size = 0; size <= maxBytes;) {
      const { data, base64Encoded, eof } = await page.send('IO.read', { handle, size: CHUNK_BYTES }, options);
      const chunk = Buffer.from(data, base64Encoded ? 'base64' : 'utf8');
      chunks.push(chunk);
      size += chunk.length;
      if (eof && size <= maxBytes) return new Uint8Array(Buffer.concat(chunks));
    }
  } finally {
    page.send('IO.close', { handle }).catch(ignore);
  }
  const message = `${withoutSecrets(url)} is larger than ${maxBytes} bytes. Download it instead.`;
  throw new FastbrowseError('evidence_too_large', message);
}

/** Navigates, and stops at the final response, before the browser shows or saves it. Gives the request's id. */
async function pauseAtResponse(tab: Page, url: string, options: WaitOptions): Promise<string> {
  // Interception is on only while there is a guard.
  await tab.guardRequests(() => 'allow');
  await tab.send('Fetch.enable', { patterns: [{ requestStage: 'Request' }, { requestStage: 'Response' }] }, options);
  return new Promise((resolve, reject) => {
    const fail = (what: string): void =>
      reject(new FastbrowseError('navigation_failed', `${withoutSecrets(url)} ${what}. Check the address.`));
    tab.onCdp('Fetch.requestPaused', ({ requestId, responseStatusCode: status, responseErrorReason }) => {
      if (status === undefined && !responseErrorReason) return;
      if (status && status >= 400) fail(`answered with status ${status}`);
      else if (status && status < 300) resolve(requestId);
      else tab.send('Fetch.continueRequest', { requestId }).catch(reject);
    });
    tab.goto(url, options).then(() => fail('gave no content'), reject);
  });
}

/** A navigation in a spare tab has the page's cookies, passes its guards at every redirect and is free of CORS. */
async function fetchInSibling(page: Page, url: string, options: FetchOptions): Promise<Uint8Array> {
  const tab = await page.openSibling();
  try {
    const requestId = await pauseAtResponse(tab, url, options);
    const { stream } = await tab.send('Fetch.takeResponseBodyAsStream', { requestId }, options);
    return await read(tab, stream, url, options).finally(() =>
      tab.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(ignore),
    );
  } finally {
    await tab.close();
  }
}

export async function fetchBytes(page: Page, url: string, options: FetchOptions): Promise<Uint8Array> {
  if (!/^(blob|data):/i.test(url)) return fetchInSibling(page, url, options);
  const objectId = await page.evaluateHandle(`fetch(${JSON.stringify(url)}).then((reply) => reply.blob())`, options);
  const { uuid } = await page.send('IO.resolveBlob', { objectId }, options);
  return read(page, `blob:${uuid}`, url, options);
}
