import { askInParts, jsonBytes, MAX_QUESTIONS, MAX_REQUEST_BYTES } from '@fastbrowse/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAnswers } from '../src/answers.ts';
import { scriptedJudge } from '../src/index.ts';
import { ANSWERS, QUESTIONS } from './provider.ts';

const read = (question, answer) => checkAnswers({ question }, { question: answer }, 'Jev').question;
const round = (value) => Math.round(value * 100) / 100;
const distributions = (maxLength) =>
  fc
    .array(fc.integer({ min: 1, max: 1_000 }), { minLength: 2, maxLength, size: 'max' })
    .map((weights) => weights.map((weight) => weight / weights.reduce((sum, each) => sum + each)));

test('every choice that is rounded to two decimals is accepted', async () => {
  const property = fc.property(distributions(255), (shares) => {
    const probabilities = Object.fromEntries(shares.map((share, index) => [`e${index}`, round(share)]));
    const criteria = Object.fromEntries(Object.keys(probabilities).map((key) => [key, null]));
    const choice = `e${shares.indexOf(Math.max(...shares))}`;
    expect(read({ type: 'choice', criteria }, { type: 'choice', choice, probabilities }).choice).toBe(choice);
  });
  await fc.assert(property, { seed: 1 });
});

test('a rounded score is accepted, and one that is half a level off is not', async () => {
  const property = fc.property(distributions(10), (shares) => {
    const question = { type: 'score', criteria: shares.map(String) };
    const score = round(shares.reduce((sum, share, level) => sum + share * level, 0));
    const answer = { type: 'score', score, probabilities: { ...shares.map(round) } };
    expect(read(question, answer).score).toBe(score);
    expect(() => read(question, { ...answer, score: score + 0.5 })).toThrow(/score/);
  });
  await fc.assert(property, { seed: 2 });
});

test('arbitrary JSON gives a typed error', async () => {
  const field = fc.constantFrom('type', 'choice', 'probabilities');
  const property = fc.property(field, fc.jsonValue(), (name, value) => {
    expect(() => read(QUESTIONS.target, { ...ANSWERS.target, [name]: value })).toThrow(/invalid answer/);
  });
  await fc.assert(property, { seed: 3 });
});

test.each([
  [{ e1: 0.88, e2: 0.1, none: 0 }, true],
  [{ e1: 0.49, e2: 0.5, none: 0.01 }, true],
  [{ e1: 0.48, e2: 0.5, none: 0.02 }, false],
  [{ e1: 0.8, e2: 0.1, none: 0 }, false],
  [{ e1: 1, e2: 0 }, false],
  [{ e1: 1, e2: 0, none: 0, e9: 0 }, false],
  [{ e1: 1.1, e2: -0.1, none: 0 }, false],
  [{}, false],
])('PE3: a choice of e1 with %j is valid: %s', (probabilities, valid) => {
  const answers = checkAnswers(QUESTIONS, { target: { ...ANSWERS.target, probabilities } }, 'Jev');
  expect(Object.keys(answers).includes('target')).toBe(valid);
});

test('askInParts keeps every request within the limits and answers every question', async () => {
  const sizes = fc.array(fc.nat(900), { maxLength: 300, size: 'max' });
  const property = fc.property(fc.nat(20_000), sizes, async (stateSize, lengths) => {
    const questions = lengths.map((length, index) => [`q${index}`, { type: 'noul', instructions: 'é'.repeat(length) }]);
    const judge = scriptedJudge((id) => (id === 'q0' ? 7 : 1));
    const answers = await askInParts(judge, 'x'.repeat(stateSize), Object.fromEntries(questions));
    expect(Object.getOwnPropertyNames(answers)).toEqual(questions.map(([id]) => id));
    for (const request of judge.requests) {
      expect(jsonBytes(request)).toBeLessThan(MAX_REQUEST_BYTES);
      expect(Object.keys(request.questions).length).toBeLessThanOrEqual(MAX_QUESTIONS);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
});
