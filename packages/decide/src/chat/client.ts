import {
  type Call,
  clip,
  FastbrowseError,
  isFastbrowseError,
  type Prompt,
  plainCall,
  printable,
  type Writer,
} from '@fastbrowse/core';
import { type Endpoint, endpointAt, type TransportOptions } from '../http/endpoint.ts';
import { at, unusable } from '../http/failures.ts';
import { type Billed, Meter } from '../http/meter.ts';
import { post } from '../http/post.ts';
import { PROVIDERS, parseBaseUrl } from '../providers.ts';
import { replyFormat } from './schema.ts';

export const DEFAULT_CHAT_MODEL = 'anthropic/claude-haiku-5.5';
const DEFAULT_MODEL_PRICE = { input: 0.1, output: 0.5 };
const TIMEOUT_MS = 60_000;

export const REASONING_LEVELS = ['none', 'minimal', 'low', 'medium', 'high', 'default'] as const;
export type Reasoning = (typeof REASONING_LEVELS)[number];

export interface ChatOptions extends TransportOptions {
  /** An OpenAI-compatible base, such as `http://localhost:11434/v1`. A bare host gets `/v1`. */
  baseUrl: string;
  model: string;
  apiKey?: string;
  /** What errors call the key. */
  keyName?: string;
  /** Default `none`, the fastest. `default` leaves it to the model. */
  reasoning?: Reasoning;
}

interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** A writer over any OpenAI-compatible chat endpoint. */
export function chat(options: ChatOptions): Writer {
  const { model } = options;
  if (!model) throw new FastbrowseError('invalid_input', 'A chat endpoint needs a model. Pass its id as `model`.');
  const endpoint = endpointAt(completionsUrl(options.baseUrl), options, TIMEOUT_MS);
  const price = model === DEFAULT_CHAT_MODEL ? DEFAULT_MODEL_PRICE : undefined;
  const billed: Billed = { kind: 'writer', provider: endpoint.source ?? endpoint.url.host, model, price };
  let reasoning = options.reasoning ?? 'none';

  /** Some models must reason and some know no such setting. The level that works is kept. */
  async function complete(request: object, call: Call): Promise<string> {
    const tried = reasoning;
    try {
      return await send(endpoint, billed, { model, ...request, ...tuning(endpoint, tried) }, call);
    } catch (error) {
      if (tried === 'default' || !refusesReasoning(error)) throw error;
      if (reasoning === tried) reasoning = tried === 'none' ? 'low' : 'default';
      return complete(request, call);
    }
  }

  async function write<T>({ name, instructions, input, schema }: Prompt<T>, call = plainCall()): Promise<T> {
    const { read, ...format } = replyFormat(schema);
    const ask = (messages: Message[]): Promise<string> =>
      complete({ messages, response_format: { type: 'json_schema', json_schema: { name, ...format } } }, call);
    // Local servers turn the schema into a grammar without showing it to the model.
    const shape = endpoint.source ? '' : ` that fits this schema: ${JSON.stringify(format.schema)}`;
    const messages: Message[] = [
      { role: 'system', content: `${instructions}\nAnswer with one JSON object${shape}` },
      { role: 'user', content: JSON.stringify(input) },
    ];
    const text = await ask(messages);
    const first = read(text);
    if ('value' in first) return first.value;
    const repair = `That answer cannot be used. ${clip(first.flaw, 1_000)}\nAnswer again with only the JSON object.`;
    const second = read(
      await ask([...messages, { role: 'assistant', content: clip(text, 8_000) }, { role: 'user', content: repair }]),
    );
    if ('value' in second) return second.value;
    throw unusable(endpoint, `text that does not fit "${name}" (${clip(printable(second.flaw), 200)})`);
  }

  return { name: model, write };
}

function completionsUrl(baseUrl: string): URL {
  const url = parseBaseUrl(baseUrl, 'baseUrl');
  const known = Object.values(PROVIDERS).find(({ origin }) => origin === url.origin)?.chatPath;
  url.pathname = `${url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '') || (known ?? '/v1')}/chat/completions`;
  return url;
}

function tuning({ source }: Endpoint, effort: Reasoning): object {
  return {
    ...(effort !== 'default' && (source ? { reasoning: { effort } } : { reasoning_effort: effort })),
    // Without this, OpenRouter silently drops the schema for an upstream that lacks it.
    ...(source === 'openrouter' && { provider: { require_parameters: true, sort: 'latency' } }),
  };
}

function refusesReasoning(error: unknown): boolean {
  if (!isFastbrowseError(error, 'request_rejected')) return false;
  return error.httpStatus === 404
    ? /requested parameters/i.test(error.message)
    : error.httpStatus === 400 && /reasoning|thinking/i.test(error.message);
}

async function send(endpoint: Endpoint, billed: Billed, body: object, call: Call): Promise<string> {
  const meter = new Meter(call);
  const read = (json: unknown): string => {
    meter.answered({
      model: at(json, 'model'),
      inputTokens: at(json, 'usage', 'prompt_tokens'),
      outputTokens: at(json, 'usage', 'completion_tokens'),
      costs: [at(json, 'usage', 'cost'), at(json, 'usage', 'market_cost')],
    });
    const content = at(json, 'choices', 0, 'message', 'content');
    if (typeof content === 'string' && content.trim()) return content;
    throw unusable(endpoint, at(json, 'choices', 0, 'message', 'refusal') ? 'a refusal' : 'no text');
  };
  try {
    return await post(endpoint, { body, signal: call.signal, onSend: (bytes) => meter.sent(billed, bytes), read });
  } finally {
    meter.close();
  }
}
