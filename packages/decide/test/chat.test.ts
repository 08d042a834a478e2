import { expect, test } from 'vitest';
import { z } from 'zod';
import { serve } from '#support/site.ts';
import { chat, chatJudge, writerFromEnv } from '../src/index.ts';
import { failure, hosts, inTurn, meteredCall, QUESTIONS, reply } from './provider.ts';

const says = (content, usage = undefined) => reply(200, { choices: [{ message: { content } }], usage });
const prompt = (schema = z.object({ text: z.string().max(5) })) => ({
  name: 'field_text',
  instructions: 'Write.',
  input: { task: 'Greet' },
  schema,
});

async function local(...replies) {
  const site = await serve({ '/v1/chat/completions': inTurn(...replies) });
  const writer = chat({ baseUrl: site.origin, model: 'small', backoffMs: 0 });
  return { writer, bodies: () => site.requests.map(({ body }) => JSON.parse(body)) };
}

test.each([
  '{"text":"Hi"}',
  '```json\n{"text":"Hi"}\n```',
  '<think>Perhaps {"text": "Yo"}</think>Here it is: {"text":"Hi"} Enjoy.',
])('PE3: the value in %j is accepted', async (content) => {
  const { writer, bodies } = await local(says(content));
  expect(await writer.write(prompt())).toEqual({ text: 'Hi' });
  expect(bodies()).toHaveLength(1);
});

test.each(['{"text":"H', '{"text":"Too long"}', '{"items":[{"text":"Hi"}'])('%j is repaired once', async (content) => {
  const { writer, bodies } = await local(says(content), says('{"text":"Hi"}'), says(content));
  const call = meteredCall();
  expect(await writer.write(prompt(), call)).toEqual({ text: 'Hi' });
  expect(bodies()[1].messages[2]).toEqual({ role: 'assistant', content });
  expect(call.usages).toMatchObject([{ kind: 'writer', dollars: null }, { kind: 'writer' }]);
  expect((await failure(writer.write(prompt()))).code).toBe('malformed_answer');
  expect(bodies()).toHaveLength(4);
});

test('the schema is strict and has no bounds, and a null stands for an optional property', async () => {
  const { writer, bodies } = await local(says('{"value":[{"pattern":null,"count":2}]}'));
  const schema = z.array(z.object({ pattern: z.string().min(1).optional(), count: z.number().int() })).max(9);
  expect(await writer.write(prompt(schema))).toEqual([{ count: 2 }]);
  const closed = (properties) => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const items = closed({ pattern: { anyOf: [{ type: 'string' }, { type: 'null' }] }, count: { type: 'integer' } });
  expect(bodies()[0].response_format).toEqual({
    type: 'json_schema',
    json_schema: { name: 'field_text', strict: true, schema: closed({ value: { type: 'array', items } }) },
  });
});

test('a map with free keys is asked for without strict mode', async () => {
  const { writer, bodies } = await local(says('{"a":1}'));
  expect(await writer.write(prompt(z.record(z.string(), z.number())))).toEqual({ a: 1 });
  expect(bodies()[0].response_format.json_schema.strict).toBe(false);
});

test('a model that refuses the reasoning switch gets low, then none at all, and that is remembered', async () => {
  const refusal = reply(400, { error: { message: 'Reasoning is mandatory for this endpoint' } });
  const { writer, bodies } = await local(refusal, refusal, says('{"text":"Hi"}'));
  await writer.write(prompt());
  await writer.write(prompt());
  expect(bodies().map((body) => body.reasoning_effort)).toEqual(['none', 'low', undefined, undefined]);
});

test('an error inside a choice is retried', async () => {
  const { writer } = await local(reply(200, { choices: [{ error: { code: 502 } }] }), says('{"text":"Hi"}'));
  expect(await writer.write(prompt())).toEqual({ text: 'Hi' });
});

const KEYS = { OPENROUTER_API_KEY: 'router', AI_GATEWAY_API_KEY: 'gateway' };
const DEFAULTS = { model: 'anthropic/claude-haiku-5.5', reasoning: { effort: 'none' } };
test.each([
  [KEYS, '/openrouter.ai/api/v1', 'Bearer router', { ...DEFAULTS, provider: { require_parameters: true } }],
  [{ AI_GATEWAY_API_KEY: 'gateway' }, '/ai-gateway.vercel.sh/v1', 'Bearer gateway', DEFAULTS],
  [
    {
      ...KEYS,
      FASTBROWSE_LLM_BASE_URL: 'http://a.test/v1/',
      FASTBROWSE_LLM_MODEL: 'm',
      FASTBROWSE_LLM_REASONING: 'low',
    },
    '/a.test/v1',
    undefined,
    { model: 'm', reasoning_effort: 'low' },
  ],
])('environment %# selects its endpoint, key and model', async (env, base, authorization, body) => {
  const route = says('{"text":"Hi"}', { prompt_tokens: 9, completion_tokens: 3, cost: 0, market_cost: 0.01 });
  const { requests, transport } = await hosts({ [`${base}/chat/completions`]: route });
  const call = meteredCall();
  await writerFromEnv(env, transport).write(prompt(), call);
  expect(requests[0].headers.authorization).toBe(authorization);
  expect(JSON.parse(requests[0].body)).toMatchObject(body);
  expect(call.usages).toMatchObject([{ inputTokens: 9, outputTokens: 3, dollars: 0.01, estimated: false }]);
});

test('a TypeSafe key gives no writer, and half a setting is an error', () => {
  expect(writerFromEnv({ TYPESAFE_API_KEY: 'key' })).toBeUndefined();
  expect(() => writerFromEnv({ FASTBROWSE_LLM_BASE_URL: 'http://localhost:1' })).toThrow(/Set FASTBROWSE_LLM_MODEL/);
  expect(() => writerFromEnv({ ...KEYS, FASTBROWSE_LLM_REASONING: 'lots' })).toThrow(/must be one of/);
});

test('a chat model judges, and one bad answer spoils no other', async () => {
  const answer = (text) => ({ answer: text, probability: 0.8 });
  const content = { target: answer('e2'), walled: answer('no'), stage: answer('1'), spare: answer('e9') };
  const { writer, bodies } = await local(says(JSON.stringify(content)));
  const stage = { type: 'score', instructions: 'How far?', criteria: ['Not begun', 'Done'] };
  const answers = await chatJudge(writer).ask('state', { ...QUESTIONS, stage, spare: QUESTIONS.target });
  expect(answers.target).toMatchObject({ choice: 'e2', probabilities: { e2: 0.8 } });
  expect([answers.walled.noul, answers.stage.score]).toEqual([expect.closeTo(0.2), 0.8]);
  expect(() => answers.spare).toThrow(/invalid answer/);
  const { schema, strict } = bodies()[0].response_format.json_schema;
  expect([strict, schema.properties.target.properties.answer.enum]).toEqual([true, ['e1', 'e2', 'none']]);
});
