import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withinBudget } from '../src/budget.ts';

const item = fc.record({
  size: fc.integer({ min: 1, max: 20 }),
  tier: fc.constantFrom('inView', 'essential', 'ordinary', 'covered'),
  text: fc.string({ unit: 'binary' }),
});

test('what is kept fits the limit, keeps its order, and leaves no room for anything left out', async () => {
  const property = fc.property(fc.array(item), fc.nat(100), fc.string({ unit: 'binary' }), (items, limit, focus) => {
    const kept = withinBudget(items, {
      limit,
      focus,
      sizeOf: (each) => each.size,
      tierOf: (each) => each.tier,
      textOf: (each) => each.text,
    });
    const used = kept.reduce((sum, { size }) => sum + size, 0);
    expect(used).toBeLessThanOrEqual(limit);
    expect(kept).toEqual(items.filter((each) => kept.includes(each)));
    expect(items.filter((each) => !kept.includes(each) && used + each.size <= limit)).toEqual([]);
  });
  await fc.assert(property, { seed: 7 });
});

test('the focus matches across case, accents and endings, even when the view is full', () => {
  const items = [...Array(50).fill('Home'), 'Zürich Libraries', 'Contact'];
  const tierOf = (text: string) => (text === 'Home' ? 'inView' : 'ordinary');
  for (const focus of ['ZURICH', 'a library']) {
    expect(withinBudget(items, { limit: 10, focus, sizeOf: () => 1, tierOf, textOf: String })).toContain(
      'Zürich Libraries',
    );
  }
});

test('what follows the view is kept, although a sidebar in view ends the page', () => {
  const items = Array.from({ length: 100 }, (_, index) => index);
  const tierOf = (index: number) => (index < 2 || index >= 95 ? 'inView' : 'ordinary');
  const kept = withinBudget(items, { limit: 11, focus: '', sizeOf: () => 1, tierOf, textOf: String });
  expect(kept).toEqual([0, 1, 2, 3, 93, 94, 95, 96, 97, 98, 99]);
});

test('an item that is not admitted takes no room', () => {
  const budget = { limit: 2, focus: '', sizeOf: () => 1, tierOf: () => 'ordinary', textOf: String } as const;
  expect(withinBudget([1, 2, 3, 4, 5, 6], { ...budget, admits: (each) => each % 2 === 0 })).toEqual([2, 4]);
});
