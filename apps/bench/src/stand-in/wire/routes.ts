import type { Refusal } from './refusal.ts';

export type RouteName = 'typesafe' | 'openrouter' | 'vercel';

/** What differs between the three ways to reach Jev. */
export interface Route {
  name: RouteName;
  host: string;
  key: string;
  /** The environment variable that usually holds the key. */
  keyName: string;
  /** What precedes `/v1/systemone` and `/v1/models`. */
  jevBase: string;
  /** What precedes `/chat/completions`, where the route serves chat models. */
  chatBase?: string;
  /** Each id that the route accepts, with the id that its reply then names. */
  models: Record<string, string>;
  /** Adds the route's own fields, such as the cost, to TypeSafe's reply. */
  decorate(reply: { usage: object }, dollars: number, id: string): object;
  errorBody(refusal: Refusal, api: 'jev' | 'chat'): object;
}

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'authentication_error',
  404: 'model_not_found',
  429: 'rate_limit_exceeded',
};
const errorType = (status: number): string =>
  ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request' : 'internal_server_error');

const DATED = 'typesafe/jev-1.14-20261014';

export const ROUTES: Record<RouteName, Route> = {
  typesafe: {
    name: 'typesafe',
    host: 'api.typesafe.ai',
    key: 'stand-in-typesafe',
    keyName: 'TYPESAFE_API_KEY',
    jevBase: '',
    models: {
      'jev-1.13.0': 'jev-1.13.0',
      'jev-1.14.0': 'jev-1.14.0',
      'jev-latest': 'jev-1.14.0',
      'jev-preview': 'jev-1.14.0',
    },
    decorate: (reply) => reply,
    errorBody: ({ status, message, detail }) => ({ detail: detail ?? { error_type: errorType(status), message } }),
  },
  openrouter: {
    name: 'openrouter',
    host: 'openrouter.ai',
    key: 'stand-in-openrouter',
    keyName: 'OPENROUTER_API_KEY',
    jevBase: '/api',
    chatBase: '/api/v1',
    models: { 'jev-1.14': DATED, 'typesafe/jev-1.14': DATED, 'jev-latest': DATED, '~typesafe/jev-latest': DATED },
    decorate: (reply, cost, id) => ({ id, provider: 'TypeSafe', ...reply, usage: { ...reply.usage, cost } }),
    errorBody: ({ status, message, detail }) => ({
      error: {
        code: status,
        message: detail ? `HTTP ${status}: ${JSON.stringify({ detail })}` : message,
        metadata: {},
      },
    }),
  },
  vercel: {
    name: 'vercel',
    host: 'ai-gateway.vercel.sh',
    key: 'stand-in-vercel',
    keyName: 'AI_GATEWAY_API_KEY',
    jevBase: '/typesafe',
    chatBase: '/v1',
    // A pinned id is unconfirmed on this route, so a client must not rely on one.
    models: { 'typesafe-ai/jev': 'typesafe-ai/jev' },
    decorate(reply, dollars, generationId): object {
      const cost = dollars.toFixed(10);
      return { ...reply, provider_metadata: { gateway: { cost, marketCost: cost, gatewayCost: cost, generationId } } };
    },
    errorBody({ status, message, detail }, api): object {
      if (api === 'chat') return { error: { message, type: errorType(status), param: null, code: null } };
      return detail ? { detail } : { message, error_type: errorType(status) };
    },
  },
};
