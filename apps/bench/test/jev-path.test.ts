import { startSandbox } from '@fastbrowse/sandbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { attempt, pass } from './run.ts';

const { browser } = useBrowser();
let sandbox: Awaited<ReturnType<typeof startSandbox>>;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox?.close());

const lookup = () => sandbox.researchTasks()[1];
const routesUsed = ({ log }) => [
  ...new Set(log.filter(({ api, status }) => api === 'jev' && status === 200).map(({ route }) => route)),
];

describe('Skyline', () => {
  test.each([{}, { popover: true }, { slow: true }, { popover: true, slow: true }])(
    'passes with %o',
    async (switches) => {
      await pass(sandbox.flightTask(switches), browser());
    },
  );

  test('passes for another route, date and wording', async () => {
    const trip = { from: 'Málaga', to: 'New York', date: '2041-05-03', returnDate: '2041-05-12', adults: 3 };
    await pass(sandbox.flightTask({ ...trip, cabin: 'business', wording: 3 }), browser());
  });

  test('passes with a chat model as the only judge', async () => {
    const { standIn } = await pass(sandbox.flightTask(), browser(), { routes: ['openrouter'], decider: 'llm' });
    expect(standIn.log.filter(({ api }) => api !== 'chat')).toEqual([]);
  });
});

describe('research', () => {
  test('an answer in two parts cites a quote on each of two pages', async () => {
    const [task] = sandbox.researchTasks();
    const { result } = await pass(task, browser());
    expect(result.citations.map(({ quote }) => quote)).toEqual(
      task.truth.answers.map(({ evidence }) => expect.stringContaining(evidence)),
    );
    expect(new Set(result.citations.map(({ url }) => url)).size).toBe(2);
  });

  test.each(['typesafe', 'openrouter'])(
    'with a key for %s, a question that the site does not answer gets no answer',
    async (route) => {
      const { result } = await pass(sandbox.researchTasks().at(-1), browser(), { routes: [route] });
      expect(result).toMatchObject({ reasonCode: 'answer_not_found', citations: [] });
    },
  );
});

describe('failover in the middle of a run', () => {
  test.each([
    ['typesafe', 'vercel', 529, {}],
    ['openrouter', 'vercel', 429, {}],
    ['vercel', 'typesafe', 503, { FASTBROWSE_JEV_SOURCE: 'vercel' }],
    ['vercel', 'openrouter', 503, { FASTBROWSE_JEV_SOURCE: 'vercel' }],
  ])('%s gives way to %s after HTTP %i', async (primary, backup, reply, env) => {
    const faults = [{ route: primary, api: 'jev', after: 2, reply, retryAfterSeconds: 0 }];
    const { standIn } = await pass(sandbox.researchTasks()[0], browser(), { routes: [primary, backup], env, faults });
    expect(routesUsed(standIn)).toEqual([primary, backup]);
    expect(standIn.log.findLast(({ api }) => api === 'jev').route).toBe(backup);
  });

  test.each([
    [503, ['typesafe', 'vercel'], 'provider_unavailable'],
    [401, ['typesafe'], 'key_rejected'],
    [402, ['typesafe'], 'no_credit'],
  ])('HTTP %i everywhere is tried on %o and ends as %s', async (reply, tried, reasonCode) => {
    const faults = [{ api: 'jev', reply, retryAfterSeconds: 0 }];
    const { result, standIn } = await attempt(lookup(), browser(), { routes: ['typesafe', 'vercel'], faults });
    expect(result.reasonCode).toBe(reasonCode);
    expect([...new Set(standIn.log.filter(({ api }) => api === 'jev').map(({ route }) => route))]).toEqual(tried);
  });
});

describe('a model that errs', () => {
  test('a finish that comes too early is turned down', async () => {
    const { result, grade } = await attempt(sandbox.flightTask(), browser(), { lie: 'done_early' });
    expect(grade.passed).toBe(false);
    expect(result.reasonCode).toBe('completion_rejected');
  });

  test('a wrong span fails the claim check', async () => {
    const { result } = await attempt(lookup(), browser(), { lie: 'wrong_span' });
    expect(result).toMatchObject({ status: 'unverified', reasonCode: 'claim_rejected' });
  });

  test.each([
    ['invented_quote', 'invented'],
    ['unknown_block', 'b99999'],
  ])("a writer's %s never reaches the answer", async (lie, sign) => {
    const mistakes = [{ question: /^read\./, answer: 'unsure' }];
    const { result, standIn } = await attempt(lookup(), browser(), { lie, mistakes, routes: ['openrouter'] });
    expect(JSON.stringify(standIn.log.map(({ reply }) => reply))).toContain(sign);
    expect(result).toMatchObject({ status: 'unverified', answer: null, citations: [] });
  });

  test('an unsure choice is not acted on', async () => {
    const mistakes = [{ question: /^operation$/, answer: 'unsure' }];
    const { result } = await attempt(sandbox.flightTask(), browser(), { mistakes });
    expect(result.reasonCode).toBe('unsure');
    expect(result.steps.filter(({ target }) => target)).toEqual([]);
  });

  test('a run recovers from one wrong click', async () => {
    const mistakes = [{ question: /^click_target$/, answer: 'wrong', times: 1 }];
    await pass(sandbox.chainTask(3), browser(), { mistakes });
  });
});
