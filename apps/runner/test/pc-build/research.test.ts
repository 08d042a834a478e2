import { startStandIn } from '@fastbrowse/bench';
import { type Judge, resultSchema } from '@fastbrowse/core';
import { jev, scriptedJudge } from '@fastbrowse/decide';
import { type Sandbox, startSandbox } from '@fastbrowse/sandbox';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { rank } from '../../src/pc-build/choice/ranking.ts';
import { type PcBuildOptions, ProviderBlocks, researchPcBuild } from '../../src/pc-build/index.ts';
import { emptyReport } from '../../src/pc-build/report.ts';

const { browser } = useBrowser();
let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox.close());

const CHEAPEST_CENTS = 116_792;

async function research(switches: Parameters<Sandbox['partsShop']>[0], options: Partial<PcBuildOptions> = {}) {
  const shop = sandbox.partsShop(switches);
  const outcome = await researchPcBuild({ browser: browser(), shop: { searchUrl: shop.searchUrl }, ...options });
  resultSchema.parse(outcome.result);
  expect(shop.cartActions).toEqual([]);
  expect(shop.received.filter(({ method }) => method !== 'GET')).toEqual([]);
  return { ...outcome, shop };
}

/** A client for a stand-in that picks each question's first option. */
async function provider(reply?: number | 'malformed') {
  const standIn = await startStandIn({
    faults: reply ? [{ reply }] : [],
    answerers: [
      {
        judge: ({ questions }) =>
          Object.fromEntries(Object.entries(questions).map(([id, { criteria }]) => [id, Object.keys(criteria)[0]])),
      },
    ],
  });
  onTestFinished(() => standIn.close());
  const judgeKey = standIn.keysFor('typesafe').TYPESAFE_API_KEY;
  return { log: standIn.log, judgeKey, judge: jev({ apiKey: judgeKey, fetch: standIn.fetch, retries: 0 }) };
}

describe.each(['cards', 'table'] as const)('on the shop with %s', (markup) => {
  test('one request ranks exactly the parts that fit, and each price is cited on its own page', async () => {
    const { log, ...model } = await provider();
    const { result, report, shop } = await research({ markup }, model);
    const brief = ({ title, priceCents, url }) => ({ title, priceCents, url });
    expect(report.candidates.map(brief)).toEqual(shop.parts.filter(({ fit }) => fit === 'fits').map(brief));
    expect(report.candidates[0].shipping).toBe('Free shipping');
    expect(log).toHaveLength(1);
    expect(result).toMatchObject({ status: 'complete', decider: 'jev', usage: { modelCalls: 1 } });
    expect(result.data).toMatchObject({ selection: 'ranked', totalCents: 198_992 });
    expect(result.data.checks.map(({ outcome }) => outcome)).toEqual(['passed', 'passed', 'passed']);
    expect(result.data.parts).toHaveLength(8);
    for (const { priceCents, url, citation, availability } of result.data.parts) {
      const { quote, deepLink } = result.citations[citation - 1];
      expect(quote).toContain(`$${priceCents / 100}`);
      expect(deepLink).toContain(`${url}#:~:text=`);
      expect(result.answer).toContain(`(${deepLink})`);
      expect(availability).toBe('in_stock');
    }
    expect(report.reads.filter(({ sha256, domBytes }) => sha256.length === 64 && domBytes > 0)).toHaveLength(17);
    expect(Object.keys(report.ranking.response)).toEqual(Object.keys(report.ranking.request.questions));
    expect(JSON.stringify(report)).not.toContain(model.judgeKey);
  });

  test('a missing category gives no build', async () => {
    const { result } = await research({ markup, missing: 'psu' });
    expect(result).toMatchObject({ status: 'unverified', reasonCode: 'data_incomplete', data: null });
    expect(result.reason).toContain('Power supply: none is listed');
  });

  test('a budget one cent short gives the least that would do, and asks no model', async () => {
    const judge = scriptedJudge({});
    const { result } = await research({ markup }, { judge, budgetCents: CHEAPEST_CENTS - 1 });
    expect(result).toMatchObject({ status: 'unverified', data: null, reason: expect.stringContaining('$1,167.92') });
    expect([result.citations.length, judge.requests.length]).toEqual([8, 0]);
  });

  test('a changed price is the one that counts, and no key gives the labelled baseline', async () => {
    const { result } = await research({ markup, changedPrice: 'gpu' });
    expect(result).toMatchObject({
      status: 'complete',
      decider: 'baseline',
      data: { totalCents: CHEAPEST_CENTS + 2_000 },
    });
    expect(result.data.parts[1]).toMatchObject({ priceCents: 44_999, listedPriceCents: 42_999 });
    expect(result.answer).toMatch(/Baseline: the cheapest[\s\S]*changed from \$429.99 to \$449.99[\s\S]*under 90%/);
    expect(result.citations.at(-1).quote).toContain('$429.99');
  });

  test('sold-out parts are tried in turn, and none is recommended', async () => {
    const { result, report } = await research({ markup, soldOut: 'memory' });
    expect(result).toMatchObject({
      status: 'unverified',
      data: null,
      reason: expect.stringMatching(/Memory.*sold out/),
    });
    expect(report.verification.rechecks.filter(({ verdict }) => verdict === 'rejected')).toHaveLength(3);
  });

  test('a challenge is kept as a gap, and is not tried again', async () => {
    const { result, report } = await research({ markup, challenge: 'storage' });
    expect(result).toMatchObject({ status: 'blocked', reasonCode: 'bot_check', data: null });
    expect(report.gaps).toMatchObject([
      { category: 'storage', challenge: expect.stringContaining('Are you a human?') },
    ]);
    expect(report.reads).toHaveLength(9);
  });
});

test('a price that rises past the budget leaves no build', async () => {
  const { result } = await research({ changedPrice: 'cpu' }, { budgetCents: CHEAPEST_CENTS });
  expect(result).toMatchObject({ status: 'unverified', data: null, reason: expect.stringContaining('$1,187.92') });
});

test('a bad model answer fails closed', async () => {
  const { result, report } = await research({}, await provider('malformed'));
  expect(result).toMatchObject({ status: 'error', reasonCode: 'malformed_answer', data: null, answer: null });
  expect([report.selection, report.ranking.failure?.message]).toEqual([null, result.reason]);
});

test('a provider without credit gives the baseline, and its status is in the report', async () => {
  const { result, report } = await research({ markup: 'table' }, await provider(402));
  expect(result).toMatchObject({ status: 'complete', data: { selection: 'baseline', totalCents: CHEAPEST_CENTS } });
  expect(report.ranking.failure?.httpStatus).toBe(402);
});

test('stopping ends the run, after a viewport has been shown', async () => {
  const stop = new AbortController();
  const { result, report } = await research({}, { signal: stop.signal, onViewport: ({ png }) => stop.abort(png) });
  expect(Buffer.from(stop.signal.reason).toString('latin1', 1, 4)).toBe('PNG');
  expect(result).toMatchObject({ status: 'cancelled', data: null });
  expect(report.reads.length).toBeLessThanOrEqual(3);
});

describe('ranking', () => {
  const cpus = (count: number) =>
    Array.from({ length: count }, (_, index) => ({
      id: `cpu_${index}`,
      category: 'cpu',
      title: 'CPU',
      priceCents: index,
    }));
  async function ranked(options: Partial<PcBuildOptions>, count = 2) {
    const { ranking } = emptyReport({ searchUrl: '' }, 1, null);
    await rank(cpus(count), 1, ranking, options);
    return ranking;
  }

  test.each([
    [402, 1],
    [429, 1],
    [503, 2],
  ])('HTTP %i gives the baseline, two runs make %i request(s), and a new key is tried', async (status, requests) => {
    const { log, ...model } = await provider(status);
    const blocks = new ProviderBlocks();
    expect((await ranked({ ...model, blocks })).failure?.httpStatus).toBe(status);
    expect((await ranked({ ...model, blocks })).baseline).toContain(String(status));
    expect(log).toHaveLength(requests);
    await ranked({ ...model, blocks, judgeKey: 'another' });
    expect(log).toHaveLength(requests + 1);
  });

  test('a wrong key is an error, and not a baseline', async () => {
    await expect(ranked(await provider(401))).rejects.toMatchObject({ code: 'key_rejected' });
  });

  test.each([{ invented: 1 }, { cpu_0: 1.5 }, { cpu_0: Number.NaN }, {}])(
    'a custom judge may not answer %o',
    async (probabilities) => {
      const judge = { ask: async () => ({ cpu: { choice: 'cpu_0', probabilities } }) } as Judge;
      await expect(ranked({ judge })).rejects.toMatchObject({ code: 'malformed_answer' });
    },
  );

  test('a lone candidate needs no request, and many are cut to a spread of prices', async () => {
    const judge = scriptedJudge({});
    await ranked({ judge }, 1);
    expect(judge.requests).toEqual([]);
    const ids = Object.keys((await ranked({ judge }, 400)).request.questions.cpu.criteria);
    expect([ids.length, ids[0], ids.at(-1)]).toEqual([18, 'cpu_0', 'cpu_399']);
  });
});
