import type { Dispatcher } from 'undici';
import { type Env, setting } from '../providers.ts';
import type { TransportOptions } from './endpoint.ts';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Node's `fetch` ignores the proxy variables, so this adds one that follows them. Loopback stays direct. */
export function transportFromEnv(env: Env, transport: TransportOptions): TransportOptions {
  const [httpProxy = '', httpsProxy = '', noProxy = ''] = ['http_proxy', 'https_proxy', 'no_proxy'].map(
    (name) => setting(env, name) ?? setting(env, name.toUpperCase()),
  );
  if (transport.fetch || !(httpProxy || httpsProxy)) return transport;
  let dispatcher: Dispatcher | undefined;
  const proxied: typeof fetch = async (input, init) => {
    const request = input as Request;
    if (LOOPBACK.test(new URL(request.url).hostname)) return fetch(input, init);
    const undici = await import('undici');
    dispatcher ??= new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy });
    const { url, method, headers, signal, redirect } = request;
    const body = (await request.text()) || undefined;
    const reply = await undici.fetch(url, { method, headers: [...headers], signal, redirect, body, dispatcher });
    return reply as unknown as Response;
  };
  return { ...transport, fetch: proxied };
}
