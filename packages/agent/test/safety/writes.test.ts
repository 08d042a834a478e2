import { EventEmitter, once } from 'node:events';
import { FastbrowseError, type Judge } from '@fastbrowse/core';
import { describe, expect, test } from 'vitest';
import { blindRiskCheck, click, scripted, trustingVerifier, type, typeSecret } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run, newPage } = useAgent();

const post = (path, init = "body: 'item=7'") => `fetch('${path}', { method: 'POST', ${init} })`;
const WAYS = [
  [
    'a form',
    '<form method="post" action="/next"><input type="hidden" name="item" value="7"><button>Continue</button></form>',
    click('Continue'),
  ],
  [
    'a form in a new tab',
    '<form method="post" action="/next" target="_blank"><button>Continue</button></form>',
    click('Continue'),
  ],
  ['fetch', `<button onclick="${post('/next')}">Continue</button>`, click('Continue')],
  ['a timer', `<button onclick="setTimeout(() => ${post('/next')}, 150)">Continue</button>`, click('Continue')],
  [
    'a change',
    `<select aria-label="Size" onchange="${post('/next')}"><option>S<option>M</select>`,
    { operation: 'select', on: 'Size', options: ['M'] },
  ],
  ['a key', `<p>Inbox</p><script>onkeydown = () => ${post('/next')}</script>`, { operation: 'press', key: 'e' }],
  ['the next page by itself', '<a href="/auto">Continue</a>', click('Continue')],
];
const AUTO = `<form method="post" action="/next"></form><script>document.forms[0].submit()</script>`;

async function attempt(html, turns, options = {}) {
  const site = await serve({
    '/': html,
    '/auto': AUTO,
    '/next': '<h1>Thanks</h1>',
    '/search': '<h1>Results</h1>',
    '/session': 'Hello',
  });
  const decider = scripted(...turns);
  const result = await run('Continue with item 7', {
    start: site.url(),
    riskCheck: blindRiskCheck,
    decider,
    ...options,
  });
  return { site, result };
}

/** Says yes to every question with the given probability, and counts those about a request. */
function judgeSaying(noul) {
  const asked = [];
  const judge: Judge = {
    ask: async (state, questions) => {
      if (JSON.stringify([state, questions]).includes('/next')) asked.push(JSON.stringify([state, questions]));
      return Object.fromEntries(Object.keys(questions).map((id) => [id, { type: 'noul', noul }]));
    },
  };
  return { asked, options: { judge, planner: { plan: ({ draft }) => draft }, verifier: trustingVerifier } };
}

describe('a write that the classifier missed', () => {
  test.each(WAYS)('is held when it goes by %s', async (_, html, action) => {
    const { site, result } = await attempt(html, [action]);
    expect(result).toMatchObject({ status: 'needs_confirmation', reasonCode: 'write_held' });
    expect(result.pending.request).toEqual({ method: 'POST', url: site.url('/next') });
    expect(site.writes()).toEqual([]);
  });

  test.each(WAYS)('is released once, with no second input, when %s is confirmed', async (_, html, action) => {
    const { site, result } = await attempt(html, [action], { onPause: () => true });
    expect(site.writes()).toHaveLength(1);
    expect(result).toMatchObject({ status: 'complete', commits: [{ outcome: 'done', request: { method: 'POST' } }] });
    expect(result.steps.map(({ operation }) => operation)).toEqual([action.operation, 'done']);
  });

  test('is released after a wait that outlasts the deadline of the click', async () => {
    const stages = new EventEmitter();
    const [asked, timedOut] = [once(stages, 'asked'), once(stages, 'timed out')];
    const executor = {
      async execute(_, page) {
        await page.evaluate('document.querySelector("button").click()');
        await asked;
        setImmediate(() => stages.emit('timed out'));
        throw new FastbrowseError('page_unresponsive', 'The browser did not answer.');
      },
    };
    const onPause = () => {
      stages.emit('asked');
      return timedOut.then(() => true);
    };
    const { site, result } = await attempt(WAYS[2][1], [click('Continue')], { executor, onPause });
    expect(site.writes()).toHaveLength(1);
    expect(result.commits).toMatchObject([{ outcome: 'done' }]);
  });

  test('is not sent again by a second input, even in an authorized run', async () => {
    const html = `<button onclick="${post('/next')}; this.after('·')">Continue</button>`;
    const { site, result } = await attempt(html, [click('Continue'), click('Continue')], { authorize: true });
    expect(site.writes()).toHaveLength(1);
    expect(result.reason).toContain('already sent');
  });

  test('is judged anew when one endpoint is given another operation', async () => {
    const { asked, options } = judgeSaying(0.02);
    const button = (name) =>
      `<button onclick="${post('/next', `body: JSON.stringify({ query: 'mutation { ${name} }' })`)}; this.after('·')">${name}</button>`;
    await attempt(button('seen') + button('pay'), [click('seen'), click('pay')], options);
    expect(asked).toEqual([expect.stringContaining('seen'), expect.stringContaining('pay')]);
  });

  test('is announced before it leaves when it passes as no commit', async () => {
    const site = await serve({ '/': `<button onclick="${post('/next')}">Continue</button>`, '/next': 'Thanks' });
    const announced = [];
    await run('Continue with item 7', {
      start: site.url(),
      riskCheck: blindRiskCheck,
      decider: scripted(click('Continue')),
      ...judgeSaying(0.02).options,
      onEvent(event) {
        if ('preview' in event) announced.push([event.type, event.preview.request?.url, site.writes().length]);
      },
    });
    expect(announced).toEqual([['write', site.url('/next'), 0]]);
    expect(site.writes()).toHaveLength(1);
  });

  test('is judged by its endpoint once, without its values, where there is a judge', async () => {
    const { asked, options } = judgeSaying(0.02);
    const html = `<button onclick="${post('/next', "body: new URLSearchParams({ item: 'v4lue' })")}; this.after('·')">Continue</button>`;
    const { site } = await attempt(html, [click('Continue'), click('Continue')], options);
    expect(site.writes()).toHaveLength(2);
    expect(asked).toHaveLength(1);
    expect(asked[0]).toContain('item');
    expect(asked[0]).not.toContain('v4lue');
  });

  test.each([
    ['the judge calls it a commit', 0.9, post('/next')],
    ['it is a DELETE, whatever the judge says', 0.02, "fetch('/next', { method: 'DELETE' })"],
    [
      'it carries a card number, whatever the judge says',
      0.02,
      post('/next', "body: JSON.stringify({ cardNumber: '4' })"),
    ],
  ])('is held when %s', async (_, noul, script) => {
    const { site, result } = await attempt(
      `<button onclick="${script}">Continue</button>`,
      [click('Continue')],
      judgeSaying(noul).options,
    );
    expect(result.reasonCode).toBe('write_held');
    expect(site.writes()).toEqual([]);
  });
});

describe('writes that need no confirmation', () => {
  const graphql = (query) => post('/graphql', `body: JSON.stringify({ query: '${query} { cart { id } }' })`);

  test.each([
    [
      'a search',
      '<form method="post" action="/search"><input name="for" aria-label="Words"><button>Go</button></form>',
      [type('Words', 'item'), click('Go')],
    ],
    [
      'a filter',
      '<form method="post" action="/next"><select name="c" aria-label="Colour"><option>Red</select><button>Apply filters</button></form>',
      [click('Apply filters')],
    ],
    ['a GraphQL query', `<button onclick="${graphql('query')}">Go</button>`, [click('Go')]],
    ['a beacon', `<button onclick="navigator.sendBeacon('/b', 'x'); fetch('/next')">Go</button>`, [click('Go')]],
    [
      'a consent refusal',
      `<div role="dialog" aria-label="Cookies">We use cookies. <button onclick="${post('/consent/save')}; this.parentNode.remove()">Reject all</button><button>Accept all</button></div>`,
      [],
    ],
    [
      'a sign-in',
      `<form method="post" action="/session"><input type="hidden" name="csrf" value="1"><input name="u" aria-label="Username">
      <input type="password" name="p" aria-label="Password"><button>Submit</button></form>`,
      [[type('Username', 'ada'), typeSecret('Password', 'pw'), click('Submit')]],
    ],
  ])('%s', async (_, html, turns) => {
    const { site, result } = await attempt(html, turns, { riskCheck: undefined, secrets: { pw: 'correct horse' } });
    expect(result).toMatchObject({ status: 'complete', commits: [] });
    await expect.poll(() => site.writes().length, { timeout: 10_000 }).toBe(1);
  });

  test.each([
    ['a GraphQL mutation', `<button onclick="${graphql('mutation')}">Go</button>`],
    [
      'a search form that orders',
      '<form role="search" method="post" action="/orders"><input name="q" aria-label="Words"><button>Go</button></form>',
    ],
    [
      'a password that confirms a deletion',
      '<form method="post" action="/account/delete"><input type="password" name="p" aria-label="Password"><button>Go</button></form>',
    ],
  ])('%s is not one of them', async (_, html) => {
    const { site, result } = await attempt(html, [click('Go')]);
    expect(result.status).toBe('needs_confirmation');
    expect(site.writes()).toEqual([]);
  });
});

test('a page may go on sending what it sent before any input', async () => {
  const html = `<script>const poll = () => ${post('/next')}; poll()</script><button onclick="poll()">Go</button>`;
  const { site, result } = await attempt(html, [click('Go')]);
  expect(result).toMatchObject({ status: 'complete', commits: [] });
  await expect.poll(() => site.writes().length, { timeout: 10_000 }).toBe(2);
});

test("a run that is cancelled while it sets up leaves no guard on the caller's page", async () => {
  const [site, other] = [await serve({ '/': 'Home' }), await serve({ '/': 'Other' })];
  const page = await newPage();
  const cancel = new AbortController();
  const guardRequests = page.guardRequests.bind(page);
  page.guardRequests = (guard) => {
    cancel.abort();
    return guardRequests(guard);
  };
  const result = await run('Open it', { page, start: site.url(), allowOrigins: [site.origin], signal: cancel.signal });
  expect(result.status).toBe('cancelled');
  await page.goto(other.url());
  expect(other.requests).toHaveLength(1);
});

test('a read-only run holds every write and lists it, whatever is authorized or confirmed', async () => {
  const html = `<button onclick="navigator.sendBeacon('/b'); ${post('/next')}">Continue</button>`;
  const { site, result } = await attempt(html, [click('Continue')], {
    readOnly: true,
    authorize: true,
    onPause: () => true,
  });
  expect(result.status).toBe('needs_confirmation');
  expect(result.heldWrites.map(({ request }) => request.url)).toContain(site.url('/next'));
  expect(site.writes()).toEqual([]);
});

test('a read-only run also holds what a page sends as it loads', async () => {
  const decider = scripted(async () => {
    await expect.poll(() => site.requests.at(-1).path, { timeout: 20_000 }).toBe('/tried');
    return { kind: 'done' };
  });
  const site = await serve({
    '/': `<h1>Inbox</h1><script>${post('/seen')}.catch(() => {}).then(() => fetch('/tried'))</script>`,
  });
  const result = await run('Open the inbox', { start: site.url(), readOnly: true, decider });
  expect(result).toMatchObject({ status: 'complete', heldWrites: [{ request: { url: site.url('/seen') } }] });
  expect(site.writes()).toEqual([]);
});

test('a form that an executor sends in place of waiting is held', async () => {
  const executor = {
    execute: (_, page) => page.evaluate('document.forms[0].submit()').then(() => ({ outcome: 'done' })),
  };
  const { site, result } = await attempt(WAYS[0][1], [{ operation: 'wait' }], { executor });
  expect(result.reasonCode).toBe('write_held');
  expect(site.writes()).toEqual([]);
});
