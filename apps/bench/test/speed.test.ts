import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ARM } from '../src/speed/figures.ts';
import { htmlOf } from '../src/speed/report/html.ts';
import { markdownOf } from '../src/speed/report/markdown.ts';
import { geometricMean, median, quantile } from '../src/speed/statistics.ts';
import { meetsAll, targetsOf } from '../src/speed/targets.ts';

const run = (arm, task, ms, rest = {}) => ({
  ...{ arm, task, ms, family: 'form', latency: 'near', failure: null, roundTrips: 2, requests: 3, decisions: 0 },
  ...{ bytes: 1000, cdpCalls: 10, agentMb: 90, browserMb: null, ...rest },
});
const timing = (arm, page, ms, controls = 10) => ({ measure: 'observe', arm, page, ms, controls });
const figuresOf = (parts) => ({ setting: {}, latency: 'near', runs: [], timings: [], problems: [], ...parts });
const find = (parts, words) => targetsOf(figuresOf(parts)).find(({ measure }) => measure.includes(words));

describe('statistics', () => {
  test('medians, quartiles and geometric means', () => {
    expect([median([9, 1, 10]), median([4, 1, 2, 10]), quantile([1, 2, 3, 4, 5], 0.25)]).toEqual([9, 3, 2]);
    expect(geometricMean([0.5, 8])).toBeCloseTo(2);
    expect([median([]), geometricMean([])]).toEqual([undefined, undefined]);
  });

  test('at least half of the values lie on each side of the median', async () => {
    const halves = fc.property(fc.array(fc.nat(), { minLength: 1 }), (values) => {
      const middle = median(values);
      const sides = [values.filter((each) => each <= middle), values.filter((each) => each >= middle)];
      return sides.every((side) => 2 * side.length >= values.length);
    });
    await fc.assert(halves, { seed: 1 });
  });
});

describe('targets', () => {
  test('what was not measured fails the check', () => {
    const targets = targetsOf(figuresOf({}));
    expect(new Set(targets.map(({ verdict }) => verdict))).toEqual(new Set(['not measured']));
    expect(meetsAll(targets)).toBe(false);
    expect(find({ runs: [run(ARM.ours, 'a', 1)] }, 'peer agent').verdict).toBe('not measured');
  });

  test('the peer agent that counts is the fastest, on the tasks that both finished', () => {
    const runs = [
      ...[run(ARM.ours, 'a', 100), run(ARM.ours, 'b', 100)],
      ...[run(ARM.namesake, 'a', 900), run(ARM.namesake, 'b', 900)],
      ...[run(ARM.browserUse, 'a', 150), run(ARM.browserUse, 'b', 90_000, { failure: 'timed out' })],
    ];
    const { value, basis, verdict } = find({ runs }, 'peer agent');
    expect([basis, verdict]).toEqual(['1 task, browser-use', 'missed']);
    expect(value).toBeCloseTo(1.5);
  });

  test('one failed run of our own is a miss', () => {
    const runs = [run(ARM.ours, 'a', 1), run(ARM.ours, 'a', 1, { failure: 'wrong answer' })];
    expect(find({ runs }, 'that fail')).toMatchObject({ value: 1, verdict: 'missed' });
  });

  test('an observation target goes by the worst page, against the peer that is fastest there', () => {
    const timings = [
      ...[timing(ARM.ours, 'p', 10, 500), timing('x', 'p', 100, 500), timing('y', 'p', 19, 500)],
      ...[timing(ARM.ours, 'q', 10, 900), timing('x', 'q', 50, 900), timing('y', 'q', 900, 900)],
    ];
    expect(find({ timings }, 'from 500')).toMatchObject({ value: 1.9, verdict: 'missed' });
  });

  test('a replay is compared only with a first run of six waves or more', () => {
    const runs = [
      ...[run(ARM.ours, 'long', 1000, { roundTrips: 6 }), run(ARM.replay, 'long', 200)],
      ...[run(ARM.ours, 'short', 200), run(ARM.replay, 'short', 200)],
    ];
    expect(find({ runs }, 'six waves')).toMatchObject({ basis: '1 task', verdict: 'met' });
  });
});

describe('reports', () => {
  const hostile = '<img src=x onerror="go()"> | [link](https://example.com)\n\u001b[2J';
  const figures = figuresOf({
    runs: [run(ARM.ours, hostile, 5), run(ARM.b, 'a', 5, { failure: hostile })],
    timings: [timing(hostile, hostile, 5)],
    setting: { Browser: hostile },
  });

  test('the page keeps text as text, needs no other file and names the stand-in', () => {
    const page = htmlOf(figures, targetsOf(figures));
    expect(page).toContain('&lt;img src=x onerror=&quot;go()&quot;&gt;');
    expect(page).not.toMatch(/<img|<script|<link/);
    expect(page).toMatch(/Wall time in ms, against the stand-in.*<rect/s);
  });

  test('Markdown keeps text in its cell', () => {
    const markdown = markdownOf(figures, targetsOf(figures));
    expect(markdown).toContain('\\<img src=x onerror="go()"\\> \\| \\[link\\](https://example.com)');
    expect(markdown).not.toContain('\u001b');
    expect(markdown).toContain("never a model's accuracy");
  });
});
