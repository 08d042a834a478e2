import { visibleText } from './answer.ts';
import type { Kind } from './case.ts';
import type { Outcome } from './run.ts';

export interface Row {
  measure: string;
  result: string;
  target: string;
  met: boolean;
}

const SHARES: { kind: Kind; measure: string; percent: number }[] = [
  { kind: 'answerable', measure: 'Answerable questions right, short and cited', percent: 80 },
  { kind: 'unanswerable', measure: 'Unanswerable questions not complete', percent: 95 },
  { kind: 'application', measure: 'Application tasks done', percent: 70 },
  { kind: 'episode', measure: 'MiniWoB++ episodes', percent: 85 },
];
const MAX_WRONG_PERCENT = 2;
const MAX_DECIDE_MS = 20;

const share = (count: number, total: number): string => `${count}/${total} (${((100 * count) / total).toFixed(1)}%)`;

const completeButWrong = ({ grade, result }: Outcome): boolean => grade === 'wrong' && result.status === 'complete';

/** The table's rows, leaving out those that no run counts toward. */
export function summarize(outcomes: Outcome[]): Row[] {
  const rows = SHARES.flatMap(({ kind, measure, percent }): Row[] => {
    const runs = outcomes.filter((outcome) => outcome.kind === kind);
    if (runs.length === 0) return [];
    const right = runs.filter(({ grade }) => grade === 'right').length;
    return [
      { measure, result: share(right, runs.length), target: `${percent}%`, met: 100 * right >= percent * runs.length },
    ];
  });
  const wrong = outcomes.filter(completeButWrong).length;
  rows.push({
    measure: 'Complete but wrong',
    result: share(wrong, outcomes.length),
    target: `under ${MAX_WRONG_PERCENT}%`,
    met: 100 * wrong < MAX_WRONG_PERCENT * outcomes.length,
  });
  const times = outcomes.flatMap(({ decideMs }) => decideMs).sort((a, b) => a - b);
  const median = times[Math.floor(times.length / 2)];
  if (median === undefined) return rows;
  const time = { measure: 'Median deciding time a step', result: `${median.toFixed(1)} ms` };
  return [...rows, { ...time, target: `under ${MAX_DECIDE_MS} ms`, met: median < MAX_DECIDE_MS }];
}

export function describeFailure(outcome: Outcome): string {
  const { id, text, grade, result } = outcome;
  const lines = [
    `${id} ${completeButWrong(outcome) ? 'COMPLETE BUT WRONG' : `${grade}, ${result.status}`}: ${text}`,
    ...result.steps.map(({ operation, target, argument, outcome, note, url }) =>
      ['  -', operation, target, argument, `(${outcome})`, note, `at ${url.replace(/^http:\/\/[^/]+/, '')}`]
        .filter(Boolean)
        .join(' '),
    ),
    result.answer && `  answer: ${visibleText(result.answer)}`,
    result.reason && `  reason: ${result.reason}`,
  ];
  // Page text must not steer the terminal.
  return lines.flatMap((line) => (line ? [line.replace(/\p{Cc}/gu, ' ')] : [])).join('\n');
}
