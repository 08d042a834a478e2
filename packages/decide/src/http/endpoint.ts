import { FastbrowseError } from '@fastbrowse/core';
import { PROVIDERS, type Source, sourceAt } from '../providers.ts';

export interface TransportOptions {
  /** Replaces the global `fetch`. It is called with a `Request`. */
  fetch?: typeof fetch;
  /** The deadline of one attempt, body included. */
  timeoutMs?: number;
  /** Attempts after the first. Default 4. */
  retries?: number;
  /** The first pause between attempts, which then doubles. Default 200. A server's own delay replaces it. */
  backoffMs?: number;
}

export interface Endpoint extends Required<TransportOptions> {
  url: URL;
  apiKey: string | undefined;
  /** Undefined for a host that is none of the providers. */
  source: Source | undefined;
  /** How errors name it. */
  label: string;
  /** Where its key comes from, for errors. */
  keyName: string;
}

interface EndpointOptions extends TransportOptions {
  apiKey?: string;
  keyName?: string;
}

export function endpointAt(url: URL, options: EndpointOptions, defaultTimeoutMs: number): Endpoint {
  const { timeoutMs = defaultTimeoutMs, retries = 4, backoffMs = 200, keyName = 'apiKey' } = options;
  const source = sourceAt(url);
  const label = source ? PROVIDERS[source].label : url.host;
  const apiKey = options.apiKey?.trim() || undefined;
  if (source && !apiKey) throw new FastbrowseError('key_missing', `${label} needs a key. Set ${keyName}.`);
  // The error that `Headers` throws for such a value would quote it.
  if (apiKey && !/^[ -~]+$/.test(apiKey)) {
    const message = `${keyName} holds a line break or a character that no key has. Copy the key again.`;
    throw new FastbrowseError('key_rejected', message);
  }
  if (!(timeoutMs > 0 && timeoutMs < 2 ** 31 && backoffMs >= 0 && Number.isInteger(retries) && retries >= 0)) {
    const message = 'timeoutMs must be positive and finite, retries a whole number, and backoffMs zero or more.';
    throw new FastbrowseError('invalid_input', message);
  }
  const send = options.fetch ?? ((input, init) => fetch(input, init));
  return { url, apiKey, source, label, keyName, timeoutMs, retries, backoffMs, fetch: send };
}
