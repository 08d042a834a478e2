import { abortable, isFastbrowseError } from '@fastbrowse/core';
import type { AfterResponseHook } from 'ky';
import type { Endpoint } from './endpoint.ts';
import { failureOf, parseJson, unreachable, unusable } from './failures.ts';

const MAX_BACKOFF_MS = 5_000;
/** A server that asks for a longer pause counts as unavailable. */
const MAX_SERVER_DELAY_MS = 60_000;
const MAX_UNUSABLE_RETRIES = 2;
const WARM_TIMEOUT_MS = 3_000;

export interface Exchange<T> {
  body: object;
  signal: AbortSignal;
  onSend(bytes: number): void;
  /** Throws `malformed_answer` when the reply is of no use. */
  read(json: unknown): T;
}

/** Posts JSON, retrying passing failures and unusable replies. It fails with our error or the signal's reason. */
export async function post<T>(endpoint: Endpoint, { body, signal, onSend, read }: Exchange<T>): Promise<T> {
  const { default: ky } = await import('ky');
  signal.throwIfAborted();
  const payload = wellFormedJson(body);
  let outcome: { value: T } | { error: unknown } | undefined;
  let unusableReplies = 0;

  const onResponse: AfterResponseHook = async ({ response, retryCount }) => {
    const text = await response.text();
    const reply = { status: response.status, text, json: parseJson(text) };
    try {
      const failure = failureOf(endpoint, reply);
      if (failure) throw failure;
      if (reply.json === undefined) throw unusable(endpoint, 'a body that is not JSON');
      outcome = { value: read(reply.json) };
    } catch (error) {
      const delay = serverDelay(response.headers);
      const mayPass =
        isFastbrowseError(error, 'provider_unavailable') ||
        (isFastbrowseError(error, 'malformed_answer') && unusableReplies++ < MAX_UNUSABLE_RETRIES);
      if (mayPass && retryCount < endpoint.retries && (delay ?? 0) <= MAX_SERVER_DELAY_MS) return ky.retry({ delay });
      outcome = { error };
    }
    return undefined;
  };

  const request = ky.post(endpoint.url, {
    body: payload,
    headers: headersFor(endpoint),
    signal,
    // Following a redirect could hand the key and the page to another host.
    redirect: 'manual',
    throwHttpErrors: false,
    timeout: endpoint.timeoutMs,
    fetch: (input, init) => {
      onSend(Buffer.byteLength(payload));
      return fetchWhole(endpoint, input, init);
    },
    retry: {
      limit: endpoint.retries,
      methods: ['post'],
      shouldRetry: () => !signal.aborted,
      delay: (attempt) => Math.min(MAX_BACKOFF_MS, endpoint.backoffMs * 2 ** (attempt - 1)),
      jitter: (delay) => delay * (1 - Math.random() / 4),
    },
    hooks: { afterResponse: [onResponse] },
  });
  const broken = await abortable(request, signal).catch((error: unknown) => error);
  signal.throwIfAborted();
  if (!outcome) throw unreachable(endpoint, broken);
  if ('error' in outcome) throw outcome.error;
  return outcome.value;
}

/** Loads the HTTP client and opens a connection that the first request can reuse. No key is sent. */
export async function warm({ url, fetch }: Endpoint, signal: AbortSignal): Promise<void> {
  const { default: ky } = await import('ky');
  // Without TLS there is no handshake worth hiding. Node closes a connection after HEAD, hence OPTIONS.
  if (url.protocol !== 'https:') return;
  const options = { method: 'OPTIONS', redirect: 'manual', retry: 0, throwHttpErrors: false } as const;
  await ky(url, { ...options, fetch, signal, timeout: WARM_TIMEOUT_MS })
    .then((response) => response.body?.cancel())
    .catch(() => undefined);
}

/** ky times only the `fetch`, and a provider may send its headers and then stall. */
async function fetchWhole({ fetch }: Endpoint, ...request: Parameters<Endpoint['fetch']>): Promise<Response> {
  const response = await fetch(...request);
  const { status, headers } = response;
  return new Response((await response.text()) || null, { status, headers });
}

function headersFor({ apiKey }: Endpoint): Record<string, string | undefined> {
  return {
    accept: 'application/json',
    'content-type': 'application/json',
    // TypeSafe's firewall has refused the default user agents of HTTP libraries.
    'user-agent': 'fastbrowse',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
}

/** One lone surrogate fails a whole request. `JSON.stringify` escapes exactly those, in keys as well as values. */
function wellFormedJson(value: object): string {
  return JSON.stringify(value).replace(/\\\\|\\ud[89a-f][\da-f]{2}/g, (found) => (found === '\\\\' ? found : '\uFFFD'));
}

function serverDelay(headers: Headers): number | undefined {
  const retryAfter = headers.get('retry-after') || 'none';
  const seconds = Number(retryAfter);
  const delays = [
    Number(headers.get('retry-after-ms') || 'none'),
    Number.isNaN(seconds) ? Date.parse(retryAfter) - Date.now() : seconds * 1_000,
  ];
  return delays.find((delay) => delay >= 0);
}
