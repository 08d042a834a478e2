import { describe, expect, test } from 'vitest';
import { click, idOf, scripted, type } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run, newPage } = useAgent();

const always = (name) => ({
  decide: (view) => ({ kind: 'act', actions: [{ operation: 'click', target: idOf(view, name) }] }),
});
const trail = ({ steps }) => steps.map(({ operation, outcome }) => `${operation}:${outcome}`);
const sent = (site) => Object.fromEntries(site.requests.find(({ path }) => path === '/find')?.query ?? []);
const field = (name, extra = '') => `<label>${name} <input name="${name}" ${extra}></label>`;
const form = (inner) => `<form action="/find">${inner}<button>Search</button></form>`;

describe('a decider can only choose what is offered', () => {
  test.each([
    [{ operation: 'click', target: 99 }, 'not offered for control 99'],
    [{ operation: 'type', on: 'Go', text: 'x' }, 'not offered'],
    [{ operation: 'open', url: 'http://127.0.0.1:9/' }, 'not offered'],
  ])('%o is rejected, and the reason goes into the history', async (choice, reason) => {
    const site = await serve({ '/': '<a href="/next">Go</a>' });
    const decider = scripted(choice);
    await run('Go on', { start: site.url(), decider });
    expect(decider.views[1].history).toMatchObject([{ outcome: 'rejected', note: expect.stringContaining(reason) }]);
    expect(site.requests).toHaveLength(1);
  });

  test('altering the view offers nothing new', async () => {
    const site = await serve({ '/': '<button disabled>Go</button>' });
    const decider = scripted((view) => {
      view.page.elements[0].operations.push('click');
      view.offered.click = [1];
      return { kind: 'act', actions: [{ operation: 'click', target: 1 }] };
    });
    expect((await run('Go on', { start: site.url(), decider })).steps[0].note).toContain('not offered');
  });

  test('one bad decision is forgiven, and two in a row end the run', async () => {
    const site = await serve({ '/': '<h1>Home</h1>' });
    const broken = () => ({ kind: 'dance' });
    expect((await run('Go on', { start: site.url(), decider: scripted(broken) })).status).toBe('complete');
    expect(await run('Go on', { start: site.url(), decider: scripted(broken, broken) })).toMatchObject({
      status: 'error',
      reasonCode: 'decider_failed',
    });
  });
});

describe('a batch', () => {
  test('fills and sends a form on one decision', async () => {
    const site = await serve({ '/': form(field('a') + field('b')), '/find': 'Found' });
    const decider = scripted([type('a', '1'), type('b', '2'), click('Search')]);
    await run('Search for 1 and 2', { start: site.url(), decider });
    expect(sent(site)).toEqual({ a: '1', b: '2' });
    expect(decider.views).toHaveLength(2);
  });

  test.each([
    ['at another form', form(field('a')) + form(field('b'))],
    [
      'when the form changes shape',
      form(field('a', 'oninput="c.hidden = false"') + field('b') + field('c', 'id="c" hidden')),
    ],
    ['at a failure', form(field('a', 'maxlength="2"') + field('b'))],
  ])('stops %s', async (_, html) => {
    const site = await serve({ '/': html });
    const page = await newPage();
    await run('Fill it in', { page, start: site.url(), decider: scripted([type('a', '1234'), type('b', '2')]) });
    expect(await page.evaluate('document.querySelector("[name=b]").value')).toBe('');
  });

  test('WA4: does not send a form whose earlier field has been emptied', async () => {
    const site = await serve({ '/': form(field('a') + field('b', `oninput="form.a.value = ''"`)) });
    await run('Search for 1 and 2', {
      start: site.url(),
      decider: scripted([type('a', '1'), type('b', '2'), click('Search')]),
    });
    expect(site.requests).toHaveLength(1);
  });

  test.each([
    [['Oslo (OSL)'], 'Oslo (OSL)'],
    [['Oslo Torp', 'Oslo'], 'Oslo'],
    [['Oslo Torp', 'Oslo Rygge'], undefined],
    [['Create "Oslo"'], undefined],
  ])('with the suggestions %j, code picks %j', async (options, picked) => {
    const rows = options.map((name) => `<li role="option" onmousedown="pick(this)">${name}</li>`).join('');
    const site = await serve({
      '/': `${form(`${field('City', 'role="combobox" aria-controls="cities" oninput="cities.hidden = false"')}<input type="hidden" name="id">`)}
        <ul id="cities" role="listbox" hidden>${rows}</ul>
        <script>function pick(row) { document.forms[0].elements.id.value = row.textContent; cities.hidden = true }</script>`,
      '/find': 'Found',
    });
    await run('Search for Oslo', { start: site.url(), decider: scripted([type('City', 'Oslo'), click('Search')]) });
    expect(sent(site).id).toBe(picked);
  });
});

describe('WA6: going in circles ends as stuck, naming what was tried', () => {
  test.each([
    ['no_progress', { '/': '<button>Next</button>' }],
    ['cycle', { '/': '<h1>A</h1><a href="/b">Next</a>', '/b': '<h1>B</h1><a href="/">Next</a>' }],
    ['actions_refused', { '/': '<button>Next</button><div style="position:fixed;inset:0"></div>' }],
  ])('%s', async (reasonCode, routes) => {
    const site = await serve(routes);
    const result = await run('Go to the last page', { start: site.url(), decider: always('Next') });
    expect(result).toMatchObject({ status: 'stuck', reasonCode, reason: expect.stringContaining('"Next"') });
    expect(result.steps.length).toBeLessThanOrEqual(6);
  });
});

describe('recovery', () => {
  const COUNTER = '<button onclick="n.textContent++">Next</button><p id="n">0</p><button>Idle</button>';

  test('an action with no effect tells the next decision, and a writer is asked in its place', async () => {
    const site = await serve({ '/': COUNTER });
    const decider = scripted(click('Idle'));
    await run('Go on', { start: site.url(), decider });
    expect(decider.views.slice(0, 2).map(({ trouble }) => trouble)).toEqual([
      undefined,
      expect.stringContaining('changed nothing'),
    ]);

    const prompts = [];
    const writer = { write: async (prompt) => Promise.reject(new Error(String(prompts.push(prompt)))) };
    await run('Go on', { start: site.url(), writer, decider: scripted(click('Idle')) });
    expect(JSON.stringify(prompts[0].input)).toContain('changed nothing');
  });

  test('a repeated action is only logged by default', async () => {
    const site = await serve({ '/': COUNTER });
    const stalls = [];
    const onEvent = (event) => event.type === 'stall' && stalls.push(event.detail);
    const decider = scripted(...Array(4).fill(click('Next')));
    expect((await run('Click Next four times', { start: site.url(), decider, onEvent })).status).toBe('complete');
    expect(stalls[0]).toContain('3 times in a row');
    expect(decider.views.some(({ trouble }) => trouble)).toBe(false);
  });

  test.each([
    [{ repeatedActions: 2 }, 'times in a row'],
    [{ repeatedActions: 99, stalledSteps: 2 }, 'no new page'],
  ])('in recover mode %o starts recovery, which is bounded', async (thresholds, detail) => {
    const site = await serve({ '/': COUNTER });
    const config = { stall: { mode: 'recover', maxRecoveries: 2, ...thresholds } };
    const result = await run('Keep clicking Next', { start: site.url(), decider: always('Next'), config });
    expect(result).toMatchObject({
      status: 'stuck',
      reasonCode: 'recovery_exhausted',
      reason: expect.stringContaining(detail),
    });
  });
});

describe('done and blocked', () => {
  const site = () => serve({ '/': '<a href="/next">Go</a>', '/next': '<h1>Next</h1>' });
  const verifier = {
    checkCompletion: ({ requirements, page }) =>
      requirements.map(({ id }) => ({
        id,
        verdict: page.url.endsWith('/next') ? 'holds' : 'fails',
        reason: 'not there yet',
      })),
  };

  test('an early done is turned down and fed back', async () => {
    const decider = scripted({ kind: 'done' }, click('Go'));
    const result = await run('Open the next page', { start: (await site()).url(), verifier, decider });
    expect(trail(result)).toEqual(['done:rejected', 'click:done', 'done:done']);
    expect(decider.views[1].history[0].note).toContain('not there yet');
  });

  test('a caller’s check can turn done down, and three refusals end the run', async () => {
    const result = await run('Open the page', {
      start: (await site()).url(),
      decider: scripted(),
      check: () => 'wrong colour',
    });
    expect(result).toMatchObject({
      status: 'unverified',
      reasonCode: 'completion_rejected',
      reason: expect.stringContaining('wrong colour'),
    });
    expect(result.steps).toHaveLength(3);
  });

  test('blocked is rechecked, and ends the run the second time', async () => {
    const blocked = { kind: 'blocked' };
    const options = { start: (await site()).url(), verifier };
    expect((await run('Open the next page', { ...options, decider: scripted(blocked, click('Go')) })).status).toBe(
      'complete',
    );
    expect((await run('Open the next page', { ...options, decider: scripted(click('Go'), blocked) })).status).toBe(
      'complete',
    );
    expect(await run('Open the next page', { ...options, decider: scripted(blocked, blocked) })).toMatchObject({
      status: 'stuck',
      reasonCode: 'no_way_forward',
    });
  });

  test('a blocked about a page that has since changed is discarded', async () => {
    const page = await newPage();
    const decider = scripted(async () => {
      await page.evaluate('document.body.innerHTML += "<button>Late</button>"');
      return { kind: 'blocked', cause: 'bot_check' };
    });
    expect(trail(await run('Open the page', { page, start: (await site()).url(), decider }))).toEqual(['done:done']);
  });
});

test('AC1: a consent banner is refused by code, before anything else is clicked', async () => {
  const button = (name) => `<button onclick="fetch('/click?${name}'); banner.hidden = true">${name}</button>`;
  const site = await serve({
    '/': `${button('Search')}<div id="banner" style="position:fixed;inset:0;background:#0008">
      <div role="dialog" style="background:#fff">We use cookies to track you. ${button('Accept all')}${button('Reject all')}</div></div>`,
  });
  const result = await run('Press Search', { start: site.url(), decider: scripted(click('Search')) });
  expect(site.requests.slice(1).map(({ query }) => [...query.keys()][0])).toEqual(['Reject all', 'Search']);
  expect(result.steps[0].decidedBy).toBe('code');
});
