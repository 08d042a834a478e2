import { formatRecipe, parseRecipe, parseTemplate, type Recipe, writeTemplate } from '@fastbrowse/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fill, namedValues, nameValues } from '../../src/recipes/values.ts';

const SEEDED = { seed: 7, numRuns: 300 };
const text = fc.string({ unit: fc.constantFrom(...'{}|#"\\$&\n .,a1é😀'), maxLength: 12 });

test('any text survives being written with its values by name', async () => {
  await fc.assert(
    fc.property(text, text, text, (before, value, after) => {
      const values = [{ name: 'x', text: value }];
      const whole = `${before} ${value} ${after}`;
      expect(fill(nameValues(whole, values).template, values)).toBe(whole);
      expect(parseTemplate(writeTemplate([before, { name: 'x' }, after]))).toEqual(
        [before, { name: 'x' }, after].filter(Boolean),
      );
    }),
    SEEDED,
  );
});

test('any recipe survives its file', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(text, text)), (pairs) => {
      const steps = pairs.map(([name, typed]) => ({
        operation: 'type' as const,
        control: { role: 'textbox', name },
        text: typed,
      }));
      const recipe: Recipe = {
        version: 1,
        task: 'Go',
        start: '',
        inputs: Object.fromEntries(pairs),
        dates: {},
        steps,
        ending: {},
        riskQuestions: [],
      };
      expect(parseRecipe(Buffer.from(formatRecipe(recipe)), 'file')).toEqual(recipe);
    }),
    SEEDED,
  );
});

test.each([
  ['2027-03-09', '2027-12-22'],
  ['09/03/2027', '22/12/2027'],
  ['3/9/2027', '12/22/2027'],
  ['09.03.27', '22.12.27'],
  ['Choose Tuesday, March 9th, 2027', 'Choose Wednesday, December 22nd, 2027'],
  ['9 Mar 2027', '22 Dec 2027'],
])('a date written as %s follows its input, and follows "tomorrow"', (recorded, replayed) => {
  const byInput = nameValues(recorded, namedValues('Book', { day: '9 March 2027' }, '2027-01-02')).template;
  expect(fill(byInput, namedValues('Book', { day: '2027-12-22' }, '2027-01-02'))).toBe(replayed);
  const byTask = nameValues(recorded, namedValues('Book for tomorrow at 7pm', {}, '2027-03-08')).template;
  expect(fill(byTask, namedValues('Book for tomorrow at 7pm', {}, '2027-12-21'))).toBe(replayed);
});

test('day and month of the same number are told apart by the field, or not at all', () => {
  const values = namedValues('Book', { day: '3 March 2027' }, '2027-01-02');
  expect(nameValues('03/03/2027', values, { label: 'Date MM/DD/YYYY' }).template).toBe('{day|mm/dd/yyyy}');
  expect(nameValues('03/03/2027', values).template).toBe('03/03/2027');
});

test('two inputs of one value are told apart by the field, or not at all', () => {
  const values = namedValues('Book', { adults: '2', children: '2' }, '2027-01-02');
  expect(nameValues('2', values, { label: 'Children' })).toEqual({ template: '{children}', sure: true });
  expect(nameValues('2', values, { label: 'Guests' }).sure).toBe(false);
});
