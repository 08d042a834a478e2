import { type LoopbackServer, serveOnLoopback } from '../loopback.ts';
import { createHandler, type WireOptions } from './wire/handler.ts';
import { type LoggedRequest, serialRoundTrips } from './wire/log.ts';
import { ROUTES, type RouteName } from './wire/routes.ts';

export interface StandInOptions extends WireOptions {
  port?: number;
}

export interface StandIn extends LoopbackServer {
  /** Every model request so far, oldest first. */
  log: readonly LoggedRequest[];
  serialRoundTrips(): number;
  /** Sends requests for the three real hosts here, and refuses every other address. */
  fetch: typeof fetch;
  /** Each route's key under its usual name. They work only together with `fetch`, which keeps them on loopback. */
  keysFor(...routes: RouteName[]): Record<string, string>;
  /** Points the `fastbrowse` command, or any client that cannot be given `fetch`, at this server. */
  env: Record<string, string>;
}

/** Starts a loopback server that speaks for Jev's three routes and the two gateways' chat models. It is not a model. */
export async function startStandIn({ port, ...options }: StandInOptions): Promise<StandIn> {
  const log: LoggedRequest[] = [];
  const server = await serveOnLoopback(createHandler(options, log), port);
  const { typesafe, openrouter } = ROUTES;
  return {
    ...server,
    log,
    serialRoundTrips: () => serialRoundTrips(log),
    fetch: (input, init) => fetchFrom(server.origin, input, init),
    keysFor: (...names) => Object.fromEntries(names.map((name) => [ROUTES[name].keyName, ROUTES[name].key])),
    env: {
      FASTBROWSE_JEV_BASE_URL: `${server.origin}/${typesafe.host}`,
      FASTBROWSE_JEV_MODEL: 'jev-1.14.0',
      FASTBROWSE_JEV_API_KEY: typesafe.key,
      FASTBROWSE_LLM_BASE_URL: `${server.origin}/${openrouter.host}${openrouter.chatBase}`,
      FASTBROWSE_LLM_MODEL: 'anthropic/claude-haiku-5.5',
      FASTBROWSE_LLM_API_KEY: openrouter.key,
    },
  };
}

async function fetchFrom(origin: string, input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const request = new Request(input, init);
  const url = new URL(request.url);
  if (!Object.values(ROUTES).some(({ host }) => url.origin === `https://${host}`)) {
    throw new TypeError(`The stand-in does not speak for ${url.origin}.`);
  }
  const { method, headers } = request;
  // A copied request follows the caller's signal only weakly, so the caller's own is passed on.
  const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
  const body = request.body && (await request.arrayBuffer());
  return fetch(`${origin}/${url.host}${url.pathname}${url.search}`, { method, headers, body, signal });
}
