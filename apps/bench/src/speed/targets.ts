import { mediansByTask, type Pair, pairPages, pairTasks, runsOf, speedUp } from './comparisons.ts';
import { ARM, COUNTED_TASKS, countingLatency, type Figures, PEER_AGENTS, type Timing } from './figures.ts';
import { LARGEST_PAGES } from './pages/site.ts';
import { geometricMean, sum } from './statistics.ts';

const MANY_CONTROLS = 500;
const LONG_RUN_WAVES = 6;

/** A figure with what it rests on. It has no value when nothing was measured. */
interface Finding {
  value: number | undefined;
  basis: string;
}

export interface Target extends Finding {
  measure: string;
  bound: 'at least' | 'at most';
  limit: number;
  verdict: 'met' | 'missed' | 'not measured';
}

function target(measure: string, bound: Target['bound'], limit: number, { value, basis }: Finding): Target {
  const holds = value !== undefined && (bound === 'at least' ? value >= limit : value <= limit);
  return {
    measure,
    bound,
    limit,
    value,
    basis,
    verdict: value === undefined ? 'not measured' : holds ? 'met' : 'missed',
  };
}

function over(values: number[], unit: string, combine: (values: number[]) => number | undefined): Finding {
  return {
    value: values.length > 0 ? combine(values) : undefined,
    basis: `${values.length} ${unit}${values.length === 1 ? '' : 's'}`,
  };
}

const least = (values: number[]): number => Math.min(...values);
const most = (values: number[]): number => Math.max(...values);
const meanSpeedUp = (pairs: Pair[], unit = 'task'): Finding => over(pairs.map(speedUp), unit, geometricMean);
const leastSpeedUp = (pairs: Pair[]): Finding => over(pairs.map(speedUp), 'page', least);
const slowDown = (pair: Pair): number => 1 / speedUp(pair);

function wholeTaskTargets(figures: Figures): Target[] {
  const against = (arm: string, family?: string): Pair[] =>
    pairTasks(
      runsOf(figures, ARM.ours, figures.latency).filter((run) => !family || run.family === family),
      runsOf(figures, arm, figures.latency),
    );
  const [closest] = PEER_AGENTS.map((arm) => ({ arm, ...meanSpeedUp(against(arm)) }))
    .filter(({ value }) => value !== undefined)
    .sort((first, second) => Number(first.value) - Number(second.value));
  const peer = {
    value: closest?.value,
    basis: closest ? `${closest.basis}, ${closest.arm}` : 'no peer agent was driven',
  };
  const own = figures.runs.filter(({ arm }) => arm === ARM.ours || arm === ARM.replay);
  const failures = own.map(({ failure }) => Number(failure !== null));
  const bytes = pairTasks(runsOf(figures, ARM.ours, 'none'), runsOf(figures, ARM.b, 'none'), 'bytes');
  const theirBytes = sum(bytes.map(({ theirs }) => theirs));
  const shares = bytes.map(({ ours }) => ours / theirBytes);
  return [
    target('Runs of fastbrowse that fail', 'at most', 0, over(failures, 'run', sum)),
    target('Whole tasks: times faster than the fastest peer agent', 'at least', 2, peer),
    target('Whole tasks: times faster than B', 'at least', 3, meanSpeedUp(against(ARM.b))),
    target('Forms: times faster than A', 'at least', 2, meanSpeedUp(against(ARM.a, 'form'))),
    target(
      "Click chains: time over A's",
      'at most',
      1.25,
      over(against(ARM.a, 'click_chain').map(slowDown), 'task', geometricMean),
    ),
    target("Bytes sent to models: total over B's", 'at most', 1.5, over(shares, 'task', sum)),
  ];
}

function roundTripTargets(figures: Figures): Target[] {
  const first = runsOf(figures, ARM.ours, figures.latency);
  const trips = mediansByTask(first, 'roundTrips');
  const counted = mediansByTask(runsOf(figures, ARM.ours, countingLatency(figures.latency)), 'roundTrips');
  const worst = (prefix: string): Finding =>
    over(
      [...counted].flatMap(([task, count]) => (task.startsWith(prefix) ? count : [])),
      'task',
      most,
    );
  const replays = runsOf(figures, ARM.replay, figures.latency);
  const long = pairTasks(replays, first).filter(({ subject }) => (trips.get(subject) ?? 0) >= LONG_RUN_WAVES);
  return [
    target('Serial round trips: Skyline', 'at most', 6, worst(COUNTED_TASKS.skyline)),
    target('Serial round trips: a lookup on the start page', 'at most', 2, worst(COUNTED_TASKS.lookup)),
    target('Serial round trips: a 10-field form and its submit', 'at most', 3, worst(COUNTED_TASKS.form)),
    target(
      'A repeated task: decision requests',
      'at most',
      0,
      over(
        replays.flatMap(({ decisions }) => decisions ?? []),
        'run',
        sum,
      ),
    ),
    target('A repeated task: times faster than a first run of six waves or more', 'at least', 4, meanSpeedUp(long)),
  ];
}

function pageTargets({ timings }: Figures): Target[] {
  const pairs = (measure: Timing['measure'], keep = (_: Timing): boolean => true): Pair[] =>
    pairPages(timings.filter((timing) => timing.measure === measure && keep(timing)));
  const observed = (keep: (timing: Timing) => boolean): Finding => leastSpeedUp(pairs('observe', keep));
  const faster = 'times faster than the fastest peer';
  return [
    target(
      `First observation, small pages: ${faster}`,
      'at least',
      1,
      observed(({ controls }) => controls < MANY_CONTROLS),
    ),
    target(
      `First observation, from 500 controls: ${faster}`,
      'at least',
      2,
      observed(({ controls }) => controls >= MANY_CONTROLS),
    ),
    target(
      `First observation, largest pages: ${faster}`,
      'at least',
      5,
      observed(({ page }) => LARGEST_PAGES.includes(page)),
    ),
    target(`Click, then observation: ${faster}`, 'at least', 2, meanSpeedUp(pairs('click'), 'page')),
    target(`Click, then observation, worst page: ${faster}`, 'at least', 1, leastSpeedUp(pairs('click'))),
    target(
      "Process start to first observation: time over playwright-core's",
      'at most',
      0.75,
      over(pairs('start').map(slowDown), 'page', most),
    ),
  ];
}

export function targetsOf(figures: Figures): Target[] {
  return [...wholeTaskTargets(figures), ...roundTripTargets(figures), ...pageTargets(figures)];
}

/** A target that was not measured counts as missed. */
export function meetsAll(targets: Target[]): boolean {
  return targets.every(({ verdict }) => verdict === 'met');
}
