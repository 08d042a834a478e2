import { expect, test } from 'vitest';
import { type Course, tally, thresholdOf } from '../../src/keyless/fit/tally.ts';

const course = (answerable: boolean, ...stops: [number, Course['stops'][0]['ending']][]): Course => ({
  source: 'any',
  answerable,
  stops: stops.map(([confidence, ending]) => ({ confidence, ending })),
});
const courses = [
  course(true, [0.8, 'wrong'], [0.9, 'right']),
  course(true, [0.7, 'right']),
  course(false, [0.6, 'wrong']),
];

test('a lookup ends on the first page that is trusted, not on the best', () => {
  expect(tally(courses, 0.6)).toEqual({ right: 1, answerable: 2, declined: 0, unanswerable: 1, wrong: 2 });
  expect(tally(courses, 0.85)).toEqual({ right: 1, answerable: 2, declined: 1, unanswerable: 1, wrong: 0 });
});

test('the threshold is the lowest that keeps wrong answers under their share', () => {
  expect([thresholdOf(courses), thresholdOf(courses, 0.5)]).toEqual([0.81, 0.61]);
});
