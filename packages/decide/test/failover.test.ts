import { expect, test } from 'vitest';
import { jevConfiguredFromEnv, jevFromEnv } from '../src/index.ts';
import { answered, failure, hosts, meteredCall, QUESTIONS, reply } from './provider.ts';

const ROUTES = {
  typesafe: ['TYPESAFE_API_KEY', '/api.typesafe.ai/v1/systemone', 'jev-1.14.0'],
  openrouter: ['OPENROUTER_API_KEY', '/openrouter.ai/api/v1/systemone', 'typesafe/jev-1.14'],
  vercel: ['AI_GATEWAY_API_KEY', '/ai-gateway.vercel.sh/typesafe/v1/systemone', 'typesafe-ai/jev'],
};
const ALL = Object.keys(ROUTES);
const keysOf = (sources) => Object.fromEntries(sources.map((source) => [ROUTES[source][0], `key-${source}`]));
const sent = ({ path, headers, body }) => [path, headers.authorization, JSON.parse(body).model];
const expected = (source) => [ROUTES[source][1], `Bearer key-${source}`, ROUTES[source][2]];
const providers = (broken = {}) =>
  hosts({
    ...Object.fromEntries(ALL.map((source) => [ROUTES[source][1], broken[source] ?? answered()])),
    '/models.test/v1/systemone': broken.custom ?? answered(),
  });

test.each([
  ['typesafe', '', 'typesafe', ''],
  ['openrouter', '', 'openrouter', ''],
  ['vercel', '', 'vercel', ''],
  ['typesafe openrouter', '', 'typesafe', ''],
  ['typesafe vercel', '', 'typesafe', 'vercel'],
  ['openrouter vercel', '', 'openrouter', 'vercel'],
  ['typesafe openrouter vercel', '', 'typesafe', 'vercel'],
  ['typesafe openrouter vercel', 'typesafe', 'typesafe', 'vercel'],
  ['typesafe openrouter vercel', 'openrouter', 'openrouter', 'vercel'],
  ['typesafe openrouter', 'openrouter', 'openrouter', ''],
  ['typesafe openrouter vercel', 'vercel', 'vercel', 'typesafe'],
  ['typesafe vercel', 'Gateway', 'vercel', 'typesafe'],
  ['openrouter vercel', 'vercel', 'vercel', 'openrouter'],
])('keys "%s" and source "%s" start on %s with the backup "%s"', async (keyed, source, primary, backup) => {
  const { requests, transport } = await providers({ [primary]: reply(503, {}) });
  const judge = jevFromEnv({ ...keysOf(keyed.split(' ')), FASTBROWSE_JEV_SOURCE: source }, transport);
  const call = meteredCall();
  if (backup) {
    await judge.ask('state', QUESTIONS, call);
    await judge.ask('state', QUESTIONS);
  } else {
    expect((await failure(judge.ask('state', QUESTIONS, call))).code).toBe('provider_unavailable');
  }
  expect(requests.map(sent)).toEqual([primary, primary, ...(backup ? [backup, backup] : [])].map(expected));
  expect(call.usages).toMatchObject([{ provider: backup || primary }]);
});

const reset = (_request, response) => void response.socket.destroy();
let attempt = 0;
test.each([
  ['a wrong key', reply(401, {}), {}],
  ['no credit', reply(402, {}), {}],
  ['a malformed answer', reply(200, { answers: {} }), {}],
  ['a reset', reset, {}],
  ['a 503 and then a reset', (...exchange) => (attempt++ ? reset : reply(503, {}))(...exchange), {}],
  ['a custom model', reply(503, {}), { FASTBROWSE_JEV_MODEL: 'jev-latest' }],
  ['a custom endpoint', reply(503, {}), { FASTBROWSE_JEV_BASE_URL: 'https://models.test' }],
])('%s does not switch providers', async (_name, route, env) => {
  const { requests, transport } = await providers({ typesafe: route, custom: route });
  await failure(jevFromEnv({ ...keysOf(ALL), ...env }, transport).ask('state', QUESTIONS));
  expect(new Set(requests.map(({ path }) => path)).size).toBe(1);
});

test('concurrent requests all move to the backup, and a failing backup is not left', async () => {
  const { requests, transport } = await providers({ typesafe: reply(529, {}), vercel: reply(429, {}) });
  const judge = jevFromEnv(keysOf(ALL), transport);
  const errors = await Promise.all([1, 2].map(() => failure(judge.ask('state', QUESTIONS))));
  expect(errors.map(({ httpStatus }) => httpStatus)).toEqual([429, 429]);
  await failure(judge.ask('state', QUESTIONS));
  expect(requests.slice(8).map(sent)).toEqual(['vercel', 'vercel'].map(expected));
});

test.each([
  [{}, undefined],
  [{ FASTBROWSE_JEV_SOURCE: 'openrouter' }, undefined],
  [{ FASTBROWSE_JEV_API_KEY: 'own' }, 'Bearer own'],
])("a custom endpoint with %j gets no provider's key", async (env, authorization) => {
  const { requests, transport } = await providers();
  const judge = jevFromEnv({ ...keysOf(ALL), FASTBROWSE_JEV_BASE_URL: 'https://models.test/v1', ...env }, transport);
  await judge.ask('state', QUESTIONS);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([authorization]);
});

test('missing keys and bad settings are named at once', () => {
  expect(jevConfiguredFromEnv({ TYPESAFE_API_KEY: ' ' })).toBe(false);
  expect(jevConfiguredFromEnv({ FASTBROWSE_JEV_BASE_URL: 'http://localhost:1' })).toBe(true);
  expect(() => jevFromEnv({})).toThrow(/TYPESAFE_API_KEY, OPENROUTER_API_KEY, AI_GATEWAY_API_KEY/);
  expect(() => jevFromEnv({ ...keysOf(['typesafe']), FASTBROWSE_JEV_SOURCE: 'vercel' })).toThrow(/AI_GATEWAY_API_KEY/);
  expect(() => jevFromEnv({ FASTBROWSE_JEV_SOURCE: 'other' })).toThrow(/FASTBROWSE_JEV_SOURCE must be/);
  expect(() => jevFromEnv({ FASTBROWSE_JEV_BASE_URL: 'localhost:11434' })).toThrow(/FASTBROWSE_JEV_BASE_URL must be/);
});

test('warming sends no key and never rejects', async () => {
  const { requests, transport } = await providers({ typesafe: reset });
  await jevFromEnv(keysOf(ALL), transport).warm(new AbortController().signal);
  expect(requests.map(({ method, headers }) => [method, headers.authorization])).toEqual([['OPTIONS', undefined]]);
});
