import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { digest, messageOf } from '@fastbrowse/core';
import type { Answerer } from './answerer.ts';
import { parseBody } from './body.ts';
import { type LatencyProfile, latencyMs } from './latency.ts';
import type { LoggedRequest } from './log.ts';
import { seededRandom } from './random.ts';
import { Refusal } from './refusal.ts';
import { chatReply, jevReply } from './replies.ts';
import { ROUTES, type Route } from './routes.ts';
import { type Fault, type Mistake, playScript } from './script.ts';

export interface WireOptions {
  /** Asked in order, until one knows the request. */
  answerers: readonly Answerer[];
  latency?: LatencyProfile;
  /** Fixes the probabilities and the latencies. */
  seed?: number;
  /** Gives every pick a probability near 1, so that no client's thresholds send it the long way round. */
  certain?: boolean;
  faults?: readonly Fault[];
  mistakes?: readonly Mistake[];
}

interface Outgoing {
  status: number;
  body: object | string;
  headers?: Record<string, string>;
  afterMs?: number;
}

const FIREWALL_PAGE = '<!DOCTYPE html><title>Attention Required!</title><h1>Sorry, you have been blocked</h1>';
const ALIASES = [{ name: 'jev-latest', description: 'A stand-in, not a model', release_date: '2026-10-14' }];

/** Serves each route under its host's name, as in `/openrouter.ai/api/v1/systemone`, and logs the model requests. */
export function createHandler(
  { answerers, latency = 'none', seed = 1, certain, faults = [], mistakes = [] }: WireOptions,
  log: LoggedRequest[],
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const nextFault = playScript(faults);
  const nextMistake = playScript(mistakes);

  function answer({ headers }: IncomingMessage, bytes: Buffer, entry: LoggedRequest): Outgoing | 'drop' | 'hang' {
    const route = ROUTES[entry.route];
    checkKey(route, headers.authorization);
    entry.request = parseBody(bytes, headers);
    const fault = nextFault(
      ({ route: name = route.name, api = entry.api }) => name === route.name && api === entry.api,
    );
    if (fault && fault.reply !== 'malformed') return faultReply(fault, route, entry.api);
    const place = log.indexOf(entry);
    const random = certain ? (): number => 0.99 : seededRandom(seed, place);
    const id = `req_${digest(`${seed}/${place}`)}`;
    const reply = (entry.api === 'jev' ? jevReply : chatReply)(entry.request, {
      id,
      route,
      answerers,
      random,
      longContext: route.name === 'typesafe' && headers['typesafe-danger-zone-long-context'] === 'true',
      malformed: fault !== undefined,
      slipFor: (questionId) => nextMistake(({ question }) => question.test(questionId))?.answer,
    });
    const afterMs = latencyMs(latency, reply, seededRandom(seed, place, 'latency'));
    return { status: 200, body: reply.body, headers: { 'x-typesafe-request-id': id }, afterMs };
  }

  return async (request, response) => {
    const startMs = performance.now();
    const endpoint = endpointOf(request);
    if (!endpoint) return send(response, { status: 404, body: { detail: 'Not Found' } });
    const { route, api } = endpoint;
    if (api === 'models') return send(response, { status: 200, body: { models: ALIASES } });
    const bytes = await buffer(request);
    const entry: LoggedRequest = { route: route.name, api, bytes: bytes.length, startMs };
    log.push(entry);
    const left = new AbortController();
    response.on('close', () => {
      entry.endMs ??= performance.now();
      left.abort();
    });
    let outgoing: ReturnType<typeof answer>;
    try {
      outgoing = answer(request, bytes, entry);
    } catch (error) {
      // A request that no answerer understands must end the run, not be retried.
      const refusal = error instanceof Refusal ? error : new Refusal(400, `Stand-in: ${messageOf(error)}`);
      entry.refusal = refusal.message;
      outgoing = { status: refusal.status, body: route.errorBody(refusal, api) };
    }
    if (outgoing === 'hang') return;
    if (outgoing === 'drop') return void response.destroy();
    const remainingMs = startMs + (outgoing.afterMs ?? 0) - performance.now();
    if (remainingMs > 0) await delay(remainingMs, undefined, { signal: left.signal });
    Object.assign(entry, { status: outgoing.status, reply: outgoing.body, endMs: performance.now() });
    send(response, outgoing);
  };
}

function endpointOf({ method, url }: IncomingMessage): { route: Route; api: 'jev' | 'chat' | 'models' } | undefined {
  for (const route of Object.values(ROUTES)) {
    const is = (verb: string, path: string): boolean => method === verb && url === `/${route.host}${path}`;
    if (is('POST', `${route.jevBase}/v1/systemone`)) return { route, api: 'jev' };
    if (is('GET', `${route.jevBase}/v1/models`)) return { route, api: 'models' };
    if (route.chatBase && is('POST', `${route.chatBase}/chat/completions`)) return { route, api: 'chat' };
  }
  return undefined;
}

function checkKey(route: Route, authorization: string | undefined): void {
  if (!authorization) throw new Refusal(route.name === 'typesafe' ? 403 : 401, 'No API key was sent.');
  if (authorization !== `Bearer ${route.key}`) throw new Refusal(401, 'Invalid API key.');
}

function faultReply(
  { reply, retryAfterSeconds }: Fault,
  route: Route,
  api: 'jev' | 'chat',
): Outgoing | 'drop' | 'hang' {
  if (reply === 'drop' || reply === 'hang') return reply;
  if (reply === 'firewall') return { status: 403, body: FIREWALL_PAGE, headers: { 'content-type': 'text/html' } };
  if (typeof reply !== 'number') return { status: 200, body: { error: { code: 502, message: 'Upstream failed.' } } };
  const headers = retryAfterSeconds === undefined ? undefined : { 'retry-after': String(retryAfterSeconds) };
  return { status: reply, body: route.errorBody(new Refusal(reply, `Scripted HTTP ${reply}.`), api), headers };
}

function send(response: ServerResponse, { status, body, headers }: Outgoing): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}
