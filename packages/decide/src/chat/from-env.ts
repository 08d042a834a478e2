import { FastbrowseError, type Writer } from '@fastbrowse/core';
import type { TransportOptions } from '../http/endpoint.ts';
import { transportFromEnv } from '../http/proxy.ts';
import { type Env, PROVIDERS, parseBaseUrl, providerKey, SOURCES, setting, sourceAt } from '../providers.ts';
import { chat, DEFAULT_CHAT_MODEL, REASONING_LEVELS, type Reasoning } from './client.ts';

const BASE_URL = 'FASTBROWSE_LLM_BASE_URL';
const API_KEY = 'FASTBROWSE_LLM_API_KEY';
const MODEL = 'FASTBROWSE_LLM_MODEL';
const REASONING = 'FASTBROWSE_LLM_REASONING';

/** The writer that the environment configures: a named endpoint, else OpenRouter, else Vercel, else none. */
export function writerFromEnv(env: Env, transport: TransportOptions = {}): Writer | undefined {
  const gateway = SOURCES.find((source) => PROVIDERS[source].chatPath && providerKey(env, source));
  const namedUrl = setting(env, BASE_URL);
  const baseUrl = namedUrl ?? (gateway && PROVIDERS[gateway].origin);
  const ownKey = setting(env, API_KEY);
  if (!baseUrl) {
    if (!ownKey) return undefined;
    throw new FastbrowseError('invalid_input', `${API_KEY} is set, but not where to use it. Set ${BASE_URL}.`);
  }
  const source = sourceAt(parseBaseUrl(baseUrl, BASE_URL));
  const model = setting(env, MODEL) ?? (source && DEFAULT_CHAT_MODEL);
  if (!model) throw new FastbrowseError('invalid_input', `${BASE_URL} is set, but no model. Set ${MODEL}.`);
  // Each key goes only to the host that it was set for.
  const key =
    source && !(namedUrl && ownKey)
      ? { apiKey: providerKey(env, source), keyName: PROVIDERS[source].keyVariable }
      : { apiKey: ownKey, keyName: API_KEY };
  return chat({ ...transportFromEnv(env, transport), ...key, baseUrl, model, reasoning: reasoningFromEnv(env) });
}

function reasoningFromEnv(env: Env): Reasoning {
  const name = setting(env, REASONING)?.toLowerCase() ?? 'none';
  const level = name === 'off' ? 'none' : REASONING_LEVELS.find((each) => each === name);
  if (!level) throw new FastbrowseError('invalid_input', `${REASONING} must be one of ${REASONING_LEVELS.join(', ')}.`);
  return level;
}
