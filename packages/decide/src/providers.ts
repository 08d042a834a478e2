import { FastbrowseError } from '@fastbrowse/core';

export type Env = Record<string, string | undefined>;
export type Source = 'typesafe' | 'openrouter' | 'vercel';

interface Provider {
  label: string;
  keyVariable: string;
  origin: string;
  jevPath: string;
  /** Ids do not carry across routes, and Vercel documents only its alias on this one. */
  jevModel: string;
  chatPath?: string;
}

/** In order of preference. */
export const PROVIDERS: Record<Source, Provider> = {
  typesafe: {
    label: 'TypeSafe',
    keyVariable: 'TYPESAFE_API_KEY',
    origin: 'https://api.typesafe.ai',
    jevPath: '',
    jevModel: 'jev-1.14.0',
  },
  openrouter: {
    label: 'OpenRouter',
    keyVariable: 'OPENROUTER_API_KEY',
    origin: 'https://openrouter.ai',
    jevPath: '/api',
    jevModel: 'typesafe/jev-1.14',
    chatPath: '/api/v1',
  },
  vercel: {
    label: 'Vercel AI Gateway',
    keyVariable: 'AI_GATEWAY_API_KEY',
    origin: 'https://ai-gateway.vercel.sh',
    jevPath: '/typesafe',
    jevModel: 'typesafe-ai/jev',
    chatPath: '/v1',
  },
};
export const SOURCES = Object.keys(PROVIDERS) as Source[];

export function sourceAt(url: URL): Source | undefined {
  return SOURCES.find((source) => PROVIDERS[source].origin === url.origin);
}

/** A blank variable counts as unset. */
export function setting(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function providerKey(env: Env, source: Source | undefined): string | undefined {
  return source && setting(env, PROVIDERS[source].keyVariable);
}

/** The error leaves the address out, since a mistaken one may hold a key. */
export function parseBaseUrl(text: string, name: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const message = `${name} must be an http or https address with no user name or password, such as http://localhost:11434.`;
  throw new FastbrowseError('invalid_input', message);
}
