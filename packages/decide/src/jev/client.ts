import {
  type Answers,
  FastbrowseError,
  isFastbrowseError,
  type Judge,
  plainCall,
  type Questions,
  type Thresholds,
} from '@fastbrowse/core';
import { checkAnswers, openQuestions } from '../answers.ts';
import { type Endpoint, endpointAt, type TransportOptions } from '../http/endpoint.ts';
import { at, unusable } from '../http/failures.ts';
import { type Billed, Meter } from '../http/meter.ts';
import { post, warm } from '../http/post.ts';
import { PROVIDERS, parseBaseUrl, SOURCES, type Source } from '../providers.ts';

const TIMEOUT_MS = 10_000;
const LIST_PRICE = { input: 0.042, output: 0 };

export interface JevRoute {
  /** Default `typesafe`. */
  source?: Source;
  /** Any System One endpoint, as the official SDK takes it. It may already end in `/v1` or `/v1/systemone`. */
  baseUrl?: string;
  model?: string;
  apiKey?: string;
  /** What errors call the key. */
  keyName?: string;
}

export interface JevOptions extends JevRoute, TransportOptions {
  /** Takes over for good once the first route has used up its retries on a retryable HTTP status. */
  backup?: JevRoute;
  thresholds?: Thresholds;
}

interface Route {
  endpoint: Endpoint;
  billed: Billed;
}

/** A judge over Jev, or any other System One model. */
export function jev(options: JevOptions = {}): Judge {
  const { fetch, timeoutMs, retries, backoffMs, thresholds } = options;
  const transport = { fetch, timeoutMs, retries, backoffMs };
  const backup = options.backup && routeOf(options.backup, transport);
  let current = routeOf(options, transport);
  return {
    name: 'jev',
    thresholds,
    warm: (signal) => warm(current.endpoint, signal),
    async ask(state, questions, call = plainCall()): Promise<Answers<typeof questions>> {
      const route = current;
      const meter = new Meter(call);
      try {
        return await askOn(route, state, questions, meter, call.signal);
      } catch (error) {
        const exhausted = isFastbrowseError(error, 'provider_unavailable') && error.httpStatus !== undefined;
        if (!exhausted || !backup || route === backup) throw error;
        current = backup;
        return await askOn(backup, state, questions, meter, call.signal);
      } finally {
        meter.close();
      }
    },
  };
}

function routeOf(route: JevRoute, transport: TransportOptions): Route {
  const { source = 'typesafe', apiKey, keyName } = route;
  if (!SOURCES.includes(source)) throw new FastbrowseError('invalid_input', `source must be ${SOURCES.join(', ')}.`);
  const { origin, jevPath } = PROVIDERS[source];
  const url = parseBaseUrl(route.baseUrl ?? origin + jevPath, 'baseUrl');
  const path = url.pathname.replace(/\/+$/, '');
  url.pathname = /\/(?:systemone|decisions)$/.test(path) ? path : `${path.replace(/\/v1$/, '')}/v1/systemone`;
  const endpoint = endpointAt(url, { ...transport, apiKey, keyName }, TIMEOUT_MS);
  const model = route.model ?? PROVIDERS[endpoint.source ?? source].jevModel;
  const price = /\bjev\b/.test(model) ? LIST_PRICE : undefined;
  return { endpoint, billed: { kind: 'judge', provider: endpoint.source ?? url.host, model, price } };
}

async function askOn<Q extends Questions>(
  { endpoint, billed }: Route,
  state: string | object,
  questions: Q,
  meter: Meter,
  signal: AbortSignal,
): Promise<Answers<Q>> {
  const open = openQuestions(questions);
  const ids = Object.keys(open);
  if (ids.length === 0) return checkAnswers(questions, {}, endpoint.label);
  return post(endpoint, {
    body: { model: billed.model, state, questions: open },
    signal,
    onSend: (bytes) => meter.sent(billed, bytes),
    read: (json) => {
      meter.answered({
        model: at(json, 'model'),
        inputTokens: at(json, 'usage', 'input_tokens'),
        outputTokens: at(json, 'usage', 'output_tokens'),
        costs: [
          at(json, 'usage', 'cost'),
          at(json, 'provider_metadata', 'gateway', 'cost'),
          at(json, 'provider_metadata', 'gateway', 'marketCost'),
        ],
      });
      const answers = checkAnswers(questions, at(json, 'answers'), endpoint.label);
      if (!Object.keys(answers).some((id) => ids.includes(id))) throw unusable(endpoint, 'no valid answer');
      return answers;
    },
  });
}
