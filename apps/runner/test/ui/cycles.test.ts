import { expect, test } from 'vitest';
import { cost } from '../../page/format.ts';
import { cyclesOf } from '../../page/inspector/cycles.ts';
import { spansOf } from '../../page/inspector/spans.ts';

const decision = (atMs: number, ms: number) => ({ type: 'decision', decision: { kind: 'act' }, atMs, ms });
const step = (operation: string, atMs: number) => ({ type: 'step', step: { operation, atMs } });
const model = (atMs: number, ms: number) => ({ type: 'model', request: { questions: { one: {} } }, atMs, ms });

test('events fall into cycles by the run’s clock, however late they arrive', () => {
  const cycles = cyclesOf([
    ...[decision(100, 50), step('type', 160), step('click', 200), model(100, 45)],
    // The read overtook the decision that was asked for beside it.
    ...[step('read', 320), model(300, 90), decision(300, 95)],
    ...[step('read', 500), step('done', 560), model(510, 40)],
  ]);
  const outline = cycles.map(({ decided, steps, requests }) => [
    decided?.atMs,
    steps.map(({ operation }) => operation),
    requests.map(({ atMs }) => atMs),
  ]);
  expect(outline).toEqual([
    [100, ['type', 'click'], [100]],
    [300, ['read'], [300]],
    [undefined, ['read', 'done'], [510]],
  ]);
  expect(spansOf(cycles[0]).map(({ label, atMs, ms }) => [label, atMs, ms])).toEqual([
    ['Load and observe', 0, 100],
    ['Judge: 1 question', 100, 45],
    ['Decide', 100, 50],
    ['Type', 150, 10],
    ['Click', 160, 40],
  ]);
});

test('a cost that is unreported or estimated says so', () => {
  const known = { dollars: 0.00012, estimated: false };
  expect(cost([known, known])).toBe('$0.00024');
  expect(cost([known, { ...known, estimated: true }])).toBe('≈ $0.00024');
  expect(cost([known, { ...known, dollars: null }])).toBe('Unknown');
});
