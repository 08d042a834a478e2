import { pairTasks, runsOf, speedUp } from '../comparisons.ts';
import { ARM, type Figures, type Latency, type TaskRun, type Timing } from '../figures.ts';
import { distinct, geometricMean, quantile } from '../statistics.ts';
import type { Target } from '../targets.ts';

export interface Table {
  title: string;
  header: string[];
  rows: string[][];
}

const NOTHING = '-';
export const TIMING_TITLES: Record<Timing['measure'], string> = {
  observe: 'First observation',
  click: 'Click, then observation',
  start: 'Process start to first observation',
  interface: 'Keyless tasks through each interface',
};
const RUN_COLUMNS: Record<string, (run: TaskRun) => number | null> = {
  'Wall ms': ({ ms }) => ms,
  // Without latency, requests that are sent together need not overlap.
  'Serial round trips': ({ roundTrips, latency }) => (latency === 'none' ? null : roundTrips),
  Requests: ({ requests }) => requests,
  'kB sent': ({ bytes }) => bytes / 1000,
  'CDP calls': ({ cdpCalls }) => cdpCalls,
  'Peak MB, agent': ({ agentMb }) => agentMb,
  'Peak MB, browser': ({ browserMb }) => browserMb,
};

export function figure(value: number | undefined): string {
  if (value === undefined) return NOTHING;
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : Number(value < 100) });
}

/** The median, with the quartiles where they differ. */
function spread(values: number[]): string {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => figure(quantile(values, share)));
  return low === high ? `${middle}` : `${middle} (${low}–${high})`;
}

export function modelsOf(latency: Latency): string {
  return latency === 'live' ? 'live models' : `the stand-in at latency "${latency}"`;
}

export function caveatOf({ latency }: Figures): string {
  const standIn =
    "is no model: it answers from each task's ground truth, so its figures measure the engine and never a model's accuracy.";
  return `Whole tasks ran against ${modelsOf(latency)}. The stand-in ${standIn} Cells give the median, with the quartiles in brackets.`;
}

function runCells(runs: TaskRun[]): string[] {
  const finished = runs.filter(({ failure }) => failure === null);
  const cells = Object.values(RUN_COLUMNS).map((read) => spread(finished.flatMap((run) => read(run) ?? [])));
  return [`${finished.length} of ${runs.length}`, ...cells];
}

function armTable(figures: Figures, latency: Latency): Table {
  const arms = Object.values(ARM).filter((arm) => runsOf(figures, arm, latency).length > 0);
  const rows = arms.map((arm) => {
    const runs = runsOf(figures, arm, latency);
    const ratios = pairTasks(runsOf(figures, ARM.ours, latency), runs).map(speedUp);
    return [arm, figure(geometricMean(ratios)), ...runCells(runs)];
  });
  const header = ['Arm', 'Time over ours, same tasks', 'Finished', ...Object.keys(RUN_COLUMNS)];
  return { title: `Whole tasks against ${modelsOf(latency)}`, header, rows };
}

function timingTable({ timings }: Figures, measure: string, title: string): Table {
  const own = timings.filter((timing) => timing.measure === measure);
  const pages = distinct(own, ({ page }) => page);
  const cell = (arm: string, page: string): string =>
    spread(own.filter((each) => each.arm === arm && each.page === page).map(({ ms }) => ms));
  const rows = distinct(own, ({ arm }) => arm)
    .sort()
    .map((arm) => [arm, ...pages.map((page) => cell(arm, page))]);
  return { title: `${title}, in ms, with no model`, header: ['Arm', ...pages], rows };
}

/** The tables that sum a run up. */
export function summaryTables(figures: Figures, targets: Target[]): Table[] {
  const verdicts = targets.map(({ measure, bound, limit, value, basis, verdict }) => [
    measure,
    `${bound} ${limit}`,
    figure(value),
    basis,
    verdict,
  ]);
  const failures = figures.runs.flatMap(({ arm, task, failure }) =>
    failure === null ? [] : `${arm}, ${task}: ${failure}`,
  );
  return [
    {
      title: `Targets, with ${modelsOf(figures.latency)}`,
      header: ['Measure', 'Target', 'Found', 'Over', 'Verdict'],
      rows: verdicts,
    },
    ...[figures.latency, 'none' as const].map((latency) => armTable(figures, latency)),
    ...Object.entries(TIMING_TITLES).map(([measure, title]) => timingTable(figures, measure, title)),
    {
      title: 'Left out of the comparisons',
      header: ['Why'],
      rows: [...new Set([...figures.problems, ...failures])].map((why) => [why]),
    },
    { title: 'Setting', header: ['What', 'Which'], rows: Object.entries(figures.setting) },
  ].filter(({ rows }) => rows.length > 0);
}

/** A row for each task and arm. */
export function taskTables({ runs }: Figures): Table[] {
  return distinct(runs, ({ latency }) => latency).map((latency) => {
    const own = runs.filter((run) => run.latency === latency);
    const rows = distinct(own, ({ task }) => task).flatMap((task) => {
      const same = own.filter((run) => run.task === task);
      return distinct(same, ({ arm }) => arm)
        .sort()
        .map((arm) => [task, arm, ...runCells(same.filter((run) => run.arm === arm))]);
    });
    return {
      title: `Each task against ${modelsOf(latency)}`,
      header: ['Task', 'Arm', 'Finished', ...Object.keys(RUN_COLUMNS)],
      rows,
    };
  });
}
