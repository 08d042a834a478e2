import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestBuild, type Option } from '../../src/pc-build/choice/best-build.ts';

const sum = (picks: Option[], key: keyof Option) => picks.reduce((all, pick) => all + pick[key], 0);

// Few prices and probabilities, so that ties are common. Whole thousandths let brute force compare products exactly.
const option = fc
  .record({
    priceCents: fc.oneof(fc.constantFrom(100, 200, 300), fc.integer({ min: 1, max: 900 })),
    thousandths: fc.constantFrom(1, 10, 100, 200, 400, 500, 1_000),
  })
  .map((drawn) => ({ ...drawn, score: Math.log(drawn.thousandths / 1_000) }));
const product = (picks: { thousandths: number }[]) => picks.reduce((all, pick) => all * BigInt(pick.thousandths), 1n);

test('the search finds the score and the cost that brute force finds', async () => {
  const shelves = fc.array(fc.array(option, { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 8,
    size: 'max',
  });
  await fc.assert(
    fc.property(shelves, fc.integer({ min: 0, max: 4_000 }), (categories, budget) => {
      const [best] = categories
        .reduce<(typeof categories)[number][]>(
          (builds, options) => builds.flatMap((build) => options.map((pick) => [...build, pick])),
          [[]],
        )
        .map((build) => ({ odds: product(build), cost: sum(build, 'priceCents') }))
        .filter(({ cost }) => cost <= budget)
        .sort((a, b) => Number(b.odds - a.odds) || a.cost - b.cost);
      const found = bestBuild(categories, budget);
      expect(found && { odds: product(found), cost: sum(found, 'priceCents') }).toEqual(best);
      if (found) expect(categories.map((options, index) => options.includes(found[index]))).not.toContain(false);
    }),
    { seed: 8, numRuns: 500 },
  );
});

test('a budget is met to the cent, and an empty category gives no build', () => {
  const shelf = [{ priceCents: 500, score: 0 }];
  expect(bestBuild([shelf, shelf], 1_000)).toHaveLength(2);
  expect(bestBuild([shelf, shelf], 999)).toBeUndefined();
  expect(bestBuild([shelf, []], 1_000)).toBeUndefined();
});

test('400 candidates a category, each dearer one better, are searched at any budget', async () => {
  const categories = await Array.fromAsync({ length: 8 }, async (_, shelf) =>
    (await fc.sample(fc.integer({ min: 3_000, max: 90_000 }), { seed: shelf, numRuns: 400, unbiased: true })).map(
      (priceCents) => ({ priceCents, score: Math.log(Math.ceil(priceCents / 900) / 100) }),
    ),
  );
  expect(sum(bestBuild(categories, 250_000) ?? [], 'priceCents')).toBeGreaterThan(249_000);
  const unbounded = bestBuild(categories, 1e14)?.map(({ score }) => score);
  expect(unbounded).toEqual(categories.map((options) => Math.max(...options.map(({ score }) => score))));
});
