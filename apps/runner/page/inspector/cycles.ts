import type { Step } from '@fastbrowse/core';
import type { DecisionEntry, Entry, ModelEntry } from '../../src/report/entries.ts';

/** One turn of the loop: what was seen, asked, decided and done. Times count from the start of the run. */
export interface Cycle {
  number: number;
  fromMs: number;
  toMs: number;
  /** Absent when code settled the turn, or when reading the page was enough. */
  decided?: DecisionEntry;
  requests: ModelEntry[];
  steps: Step[];
}

export function entriesOf<T extends Entry['type']>(entries: Entry[], type: T): Extract<Entry, { type: T }>[] {
  return entries.filter((entry): entry is Extract<Entry, { type: T }> => entry.type === type);
}

/** A read comes first in its cycle, and ends it unless it was the answer. */
function continues({ steps }: Cycle, step: Step): boolean {
  const last = steps.at(-1);
  return !last || (step.operation !== 'read' && (last.operation !== 'read' || step.operation === 'done'));
}

/** Goes by the run's own clock: requests travel side by side, so their events arrive in any order. */
export function cyclesOf(entries: Entry[]): Cycle[] {
  const cycles: Cycle[] = [];
  const begin = (toMs: number, decided?: DecisionEntry): Cycle => {
    const fromMs = cycles.at(-1)?.toMs ?? 0;
    const cycle: Cycle = { number: cycles.length + 1, fromMs, toMs, decided, requests: [], steps: [] };
    cycles.push(cycle);
    return cycle;
  };
  const moments = [...entriesOf(entries, 'decision'), ...entriesOf(entries, 'step').map(({ step }) => step)];
  for (const moment of moments.sort((first, second) => first.atMs - second.atMs)) {
    if ('decision' in moment) {
      begin(moment.atMs + moment.ms, moment);
    } else {
      const open = cycles.at(-1);
      const cycle = open && continues(open, moment) ? open : begin(moment.atMs);
      cycle.steps.push(moment);
      cycle.toMs = moment.atMs;
    }
  }
  for (const request of entriesOf(entries, 'model')) {
    const cycle = cycles.find(({ toMs }) => request.atMs <= toMs) ?? cycles.at(-1) ?? begin(request.atMs + request.ms);
    cycle.requests.push(request);
  }
  return cycles;
}
