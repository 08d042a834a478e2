import { once } from 'node:events';
import { get } from 'node:http';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { jsonWithout } from '../../src/report/credentials.ts';
import { selfContained } from '../../src/report/document.ts';
import { Admission, SESSION_LIMITS } from '../../src/ui/admission.ts';
import { Keys } from '../../src/ui/keys.ts';
import { serve } from '../../src/ui/server.ts';

async function started() {
  const server = await serve(0, (socket) => socket.close());
  onTestFinished(() => server.close());
  return new URL(server.url);
}

/** What the server answers to a request for the page, and to one for a socket. */
async function statuses(url: URL, headers: Record<string, string> = {}) {
  const [response] = await once(get(url, { headers, agent: false }), 'response');
  response.resume();
  const socket = new WebSocket(url, { headers });
  const upgrade = await once(socket, 'open').then(
    () => 101,
    (error) => Number(/\d{3}/.exec(error.message)),
  );
  return [response.statusCode, upgrade];
}

describe('the server', () => {
  test('answers on loopback to its own page, under a policy that allows one script', async () => {
    const url = await started();
    expect(url.hostname).toBe('127.0.0.1');
    expect(await statuses(url, { origin: url.origin })).toEqual([200, 101]);
    expect(await statuses(url, { host: `localhost:${url.port}` })).toEqual([200, 101]);
    const policy = (await fetch(url)).headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+';.*frame-ancestors 'none'$/);
    expect(policy).not.toContain('unsafe');
  });

  test('refuses a missing token, a wrong one and that of another launch', async () => {
    const [url, other] = [await started(), await started()];
    for (const search of ['', '?token=', `?token=${'é'.repeat(32)}`, other.search])
      expect(await statuses(new URL(`/${search}`, url))).toEqual([401, 401]);
  });

  test('refuses a foreign Host or Origin, even with the token', async () => {
    const url = await started();
    const hosts = [`site.test:${url.port}`, `127.0.0.1.site.test:${url.port}`, '127.0.0.1'];
    const origins = ['https://site.test', 'http://127.0.0.1:1', 'null'];
    for (const headers of [...hosts.map((host) => ({ host })), ...origins.map((origin) => ({ origin }))])
      expect(await statuses(url, headers)).toEqual([403, 403]);
  });

  test('says what to do when its port is taken', async () => {
    await expect(serve(Number((await started()).port), () => undefined)).rejects.toThrow(/Give another with --port/);
  });
});

test('three sessions start in a minute and three are active, and a refusal uses no start', () => {
  const admission = new Admission(SESSION_LIMITS);
  const [leave] = [0, 1_000, 2_000].map((now) => admission.enter(now));
  expect(() => admission.enter(3_000)).toThrow('3 runs are active');
  leave();
  expect(() => admission.enter(20_000)).toThrow('Try again in 40 s');
  admission.enter(60_000);
  expect(() => admission.enter(200_000)).toThrow('3 runs are active');
});

test("a provider's key from the page never goes to a custom endpoint, and leaves the environment alone", () => {
  const env = Object.freeze({ FASTBROWSE_JEV_BASE_URL: 'http://127.0.0.1:1', FASTBROWSE_JEV_API_KEY: 'first-key' });
  const keys = new Keys(env);
  keys.set('openrouter', 'second-key');
  expect(keys.environment()).toEqual({ FASTBROWSE_JEV_SOURCE: 'openrouter', OPENROUTER_API_KEY: 'second-key' });
  keys.set('endpoint', 'third-key');
  expect(keys.environment()).toEqual({ ...env, FASTBROWSE_JEV_API_KEY: 'third-key' });
  expect(() => keys.set('typesafe', 'has a space')).toThrow('no spaces');
  expect(JSON.stringify(keys.state())).not.toContain('-key');
  keys.forget();
  expect(keys.environment()).toBe(env);
  expect(keys.known()).toEqual(['first-key', 'second-key', 'third-key']);
});

test('what leaves the server holds no key and no password of an address', () => {
  const value = { notes: ['sent k"ey-12345 to https://ada:p@ss@site.test/a@b'] };
  expect(JSON.parse(jsonWithout(['k"ey-12345'], value))).toEqual({
    notes: ['sent [credential] to https://site.test/a@b'],
  });
});

test('no text can leave the element that holds a report’s data', async () => {
  const unit = fc.oneof(fc.constantFrom('</script>', '<!--', '<script>', '\\', '$&'), fc.string({ unit: 'binary' }));
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const { html } = selfContained({ title: '', script: '', json: JSON.stringify(text) });
      expect(JSON.parse(/id="data">([^<]*)<\/script>/.exec(html)[1])).toBe(text);
    }),
    { seed: 1 },
  );
});
