import { once } from 'node:events';
import { inspect } from 'node:util';
import { TypeSafeClient } from '@typesafe-ai/sdk';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serve } from '#support/site.ts';
import { jev } from '../src/index.ts';
import { ANSWERS, answered, failure, meteredCall, QUESTIONS, reply, systemOne } from './provider.ts';

const KEY = 'key-for-tests-0123';
const clientOf = (site, options = {}) => jev({ baseUrl: site.origin, apiKey: KEY, backoffMs: 0, ...options });
const reset = (_request, response) => void response.socket.destroy();
const stall = (_request, response) => void response.writeHead(200).write('{"answers":');

test("the request equals the official SDK's", async () => {
  const site = await systemOne(answered());
  const state = { goal: 'Renew' };
  const official = new TypeSafeClient({ apiKey: KEY, baseURL: site.origin });
  await official.systemOne({ model: 'jev-1.14.0', state, questions: QUESTIONS });
  expect(await clientOf(site).ask(state, QUESTIONS)).toEqual(ANSWERS);
  const [theirs, ours] = site.requests.map(({ method, path, body, headers }) => [
    [method, path, JSON.parse(body)],
    [headers.authorization, headers['content-type'], headers.accept],
  ]);
  expect(ours).toEqual(theirs);
});

test.each(['', '/', '/v1', '/v1/', '/v1/systemone'])('a base URL may end in "%s"', async (ending) => {
  const site = await systemOne(answered());
  await jev({ baseUrl: site.origin + ending }).ask('state', QUESTIONS);
  expect(site.requests[0].headers.authorization).toBeUndefined();
});

test('a choice of one is settled without the model, and one of 256 is refused', async () => {
  const site = await systemOne(answered());
  const lone = { type: 'choice', instructions: 'Which?', criteria: { only: null } };
  expect((await clientOf(site).ask('state', { lone })).lone).toMatchObject({ choice: 'only', confidence: 1 });
  const criteria = Object.fromEntries(Array.from({ length: 256 }, (_, index) => [`e${index}`, null]));
  expect((await failure(clientOf(site).ask('state', { many: { ...lone, criteria } }))).code).toBe('invalid_input');
  expect(site.requests).toHaveLength(0);
  await clientOf(site).ask('state', { lone, ...QUESTIONS });
  expect(Object.keys(JSON.parse(site.requests[0].body).questions)).toEqual(['target', 'walled']);
});

describe('PE1: passing failures', () => {
  test('a 429, a 503, a reset and a stalled body are retried, and count as one call', async () => {
    const site = await systemOne(reply(429, {}, { 'retry-after': '0' }), reply(503, ''), reset, stall, answered());
    const call = meteredCall();
    expect(await clientOf(site, { timeoutMs: 1_500 }).ask('state', QUESTIONS, call)).toEqual(ANSWERS);
    expect(site.requests).toHaveLength(5);
    expect(call.usages).toMatchObject([{ bytesSent: 5 * site.requests[0].body.length }]);
  });

  test.each([
    [{ 'retry-after-ms': '150', 'retry-after': '50' }, 140],
    [{ 'retry-after': '0.2' }, 190],
  ])('the delay in %o is kept', async (headers, atLeast) => {
    const times = [];
    const timed = (route) => (request, response) => route(request, response, times.push(performance.now()));
    const site = await systemOne(timed(reply(529, {}, headers)), timed(answered()));
    await clientOf(site).ask('state', QUESTIONS);
    expect(times[1] - times[0]).toBeGreaterThan(atLeast);
    expect(times[1] - times[0]).toBeLessThan(40_000);
  });

  test.each([
    [{}, 5],
    [{ 'retry-after': '3600' }, 1],
    [{ 'retry-after': new Date(Date.now() + 86_400_000).toUTCString() }, 1],
  ])('retries are bounded, with headers %#', async (headers, attempts) => {
    const site = await systemOne(reply(503, {}, headers));
    const error = await failure(clientOf(site).ask('state', QUESTIONS));
    expect(error).toMatchObject({ code: 'provider_unavailable', httpStatus: 503 });
    expect(site.requests).toHaveLength(attempts);
  });

  test('cancelling closes a stalled request and estimates its cost', async () => {
    const controller = new AbortController();
    let closed: Promise<unknown> | undefined;
    const site = await systemOne((request, response) => {
      closed = once(response, 'close');
      stall(request, response);
      controller.abort(new Error('stop'));
    });
    const call = meteredCall(controller.signal);
    await expect(clientOf(site).ask('state', QUESTIONS, call)).rejects.toThrow('stop');
    await closed;
    expect(call.usages).toMatchObject([{ inputTokens: null, estimated: true }]);
  });

  test('cancelling ends the pause before a retry', async () => {
    const site = await systemOne(reply(429, {}, { 'retry-after': '59' }));
    const error = await failure(clientOf(site).ask('state', QUESTIONS, meteredCall(AbortSignal.timeout(300))));
    expect(error.name).toBe('TimeoutError');
    expect(site.requests.length).toBeLessThan(2);
  });

  test("OpenRouter's in-flight budget is a passing 402", async () => {
    const error = { code: 402, metadata: { limit_source: 'openrouter_in_flight_budget' } };
    const site = await systemOne(reply(402, { error }), answered());
    expect(await clientOf(site).ask('state', QUESTIONS)).toEqual(ANSWERS);
  });
});

describe('PE2: lasting failures', () => {
  test.each([
    [401, { detail: { error_type: 'authentication_error', message: `Bad key ${KEY}` } }, 'key_rejected', 'Bad key'],
    [402, { error: { code: 402, message: 'Out of credit' } }, 'no_credit', 'Out of credit'],
    [403, { error: { message: 'Key limit exceeded' } }, 'no_credit', 'Key limit'],
    [403, '<html><h1>Blocked</h1></html>', 'request_rejected', 'firewall'],
    [422, { detail: [{ loc: ['body', 'seed'], msg: 'Unsupported' }] }, 'request_rejected', 'seed: Unsupported'],
    [400, { detail: { error_type: 'max_tokens_exceeded' } }, 'request_too_large', 'max_tokens_exceeded'],
    [400, { message: 'No such\n\u001b[31mmodel', error_type: 'invalid_request' }, 'request_rejected', 'such [31mmodel'],
    [413, { error: 'Too much text' }, 'request_too_large', 'Too much text'],
    [501, 'Not a decision model', 'request_rejected', 'Not a decision model'],
  ])('%i %j is %s at once', async (status, body, code, words) => {
    const site = await systemOne(reply(status, body));
    const error = await failure(clientOf(site).ask('state', QUESTIONS));
    expect(error).toMatchObject({ code, httpStatus: status });
    expect(error.message).toContain(`${new URL(site.origin).host} answered ${status}`);
    expect(error.message).toContain(words);
    expect(inspect(error, { depth: 9 })).not.toContain(KEY);
    expect(site.requests).toHaveLength(1);
  });

  test('a redirect is not followed', async () => {
    const other = await serve({});
    const site = await systemOne(reply(307, '', { location: other.url('/v1/systemone') }));
    expect((await failure(clientOf(site).ask('state', QUESTIONS))).code).toBe('request_rejected');
    expect(other.requests).toHaveLength(0);
  });

  test('a broken connection and a broken key give errors without the key', async () => {
    const site = await systemOne(reset);
    const error = await failure(clientOf(site).ask('state', QUESTIONS));
    expect(error).toMatchObject({ code: 'provider_unavailable', httpStatus: undefined });
    expect(inspect(error, { depth: 9 })).not.toContain(KEY);
    expect(() => clientOf(site, { apiKey: `${KEY}\nx` })).toThrow(/^apiKey holds a line break[^0-9]+$/);
  });
});

describe('PE3: status 200 with an odd body', () => {
  test.each([
    [{ error: { message: 'Something broke' } }, 'malformed_answer', 3],
    [{ error: { code: 502, message: 'Upstream' } }, 'provider_unavailable', 5],
    [{ error: { code: 401, message: 'No' } }, 'key_rejected', 1],
    ['<html>Welcome</html>', 'malformed_answer', 3],
    ['{"answers":{"tar', 'malformed_answer', 3],
    ['null', 'malformed_answer', 3],
    [{ answers: { target: { ...ANSWERS.target, choice: 'e9' } } }, 'malformed_answer', 3],
  ])('%j is %s after %i attempts', async (body, code, attempts) => {
    const site = await systemOne(reply(200, body));
    expect((await failure(clientOf(site).ask('state', QUESTIONS))).code).toBe(code);
    expect(site.requests).toHaveLength(attempts);
  });

  test('an invalid answer matters only when it is read', async () => {
    const site = await systemOne(reply(200, { answers: { ...ANSWERS, target: { ...ANSWERS.target, choice: 'e9' } } }));
    const answers = await clientOf(site).ask('state', QUESTIONS);
    expect({ ...answers }).toEqual({ walled: ANSWERS.walled });
    expect(() => answers.target).toThrow(/never offered/);
    expect(site.requests).toHaveLength(1);
  });

  const tokens = { input_tokens: 1_000, output_tokens: 80 };
  test.each([
    [{}, { inputTokens: null, outputTokens: null, dollars: null, estimated: false }],
    [{ usage: tokens }, { inputTokens: 1_000, dollars: expect.closeTo(0.000042, 9), estimated: true }],
    [{ usage: { ...tokens, cost: 0.5 } }, { dollars: 0.5, estimated: false }],
    [{ provider_metadata: { gateway: { cost: '0.25' } } }, { dollars: 0.25, estimated: false }],
    [{ usage: tokens, provider_metadata: { gateway: { cost: '0' } } }, { estimated: true }],
  ])('usage %j is reported', async (extra, usage) => {
    const call = meteredCall();
    await clientOf(await systemOne(answered(extra))).ask('state', QUESTIONS, call);
    expect(call.usages).toMatchObject([{ kind: 'judge', model: 'jev-1.14.0', ...usage }]);
  });

  test('a model with no list price has an unknown cost', async () => {
    const call = meteredCall();
    await clientOf(await systemOne(answered({ usage: tokens })), { model: 'laya' }).ask('state', QUESTIONS, call);
    expect(call.usages).toMatchObject([{ inputTokens: 1_000, dollars: null }]);
  });
});

test('PE4: any text arrives well formed and otherwise unchanged', async () => {
  const site = await systemOne(answered());
  const text = fc.string({ unit: fc.constantFrom('\ud83d', '\ude42', '🙂', '\\', 'ud83d', '"', 'é', '\n') });
  const property = fc.property(text, async (label) => {
    await clientOf(site).ask({ [label]: label }, QUESTIONS);
    expect(JSON.parse(site.requests.at(-1).body).state).toEqual({ [label.toWellFormed()]: label.toWellFormed() });
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});
