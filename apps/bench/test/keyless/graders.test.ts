import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gradeAnswer, pattern, visibleText } from '../../src/keyless/answer.ts';
import { changedAsAsked } from '../../src/keyless/apps/application.ts';
import { APPLICATIONS } from '../../src/keyless/apps/cases.ts';
import { everydaySites } from '../../src/keyless/questions/everyday.ts';
import { MANUALS } from '../../src/keyless/questions/manuals.ts';
import { summarize } from '../../src/keyless/report.ts';
import { type Outcome, selectCases } from '../../src/keyless/run.ts';
import { completeWith } from './results.ts';

describe('answers', () => {
  const port = { answer: '\\b993\\b', context: 'imaps' };

  test('citation links and escapes are not part of the visible text', () => {
    expect(visibleText('Use csrf\\_exempt. [1](http://127.0.0.1:993/a#:~:text=993) [[2]](<http://a/b c>)')).toBe(
      'Use csrf_exempt.',
    );
    expect(gradeAnswer(port, completeWith('imaps [1](http://127.0.0.1:993/)'))).toBe('wrong');
  });

  test('the value must be in the answer, and its subject there or in a quote', () => {
    expect(gradeAnswer(port, completeWith('993', 'imaps 993'))).toBe('right');
    expect(gradeAnswer(port, completeWith('993', 'size 993'))).toBe('wrong');
    expect(gradeAnswer(port, completeWith('143', 'imap2 143 imaps 993'))).toBe('wrong');
  });

  test('a true answer must be complete, short and cited', () => {
    const result = completeWith('imaps 993');
    expect(gradeAnswer(port, { ...result, status: 'unverified' })).toBe('wrong');
    expect(gradeAnswer(port, { ...result, citations: [] })).toBe('overlong');
    expect(gradeAnswer(port, completeWith('imaps 993 '.padEnd(300, '.')))).toBe('right');
    expect(gradeAnswer(port, completeWith('imaps 993 '.padEnd(301, '.')))).toBe('overlong');
  });

  test('case counts only in one-letter options and codes', () => {
    expect(pattern('dpkg -S').test('dpkg -s')).toBe(false);
    expect(pattern('%B').test('%b')).toBe(false);
    expect(pattern('SQLite').test('sqlite')).toBe(true);
  });
});

test('stored state must change as asked and in no other way', () => {
  const before = { a: '1', b: '2' };
  expect(changedAsAsked(before, { a: '3', c: 'new' }, { a: '3', b: null, c: /^n/ })).toBe(true);
  expect(changedAsAsked(before, before, { a: '3' })).toBe(false);
  expect(changedAsAsked(before, before, { b: null })).toBe(false);
  expect(changedAsAsked(before, { a: '3' }, { a: '3' })).toBe(false);
  expect(changedAsAsked(before, { ...before, c: '' })).toBe(false);
});

test('only a false claim counts as complete but wrong', () => {
  const outcome = (grade: string, status: string, ms: number) =>
    ({ kind: 'answerable', grade, decideMs: [ms], result: { status } }) as Outcome;
  const rows = summarize([
    outcome('right', 'complete', 1),
    outcome('overlong', 'complete', 5),
    outcome('wrong', 'complete', 5),
    outcome('wrong', 'unverified', 90),
  ]);
  expect(rows.map(({ result, met }) => [result, met])).toEqual([
    ['1/4 (25.0%)', false],
    ['1/4 (25.0%)', false],
    ['5.0 ms', true],
  ]);
});

describe('the data', () => {
  test.for([
    ['questions', 300, 3],
    ['apps', 90, 4],
    ['miniwob', 138, 3],
  ] as const)('%s has at least %i cases, about one in %i set aside', ([part, least, oneIn]) => {
    const heldOut = selectCases({ part, split: 'held-out' });
    const ids = new Set([...selectCases({ part }), ...heldOut].map(({ id }) => id));
    expect(ids.size).toBe(selectCases({ part }).length + heldOut.length);
    expect(ids.size).toBeGreaterThanOrEqual(least);
    expect(heldOut.length / ids.size).toBeCloseTo(1 / oneIn, 1);
  });

  test.for(MANUALS)('$name: one question in six has no answer, and none holds its own', ({ questions }) => {
    expect(questions.filter(({ absent }) => absent).length / questions.length).toBeCloseTo(1 / 6, 1);
    expect(
      questions.filter((question) => question.absent === undefined && pattern(question.answer).test(question.text)),
    ).toEqual([]);
  });

  test('every everyday question starts on a page of its site, and its pattern compiles', () => {
    for (const { folder, questions } of [...everydaySites('development'), ...everydaySites('held-out')]) {
      expect(questions.filter(({ start }) => !existsSync(join(folder, start)))).toEqual([]);
      expect(questions.filter(({ expected }) => expected && pattern(expected.answer).test(''))).toEqual([]);
    }
  });

  test.for(APPLICATIONS)(
    '$name: every task has a check, and a look-up has its answer in the content',
    ({ tasks, content }) => {
      for (const { id, text, changes, expected, url, shows, session } of tasks) {
        expect(changes ?? expected ?? url ?? shows ?? session === 'asked', id).toBeTruthy();
        if (!expected) continue;
        const answer = pattern(expected.answer);
        expect(answer.test(text), id).toBe(false);
        expect(
          JSON.stringify(content)
            .split(/\\n|\), \(|","/)
            .some((line) => answer.test(line)),
          id,
        ).toBe(true);
      }
    },
  );
});
