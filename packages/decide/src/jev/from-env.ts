import { FastbrowseError, type Judge } from '@fastbrowse/core';
import type { TransportOptions } from '../http/endpoint.ts';
import { transportFromEnv } from '../http/proxy.ts';
import {
  type Env,
  PROVIDERS,
  parseBaseUrl,
  providerKey,
  SOURCES,
  type Source,
  setting,
  sourceAt,
} from '../providers.ts';
import { type JevRoute, jev } from './client.ts';

const BASE_URL = 'FASTBROWSE_JEV_BASE_URL';
const API_KEY = 'FASTBROWSE_JEV_API_KEY';
const MODEL = 'FASTBROWSE_JEV_MODEL';
const SOURCE = 'FASTBROWSE_JEV_SOURCE';
const BACKUPS: Record<Source, Source[]> = {
  typesafe: ['vercel'],
  openrouter: ['vercel'],
  vercel: ['typesafe', 'openrouter'],
};
const OTHER_NAMES = new Map<string, Source>([
  ['direct', 'typesafe'],
  ['gateway', 'vercel'],
]);

/** Whether the environment holds a key or an endpoint for Jev. */
export function jevConfiguredFromEnv(env: Env): boolean {
  const hasOwnKey = setting(env, SOURCE) && setting(env, API_KEY);
  return Boolean(firstKeyed(env, SOURCES) || setting(env, BASE_URL) || hasOwnKey);
}

/** The judge that the environment configures. Make one for each run: once it has switched to its backup, it stays. */
export function jevFromEnv(env: Env, options: TransportOptions = {}): Judge {
  const transport = transportFromEnv(env, options);
  const named = namedSource(env);
  const model = setting(env, MODEL);
  const baseUrl = setting(env, BASE_URL);
  const ownKey = { apiKey: setting(env, API_KEY), keyName: API_KEY };
  if (baseUrl) {
    // A provider's key goes to that provider's own origin and nowhere else.
    const host = sourceAt(parseBaseUrl(baseUrl, BASE_URL));
    const key = host && !ownKey.apiKey ? keyedRoute(env, host) : ownKey;
    return jev({ ...transport, source: named, ...key, baseUrl, model });
  }
  const source = named ?? firstKeyed(env, SOURCES);
  if (!source) {
    const variables = SOURCES.map((each) => PROVIDERS[each].keyVariable).join(', ');
    throw new FastbrowseError('key_missing', `Jev needs a key. Set one of ${variables}, or set ${BASE_URL}.`);
  }
  const isDefaultModel = model === undefined || model === PROVIDERS[source].jevModel;
  const backup = isDefaultModel ? firstKeyed(env, BACKUPS[source]) : undefined;
  const route = { ...keyedRoute(env, source), ...(named && ownKey.apiKey && ownKey) };
  return jev({ ...transport, ...route, model, backup: backup && keyedRoute(env, backup) });
}

/** Every configured route on its own, with no backup to hide a fault, for checking them one by one. */
export function eachJevFromEnv(env: Env, options: TransportOptions = {}): { label: string; judge: Judge }[] {
  if (setting(env, BASE_URL)) return [{ label: BASE_URL, judge: jevFromEnv(env, options) }];
  const primary = namedSource(env) ?? firstKeyed(env, SOURCES);
  return SOURCES.filter((source) => source === primary || providerKey(env, source)).map((source) => {
    const otherKeys = SOURCES.filter((other) => other !== source).map((other) => PROVIDERS[other].keyVariable);
    const unset = [...otherKeys, ...(source === primary ? [] : [SOURCE, API_KEY, MODEL])];
    const alone = Object.fromEntries(Object.entries(env).filter(([name]) => !unset.includes(name)));
    return { label: PROVIDERS[source].label, judge: jevFromEnv(alone, options) };
  });
}

function namedSource(env: Env): Source | undefined {
  const name = setting(env, SOURCE)?.toLowerCase();
  if (name === undefined) return undefined;
  const source = OTHER_NAMES.get(name) ?? SOURCES.find((each) => each === name);
  if (!source) throw new FastbrowseError('invalid_input', `${SOURCE} must be one of ${SOURCES.join(', ')}.`);
  return source;
}

function firstKeyed(env: Env, sources: Source[]): Source | undefined {
  return sources.find((source) => providerKey(env, source));
}

function keyedRoute(env: Env, source: Source): JevRoute {
  return { source, apiKey: providerKey(env, source), keyName: PROVIDERS[source].keyVariable };
}
