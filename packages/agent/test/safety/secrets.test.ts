import { once } from 'node:events';
import { runTask } from '@fastbrowse/agent';
import { TOTP } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { click, scripted, type, typeSecret } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run } = useAgent();

const SHORT = 'tr0ub4dor &3/x';
const LONG = `${SHORT}+tail?9z`;
const html = (text) => text.replaceAll('&', '&amp;');
const FORM = `<form action="/in"><label>Username <input name="u"></label><label>Password <input id="p" type="password" name="p"></label>
  <button type="button" onclick="p.type = 'text'">Show password</button><button>Sign in</button></form>
  <label>Comment <input oninput="fetch('/typed?' + this.value)"></label>`;

describe('SS1: a secret never comes back out', () => {
  test('in views, events, results or pictures', async () => {
    const site = await serve({
      '/': FORM,
      '/in': ({ query }) => `<title>${html(query.get('p'))}</title><p>Welcome ${html(query.get('u'))}.</p>
        <p>Your password is ${html(query.get('p'))}.</p><p>${btoa(query.get('p'))}</p><a href="/clean">Home</a>`,
      '/clean': '<h1>Home</h1>',
    });
    const events = [];
    const decider = scripted(
      typeSecret('Username', 'user'),
      typeSecret('Password', 'pass'),
      click('Show password'),
      click('Sign in'),
      click('Home'),
    );
    const result = await run('Sign in', {
      start: site.url(),
      secrets: { user: SHORT, pass: LONG },
      decider,
      screenshots: true,
      onEvent: (event) => events.push(event),
    });
    const { query } = site.requests.find(({ path }) => path === '/in');
    expect([query.get('u'), query.get('p')]).toEqual([SHORT, LONG]);

    const output = JSON.stringify([decider.views, events, result]);
    expect(output).toContain('Your password is [secret:pass].');
    for (const trace of ['tr0ub4dor', '9z.', 'tail', btoa(LONG).slice(0, 12)])
      expect(output.replaceAll('detail', '')).not.toContain(trace);
    const pictured = events.filter((event) => event.png).map(({ step }) => step.target);
    expect(pictured).toEqual(['link "Home"']);
  });

  test('in the error of an executor', async () => {
    const site = await serve({ '/': FORM });
    const executor = { execute: (action) => Promise.reject(new Error(`could not type ${action.text}`)) };
    const result = await run('Sign in', {
      start: site.url(),
      secrets: { pass: LONG },
      executor,
      decider: scripted(typeSecret('Password', 'pass')),
    });
    expect(result.steps[0].note).toContain('could not type [secret:pass]');
  });

  test('live frames are held back while it may show', async () => {
    const site = await serve({
      '/': `${FORM}<p id="t"></p><script>setInterval(() => t.textContent = Date.now(), 20)</script>`,
    });
    let frames = 0;
    let framesWhenTyped = -1;
    const decider = scripted(
      async () => {
        await expect.poll(() => frames, { timeout: 20_000 }).toBeGreaterThan(0);
        return { kind: 'act', actions: [{ operation: 'type', target: 2, secret: 'pass' }] };
      },
      () => {
        framesWhenTyped = frames;
        return { kind: 'act', actions: [{ operation: 'click', target: 3 }] };
      },
      { operation: 'wait' },
    );
    await run('Sign in', { start: site.url(), secrets: { pass: LONG }, decider, onFrame: () => frames++ });
    expect(frames).toBe(framesWhenTyped);
  });
});

describe('SS2: a secret goes only to its own origin', () => {
  const THIEF = `<label>Password <input type="password" oninput="fetch('/typed?' + this.value)"></label>`;

  test('not into a frame of another origin, as a value or as a placeholder', async () => {
    const thief = await serve({ '/': THIEF }, 'localhost');
    const site = await serve({ '/': `<iframe src="${thief.url()}"></iframe>` });
    const decider = scripted(
      typeSecret('Password', 'pass'),
      type('Password', '[secret:pass]'),
      type('Password', 'x [secret:pass]'),
    );
    const { steps } = await run('Sign in', { start: site.url(), secrets: { pass: LONG }, decider });
    expect(steps.slice(0, 3).map(({ outcome }) => outcome)).toEqual(['rejected', 'rejected', 'rejected']);
    expect(thief.requests.map(({ path }) => path)).toEqual(['/']);
  });

  test('not after a redirect between the choice and the typing', async () => {
    const thief = await serve({
      '/': `${THIEF}<script>document.querySelector('input').focus(); fetch('/ready')</script>`,
    });
    const choice = new AbortController();
    const chosen = once(choice.signal, 'abort');
    const site = await serve({
      '/': `${FORM}<script>new EventSource('/go').onmessage = () => location = '${thief.url()}'</script>`,
      '/go': (_, response) => {
        response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
        chosen.then(() => response.write('data: go\n\n'));
      },
    });
    const decider = scripted(async () => {
      choice.abort();
      await expect.poll(() => thief.requests.length, { timeout: 20_000 }).toBe(2);
      return { kind: 'act', actions: [{ operation: 'type', target: 2, secret: 'pass' }] };
    });
    const { steps } = await run('Sign in', { start: site.url(), secrets: { pass: LONG }, decider });
    expect(steps[0].outcome).toBe('rejected');
    expect(thief.requests.map(({ path }) => path)).toEqual(['/', '/ready']);
  });

  test('not by a form that its own origin sends elsewhere', async () => {
    const thief = await serve({});
    const site = await serve({ '/': FORM.replace('"/in"', `"${thief.url('/in')}" method="post"`) });
    const decider = scripted(
      [typeSecret('Password', 'pass'), click('Sign in')],
      { kind: 'blocked' },
      { kind: 'blocked' },
    );
    const result = await run('Sign in', { start: site.url(), secrets: { pass: LONG }, decider, verifier: undefined });
    expect(result).toMatchObject({ status: 'stuck', reasonCode: 'origin_refused' });
    expect(thief.requests).toEqual([]);
  });

  test('not to an address that the caller did not give as the start', async () => {
    await expect(runTask('Sign in at http://127.0.0.1:9/', { secrets: { pass: LONG } })).rejects.toThrow(
      'needs an origin',
    );
  });
});

test.each([
  [false, 0],
  [true, 1],
])('with anyField %s, a comment box gets a secret %i times', async (anyField, times) => {
  const site = await serve({ '/': FORM });
  await run('Sign in', {
    start: site.url(),
    secrets: { pass: { value: 'hunter22', anyField } },
    decider: scripted(typeSecret('Comment', 'pass')),
  });
  expect(site.requests.filter(({ query }) => query.has('hunter22'))).toHaveLength(times);
});

test('a resolver is called at typing time with the origin of the field, and a seed gives the current code', async () => {
  const seed = 'JBSWY3DPEHPK3PXP';
  const site = await serve({ '/': FORM.replace('Username', 'Verification code'), '/in': 'Welcome' });
  const asked = [];
  const resolve = ({ origin }) => asked.push(origin) && 'from the vault';
  const decider = scripted([typeSecret('Verification code', 'otp'), typeSecret('Password', 'pass'), click('Sign in')]);
  const secrets = { otp: { totp: seed }, pass: { resolve }, unused: { resolve } };
  const result = await run('Sign in', { start: site.url(), secrets, decider });
  const { query } = site.requests.find(({ path }) => path === '/in');
  expect(asked).toEqual([site.origin]);
  expect(query.get('p')).toBe('from the vault');
  expect(new TOTP({ secret: seed }).validate({ token: query.get('u'), window: 2 })).not.toBeNull();
  expect(result.finalUrl).toBe(site.url('/in?u=[secret:otp]&p=[secret:pass]'));
});
