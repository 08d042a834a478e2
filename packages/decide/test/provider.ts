import { serve } from '#support/site.ts';

export const QUESTIONS = {
  target: { type: 'choice', instructions: 'Which?', criteria: { e1: 'Renew', e2: 'Hours', none: null } },
  walled: { type: 'noul', instructions: 'A sign-in?' },
} as const;

export const ANSWERS = {
  target: { type: 'choice', choice: 'e1', probabilities: { e1: 0.9, e2: 0.1, none: 0 }, confidence: 0.85 },
  walled: { type: 'noul', noul: 0.03 },
};

export const reply =
  (status, body, headers = {}) =>
  (_request, response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  };

export const answered = (extra = {}) => reply(200, { answers: ANSWERS, ...extra });

/** Gives the replies in turn, and the last one from then on. */
export function inTurn(...replies) {
  let next = 0;
  return (request, response) => replies[Math.min(next++, replies.length - 1)](request, response);
}

export const systemOne = (...replies) => serve({ '/v1/systemone': inTurn(...replies) });

/** A `fetch` that sends every host to one loopback server, whose routes are keyed `/host/path`. */
export async function hosts(routes) {
  const site = await serve(routes);
  const mapped = async (request) => {
    const { host, pathname } = new URL(request.url);
    const { method, headers, signal, redirect } = request;
    const body = method === 'POST' ? await request.text() : undefined;
    return fetch(site.url(`/${host}${pathname}`), { method, headers, signal, redirect, body });
  };
  return { requests: site.requests, transport: { fetch: mapped, retries: 1, backoffMs: 0 } };
}

export function meteredCall(signal = new AbortController().signal) {
  const usages = [];
  return { signal, usages, report: (usage) => usages.push(usage) };
}

export const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );
