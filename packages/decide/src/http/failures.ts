import { clip, FastbrowseError, printable, type ReasonCode } from '@fastbrowse/core';
import type { Endpoint } from './endpoint.ts';

/** A reply, read whole. `json` is undefined when the body is not JSON. */
export interface Reply {
  status: number;
  text: string;
  json: unknown;
}

const EXPLAINING_KEYS = ['error', 'detail', 'error_type', 'type', 'loc', 'message', 'msg', 'metadata', 'raw'];
const STATUS_OF_TYPE: Record<string, number> = {
  authentication_error: 401,
  billing_error: 402,
  invalid_request_error: 400,
  rate_limit_exceeded: 429,
};

/** The value at a path of untrusted JSON, or undefined. */
export function at(json: unknown, ...path: (string | number)[]): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    json,
  );
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The error that a reply stands for, also when it came under HTTP 200. */
export function failureOf(endpoint: Endpoint, reply: Reply): FastbrowseError | undefined {
  const succeeded = reply.status >= 200 && reply.status < 300;
  const inner = at(reply.json, 'error') ?? at(reply.json, 'choices', 0, 'error');
  if (succeeded && !inner) return undefined;
  const status = succeeded ? innerStatus(inner) : reply.status;
  const said = explain(endpoint, inner ?? reply.json ?? reply.text.replace(/<[^<>]*>/g, ' '));
  if (status === undefined) return unusable(endpoint, `an error (${said})`);
  const [code, remedy] = classify(endpoint, status, reply);
  const message = `${endpoint.label} answered ${status}${said && ` (${said})`}. ${remedy}`;
  return new FastbrowseError(code, message, { httpStatus: status });
}

export function unusable({ label }: Endpoint, what: string): FastbrowseError {
  const message = `${label} answered with ${what}. Check the base URL and the model, or try again.`;
  return new FastbrowseError('malformed_answer', message);
}

/** The original error is dropped, because it holds the request and so the key. */
export function unreachable(endpoint: Endpoint, error: unknown): FastbrowseError {
  const timedOut = error instanceof Error && error.name === 'TimeoutError';
  // ky wraps the error of `fetch`, which wraps that of the socket.
  const inner = at(error, 'cause', 'cause') ?? at(error, 'cause') ?? error;
  const cause = at(inner, 'code') ?? at(inner, 'message');
  const what = timedOut ? `no whole reply in ${endpoint.timeoutMs} ms` : explain(endpoint, cause);
  const message = `${endpoint.label} could not be reached (${what}). Check the network and the address, then try again.`;
  return new FastbrowseError('provider_unavailable', message);
}

function classify({ keyName }: Endpoint, status: number, { text, json }: Reply): [ReasonCode, string] {
  const passing = status === 408 || status === 429 || (status >= 500 && status !== 501);
  if (passing || (status === 402 && text.includes('openrouter_in_flight_budget'))) {
    return ['provider_unavailable', 'Try again later.'];
  }
  if (status === 413 || /max_tokens_exceeded|context_length_exceeded/.test(text)) {
    return ['request_too_large', 'Lower the token limits.'];
  }
  if (status === 403 && json === undefined) {
    return ['request_rejected', "A firewall refused the request's content. Try another provider."];
  }
  if (status === 402 || (status === 403 && /budget|credit|limit exceeded|customer_verification/i.test(text))) {
    return ['no_credit', "Add credit or a payment method, or raise the key's budget."];
  }
  if (status === 401 || status === 403) return ['key_rejected', `Check ${keyName}.`];
  if (status < 400) return ['request_rejected', 'Redirects are not followed. Give the final address as the base URL.'];
  return ['request_rejected', 'Check the model and the base URL.'];
}

function innerStatus(error: unknown): number | undefined {
  const code = Number(at(error, 'code'));
  return code >= 400 && code < 600 ? code : (at(STATUS_OF_TYPE, String(at(error, 'type'))) as number | undefined);
}

/** The provider's own words on one line. Some providers echo the key. */
function explain({ apiKey }: Endpoint, body: unknown): string {
  const said = wordsOf(body, 5);
  return clip(printable(apiKey ? said.replaceAll(apiKey, '[key]') : said), 300);
}

function wordsOf(body: unknown, depth: number): string {
  if (typeof body === 'string') return body;
  if (typeof body !== 'object' || depth === 0) return '';
  const parts = Array.isArray(body) ? body.slice(0, 5) : EXPLAINING_KEYS.map((key) => at(body, key));
  return parts
    .map((part) => wordsOf(part, depth - 1))
    .filter(Boolean)
    .join(': ');
}
