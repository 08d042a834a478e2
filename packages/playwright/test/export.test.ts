import { runInNewContext } from 'node:vm';
import type { Recipe } from '@fastbrowse/core';
import { exportRecipe } from '@fastbrowse/playwright';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { quote } from '../src/export/expressions.ts';

const EMPTY: Recipe = {
  version: 1,
  task: 'Go',
  start: '',
  inputs: {},
  dates: {},
  steps: [],
  ending: {},
  riskQuestions: [],
};
const control = { role: 'textbox', name: 'Password' };

test('any text stays text in the code, with no character that a terminal would act on', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'"`{$}\\\n\u001b\u009b\u202e\u2028\u{e0041}😀a') });
  await fc.assert(
    fc.property(text, (each) => {
      expect(runInNewContext(quote(each))).toBe(each);
      expect(quote(each)).not.toMatch(/[\p{Cc}\p{Cf}\u2028]/u);
    }),
    { seed: 7, numRuns: 100 },
  );
});

test('a secret comes from the environment', () => {
  const code = exportRecipe({ ...EMPTY, steps: [{ operation: 'type', control, secret: 'bank.pin' }] });
  expect(code).toContain('.fill(secret("BANK_PIN"))');
});

test('a step that a test cannot take is named', () => {
  expect(() => exportRecipe({ ...EMPTY, steps: [{ operation: 'decide' }] })).toThrow(/step 1 needs a decider/);
  expect(() => exportRecipe({ ...EMPTY, steps: [{ operation: 'type', control, text: '{pin}' }] })).toThrow(
    /no value for \{pin\}/,
  );
});
