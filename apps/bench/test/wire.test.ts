import { gzipSync } from 'node:zlib';
import { serialRoundTrips, startStandIn } from '@fastbrowse/bench';
import { AuthenticationError, choice, noul, RateLimitError, score, TypeSafeClient } from '@typesafe-ai/sdk';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { jevAnswer } from '../src/stand-in/wire/jev-answer.ts';
import { latencyMs } from '../src/stand-in/wire/latency.ts';
import { seededRandom } from '../src/stand-in/wire/random.ts';

const ROUTES = {
  typesafe: { base: 'https://api.typesafe.ai', model: 'jev-1.14.0' },
  openrouter: { base: 'https://openrouter.ai/api', model: 'typesafe/jev-1.14' },
  vercel: { base: 'https://ai-gateway.vercel.sh/typesafe', model: 'typesafe-ai/jev' },
};
const CHAT = 'https://openrouter.ai/api/v1/chat/completions';
const questions = {
  target: choice('Which control renews the card?', { e1: 'Link: Opening hours', e2: 'Button: Renew', none: null }),
  walled: noul('Does the page demand a sign-in?'),
  stage: score('How far along is it?', ['Wrong page', 'Right page', 'Confirmed']),
};
const fixed = { judge: () => ({ target: 'e2', walled: false, stage: 1 }), chat: () => ({ text: 'Renew my card' }) };

async function start(options = {}) {
  const standIn = await startStandIn({ answerers: [fixed], ...options });
  onTestFinished(() => standIn.close());
  const key = (route) => Object.values(standIn.keysFor(route))[0];
  const client = (route, config = {}) =>
    new TypeSafeClient({
      apiKey: key(route),
      baseURL: ROUTES[route].base,
      defaultModel: ROUTES[route].model,
      fetch: standIn.fetch,
      retry: { maxRetries: 0 },
      ...config,
    });
  const post = async (url, route, body, headers = {}) => {
    const response = await standIn.fetch(url, {
      method: 'POST',
      headers: { authorization: `Bearer ${key(route)}`, 'content-type': 'application/json', ...headers },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  };
  const ask = (route, change = {}, headers = {}) =>
    post(
      `${ROUTES[route].base}/v1/systemone`,
      route,
      Buffer.isBuffer(change) ? change : { model: ROUTES[route].model, state: 'A page', questions, ...change },
      headers,
    );
  const chat = (change = {}) =>
    post(CHAT, 'openrouter', { model: 'openai/gpt-6-luna', messages: [{ role: 'user', content: 'Hi' }], ...change });
  return { standIn, client, ask, chat };
}

describe('with the official SDK as the client', () => {
  test.each(Object.keys(ROUTES))('%s answers all three kinds of question', async (route) => {
    const { client } = await start();
    const { data, requestId } = await client(route)
      .systemOne({ state: { page: 'Card' }, questions })
      .withResponse();
    expect(data.answers.target.choice).toBe('e2');
    expect(data.answers.walled.noul).toBeLessThan(0.05);
    expect(data.answers.stage.legend).toEqual({ 0: 'Wrong page', 1: 'Right page', 2: 'Confirmed' });
    expect(data.usage.input_tokens).toBeGreaterThan(261);
    expect(requestId).toMatch(/^req_/);
  });

  test('the base address in `env` works without the injected fetch', async () => {
    const { standIn, client } = await start();
    const direct = client('typesafe', { baseURL: standIn.env.FASTBROWSE_JEV_BASE_URL, fetch });
    expect((await direct.models.list()).map(({ name }) => name)).toContain('jev-latest');
    expect((await direct.systemOne({ state: 'x', questions, model: 'jev-latest' })).model).toBe('jev-1.14.0');
  });

  test.each(Object.keys(ROUTES))('%s refuses a wrong key in words that the SDK finds', async (route) => {
    const { client } = await start();
    const error = await client(route, { apiKey: 'wrong' })
      .systemOne({ state: 'x', questions })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(AuthenticationError);
    expect(error.message).toContain('Invalid API key');
  });

  test('a scripted fault comes on its cue, with its delay', async () => {
    const { client } = await start({ faults: [{ reply: 429, after: 1, times: 1, retryAfterSeconds: 2 }] });
    const ask = () => client('typesafe').systemOne({ state: 'x', questions });
    await ask();
    const error = await ask().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RateLimitError);
    expect(error.retryAfterMs).toBe(2000);
    expect((await ask()).answers.target.choice).toBe('e2');
  });
});

describe('Jev', () => {
  test('each route names the model and reports the cost in its own way', async () => {
    const { ask } = await start();
    const [direct, router, gateway] = (await Promise.all(Object.keys(ROUTES).map((route) => ask(route)))).map(
      ({ body }) => body,
    );
    const dollars = direct.usage.input_tokens * 0.042e-6;
    expect(Object.keys(direct.usage)).toEqual(['input_tokens', 'output_tokens']);
    expect(router.model).toBe('typesafe/jev-1.14-20261014');
    expect(router.usage.cost).toBeCloseTo(dollars, 10);
    expect(gateway.provider_metadata.gateway.cost).toBe(dollars.toFixed(10));
  });

  const options = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`e${index}`, null]));
  const only = (question) => ({ questions: { target: question } });
  test.each([
    ["another route's model", 'typesafe', { model: 'jev-1.14' }, 400, 'api_usage_error'],
    ["another route's model", 'openrouter', { model: 'jev-1.14.0' }, 400, '"code":400'],
    ['a pinned model', 'vercel', { model: 'typesafe-ai/jev-1.14.0' }, 400, 'invalid_request'],
    ['a null state', 'typesafe', { state: null }, 422, '"loc":["body","state"]'],
    ['no questions', 'vercel', { questions: {} }, 422, '"loc":["body","questions"]'],
    ['an unknown type', 'typesafe', only({ type: 'boolean' }), 400, 'api_usage_error'],
    ['256 options', 'typesafe', only(choice('Which?', options(256))), 400, '"detail":"target'],
    ['one option', 'vercel', only(choice('Which?', options(1))), 400, '2 to 255'],
    ['11 levels', 'typesafe', only({ type: 'score', criteria: [...'abcdefghijk'] }), 400, '10 levels'],
    ['an undescribed noul', 'typesafe', only({ type: 'noul' }), 400, 'described side'],
    ['one side of a noul', 'openrouter', only(noul('Is it?', { true: 'Yes' })), 400, 'both sides'],
    ['no instructions', 'openrouter', only(choice(null, options(3))), 400, 'instructions'],
    ['half an emoji', 'typesafe', { state: { text: '😀'.slice(0, 1) } }, 400, 'invalid Unicode'],
    ['deep nesting', 'typesafe', { state: JSON.parse('['.repeat(65) + ']'.repeat(65)) }, 400, 'nested'],
    ['a long state', 'typesafe', { state: '字'.repeat(33_000) }, 400, '{"error_type":"max_tokens_exceeded"}'],
    ['a long state', 'openrouter', { state: '字'.repeat(33_000) }, 400, 'max_tokens_exceeded'],
    ['a question that nobody can answer', 'typesafe', { questions: { other: noul('Is it?') } }, 400, 'Stand-in: other'],
  ])('%s is refused on %s', async (_, route, change, status, text) => {
    const reply = await (await start()).ask(route, change);
    expect(reply.status).toBe(status);
    expect(JSON.stringify(reply.body)).toContain(text);
  });

  test('the long-context header lifts the limit, and a body may be compressed', async () => {
    const { ask } = await start();
    const body = gzipSync(JSON.stringify({ model: 'jev-latest', state: '字'.repeat(70_000), questions }));
    const headers = { 'content-encoding': 'gzip', 'TypeSafe-Danger-Zone-Long-Context': 'true' };
    expect((await ask('typesafe', body, headers)).status).toBe(200);
  });

  test('mistakes are wrong or unsure on request', async () => {
    const { ask } = await start({
      mistakes: [
        { question: /target/, answer: 'wrong', times: 1 },
        { question: /walled/, answer: 'unsure' },
      ],
    });
    const { answers } = (await ask('typesafe')).body;
    expect(answers.target.choice).toBe('e1');
    expect(answers.walled.noul).toBeGreaterThan(0.2);
    expect((await ask('typesafe')).body.answers.target.choice).toBe('e2');
  });

  test('answers have two decimals and stay within the published tolerances', async () => {
    const slips = fc.constantFrom(undefined, 'wrong', 'unsure');
    await fc.assert(
      fc.property(fc.integer({ min: 2, max: 255 }), fc.nat(), slips, (size, seed, slip) => {
        const answer = jevAnswer(choice('Which?', options(size)), `e${seed % size}`, seededRandom(seed), slip);
        const shares = Object.values(answer.probabilities);
        expect(shares).toEqual(shares.map((share) => Number(share.toFixed(2))));
        expect(Math.abs(shares.reduce((sum, share) => sum + share) - 1)).toBeLessThanOrEqual(0.005 * size + 1e-6);
        expect(answer.probabilities[answer.choice]).toBeGreaterThanOrEqual(Math.max(...shares) - 0.01 - 1e-6);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test('the pick is sometimes not the rounded maximum', () => {
    const answers = Array.from({ length: 500 }, (_, seed) => jevAnswer(questions.target, 'e2', seededRandom(seed)));
    const behind = answers.filter(({ probabilities }) => probabilities.e2 < Math.max(...Object.values(probabilities)));
    expect(behind.length).toBeGreaterThan(0);
    expect(behind.length).toBeLessThan(25);
  });
});

describe('chat', () => {
  const object = (properties, rest = {}) => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
    ...rest,
  });
  const strict = (schema) => ({
    response_format: { type: 'json_schema', json_schema: { name: 'job', strict: true, schema } },
  });

  test('a strict schema gets JSON and a cost', async () => {
    const { body } = await (await start()).chat(strict(object({ text: { type: 'string' }, default: {} })));
    expect(JSON.parse(body.choices[0].message.content)).toEqual({ text: 'Renew my card' });
    expect(body.usage.cost).toBeGreaterThan(0);
  });

  test.each([
    ['an optional property', strict(object({ text: {} }, { required: [] }))],
    ['free keys', strict(object({ map: { type: 'object', additionalProperties: {} } }))],
    ['a bound inside a list', strict(object({ list: { type: 'array', items: { anyOf: [{ minimum: 0 }] } } }))],
    ['a root that is a list', strict({ type: 'array' })],
    ['an unknown model', { model: 'nobody/nothing' }],
    ['no reasoning from a model that must', { model: 'google/gemini-3.8-flash', reasoning: { effort: 'none' } }],
  ])('%s is refused', async (_, change) => {
    const { body } = await (await start()).chat(change);
    expect(body.error).toMatchObject({
      code: 400,
      message: expect.stringMatching(/^Invalid schema|model ID|mandatory/),
    });
  });

  test('an error or cut-off JSON can arrive under HTTP 200, and a connection can drop', async () => {
    const faults = ['error_in_200', 'malformed', 'drop'].map((reply, after) => ({ reply, after, times: 1 }));
    const { chat } = await start({ faults });
    expect(await chat()).toMatchObject({ status: 200, body: { error: { code: 502 } } });
    const [cut] = (await chat()).body.choices;
    expect(cut).toMatchObject({ finish_reason: 'stop', message: { content: '{"text":"Ren' } });
    await expect(chat()).rejects.toThrow();
  });
});

test('the fetch refuses every other address', async () => {
  const { standIn } = await start();
  await expect(standIn.fetch(`${standIn.origin}/api.typesafe.ai/v1/models`)).rejects.toThrow('does not speak for');
});

test('the log holds each request with its size and times', async () => {
  const { standIn, ask } = await start();
  await ask('vercel');
  await ask('typesafe');
  expect(standIn.log.map(({ route, status }) => `${route} ${status}`)).toEqual(['vercel 200', 'typesafe 200']);
  expect(standIn.log[0].bytes).toBe(JSON.stringify(standIn.log[0].request).length);
  expect(standIn.serialRoundTrips()).toBe(2);
});

test('overlapping requests are one round trip, and an abandoned one is none', () => {
  const span = (startMs, endMs) => ({ startMs, endMs, status: 200 });
  expect(serialRoundTrips([span(0, 90), span(1, 10), span(2, 12), span(11, 20), { startMs: 21, endMs: 22 }])).toBe(2);
});

test('modelled latency has the stated median, and a 95th percentile of twice that', () => {
  const work = { api: 'jev', inputTokens: 2000, outputTokens: 0 };
  const random = seededRandom(1);
  const times = Array.from({ length: 4000 }, () => latencyMs('near', work, random)).sort((a, b) => a - b);
  expect(times[2000] / 200).toBeCloseTo(1, 1);
  expect(times[3800] / 400).toBeCloseTo(1, 1);
  expect(latencyMs('none', work, random)).toBe(0);
});
