import { ARM, type Figures, type Latency, type TaskRun, type Timing } from './figures.ts';
import { distinct, median } from './statistics.ts';

type Metric = 'ms' | 'roundTrips' | 'bytes';

/** One subject, a task or a page, with our median and a rival's. */
export interface Pair {
  subject: string;
  ours: number;
  theirs: number;
}

export function runsOf({ runs }: Figures, arm: string, latency: Latency): TaskRun[] {
  return runs.filter((run) => run.arm === arm && run.latency === latency);
}

/** The median over the rounds, for each task that was finished in every round. */
export function mediansByTask(runs: TaskRun[], metric: Metric): Map<string, number> {
  const medians = distinct(runs, ({ task }) => task).flatMap((task): [string, number][] => {
    const own = runs.filter((run) => run.task === task);
    return own.some(({ failure }) => failure !== null) ? [] : [[task, median(own.map((run) => run[metric])) as number]];
  });
  return new Map(medians);
}

/** The tasks that both sides finished. */
export function pairTasks(ourRuns: TaskRun[], theirRuns: TaskRun[], metric: Metric = 'ms'): Pair[] {
  const others = mediansByTask(theirRuns, metric);
  return [...mediansByTask(ourRuns, metric)].flatMap(([subject, ours]) => {
    const theirs = others.get(subject);
    return theirs === undefined ? [] : [{ subject, ours, theirs }];
  });
}

/** Each page that we and some peer were timed on, against the peer that was fastest there. */
export function pairPages(timings: Timing[]): Pair[] {
  return distinct(timings, ({ page }) => page).flatMap((subject) => {
    const here = timings.filter(({ page }) => page === subject);
    const medianOf = (arm: string): number | undefined =>
      median(here.filter((each) => each.arm === arm).map(({ ms }) => ms));
    const peers = distinct(here, ({ arm }) => arm).flatMap((arm) => (arm === ARM.ours ? [] : (medianOf(arm) ?? [])));
    const ours = medianOf(ARM.ours);
    return ours === undefined || peers.length === 0 ? [] : [{ subject, ours, theirs: Math.min(...peers) }];
  });
}

export function speedUp({ ours, theirs }: Pair): number {
  return theirs / ours;
}
