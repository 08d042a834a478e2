import { runTask, streamTask } from '@fastbrowse/agent';
import { resultSchema } from '@fastbrowse/core';
import { describe, expect, test, vi } from 'vitest';
import { click, scripted, trustingVerifier } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run, browser } = useAgent();

const counter = () =>
  serve({ '/': `<button onclick="fetch('/click'); n.textContent++">Next</button><p id="n">0</p>`, '/click': '' });
const clicks = (site) => site.requests.filter(({ path }) => path === '/click').length;
const never = () => new Promise(() => {});
const usage = (dollars) => ({
  kind: 'other',
  provider: 'own',
  model: 'm',
  inputTokens: null,
  outputTokens: 2,
  dollars,
  estimated: false,
  bytesSent: 5,
  ms: 1,
});
const spender = (dollars) => ({
  decide(_view, call) {
    call.report(usage(dollars));
    return { kind: 'act', actions: [{ operation: 'click', target: 1 }] };
  },
});

describe('budgets', () => {
  test.each([
    [{ maxSteps: 2 }, 'max_steps'],
    [{ maxDecisions: 2 }, 'max_decisions'],
    [{ maxModelCalls: 2 }, 'max_model_calls'],
    [{ maxDollars: 0.5 }, 'max_dollars'],
  ])('%o ends the run after two clicks', async (limits, reasonCode) => {
    const site = await counter();
    expect(await run('Keep clicking Next', { start: site.url(), decider: spender(0.25), limits })).toMatchObject({
      status: 'budget_exceeded',
      reasonCode,
    });
    expect(clicks(site)).toBe(2);
  });

  test('concurrent requests to a judge cannot overrun the call limit', async () => {
    const judge = { ask: vi.fn(never) };
    const result = await run('Keep clicking Next', {
      start: (await counter()).url(),
      judge,
      limits: { maxModelCalls: 1 },
    });
    expect([result.reasonCode, judge.ask.mock.calls.length]).toEqual(['max_model_calls', 1]);
  });

  test.each([
    ['a decider', { decider: { decide: never } }],
    ['a judge', { judge: { ask: never } }],
    ['an executor', { decider: spender(0), executor: { execute: never } }],
  ])('the time limit holds when %s hangs', async (_, parts) => {
    const result = await run('Keep clicking Next', {
      start: (await counter()).url(),
      limits: { maxSeconds: 0.5 },
      ...parts,
    });
    expect(result.reasonCode).toBe('max_seconds');
  });

  test.each([
    ['never answers', never],
    ['runs an endless loop', '<button onclick="for (;;);">Next</button>'],
  ])('the time limit holds when the page %s', async (_, route) => {
    const result = await run('Keep clicking Next', {
      start: (await serve({ '/': route })).url(),
      decider: spender(0),
      limits: { maxSeconds: 1 },
    });
    expect(result.reasonCode).toBe('max_seconds');
  });

  test('unreported figures stay unknown, and a browser’s charge is added after it closes', async () => {
    const options = { start: (await counter()).url(), limits: { maxDecisions: 1 }, browserCharge: () => 0.5 };
    expect((await run('Keep clicking Next', { ...options, decider: spender(0.25) })).usage).toMatchObject({
      dollars: 0.75,
      inputTokens: null,
      outputTokens: 2,
    });
    expect((await run('Keep clicking Next', { ...options, decider: spender(null) })).usage.dollars).toBeNull();
  });
});

describe('PL3: as a guest in the host program', () => {
  test('cancelling during a decision is followed by no input', async () => {
    const site = await counter();
    const controller = new AbortController();
    const decider = {
      decide(view, call) {
        controller.abort();
        return spender(0).decide(view, call);
      },
    };
    expect((await run('Keep clicking Next', { start: site.url(), decider, signal: controller.signal })).status).toBe(
      'cancelled',
    );
    expect(clicks(site)).toBe(0);
  });

  test('a listener that throws is warned about, and the run goes on', async () => {
    const warnings = [];
    const onEvent = (event) => {
      if (event.type === 'warning') warnings.push(event.message);
      throw new Error('oops');
    };
    expect(
      (await run('Click Next', { start: (await counter()).url(), decider: scripted(click('Next')), onEvent })).status,
    ).toBe('complete');
    expect(warnings).toContain('onEvent threw: oops');
  });
});

describe('streamTask', () => {
  test('yields each step, and then the result', async () => {
    const options = {
      start: (await counter()).url(),
      browser: browser(),
      decider: scripted(click('Next')),
      verifier: trustingVerifier,
    };
    const events = [];
    for await (const event of streamTask('Click Next', options)) events.push(event);
    expect(events.map(({ type }) => type)).toEqual(['start', 'decision', 'step', 'decision', 'step', 'result']);
    const { result } = events.at(-1);
    expect(resultSchema.parse(result).steps).toEqual(events.flatMap(({ step }) => step ?? []));
    expect(result.steps[0]).toMatchObject({
      operation: 'click',
      target: 'button "Next"',
      decidedBy: 'custom',
      outcome: 'done',
    });
  });

  test('cancels the run when the loop is left', async () => {
    const events = [];
    const options = {
      start: (await counter()).url(),
      browser: browser(),
      decider: { decide: never },
      onEvent: (event) => events.push(event),
    };
    for await (const _ of streamTask('Click Next', options)) break;
    expect(events.at(-1).result.status).toBe('cancelled');
  });
});

describe('the start', () => {
  test('is an address in the task, else the planner’s, else the run needs input', async () => {
    const site = await counter();
    expect((await run(`Open ${site.url()} and click Next`, { decider: scripted() })).finalUrl).toBe(site.url());
    const planner = { plan: ({ draft, needsStart }) => ({ ...draft, startUrl: needsStart ? site.url() : undefined }) };
    expect((await run('Click Next', { planner, decider: scripted() })).finalUrl).toBe(site.url());
    expect(await run('Click Next', {})).toMatchObject({ status: 'needs_input', reasonCode: 'start_missing' });
  });

  test('does not wait for the planner, but completion does', async () => {
    const site = await counter();
    const requirements = [{ id: 'r1', kind: 'action', text: 'as replanned' }];
    const planner = {
      async plan() {
        await expect.poll(() => clicks(site), { timeout: 20_000 }).toBe(1);
        return { requirements };
      },
    };
    const checked = [];
    const check = (view) => void checked.push(view.requirements);
    expect(
      (await run('Click Next', { start: site.url(), planner, decider: scripted(click('Next')), check })).status,
    ).toBe('complete');
    expect(checked).toEqual([requirements]);
  });
});

test.each([
  ['  ', {}, 'The task is empty'],
  ['Go', { start: 'javascript:alert(1)' }, 'not an http, https or file address'],
  ['Go', { limits: { maxSteps: -1 } }, 'limits.maxSteps'],
  ['Go', { limits: { steps: 1 } }, 'limits has no steps'],
  ['Go', { files: ['/no/such/file'] }, 'no file at'],
  ['Go', { schema: 'a name' }, 'schema'],
  ['Go', { allowOrigins: ['example.com'] }, 'is not an origin'],
  ['Go', { start: 'http://127.0.0.1:9/', secrets: { pw: undefined } }, 'has no value'],
])('the task %j with %j is refused before anything starts', async (task, options, message) => {
  await expect(runTask(task, options)).rejects.toMatchObject({
    code: 'invalid_input',
    message: expect.stringContaining(message),
  });
  await expect(streamTask(task, options).next()).rejects.toThrow(message);
});
