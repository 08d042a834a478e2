import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { runTask } from '@fastbrowse/agent';
import { type Browser, launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { type Sandbox, startSandbox } from '@fastbrowse/sandbox';
import { median } from '../speed/statistics.ts';

export interface ListCost {
  records: number;
  ms: number;
  /** The Node heap that is live when the last page has been read, above the level before the run. */
  heapKb: number;
}

export interface ListScaling {
  small: ListCost;
  large: ListCost;
  timeRatio: number;
  memoryRatio: number;
}

const SCHEMA = {
  type: 'array',
  items: {
    type: 'object',
    properties: { name: { type: 'string' }, price: { type: 'number' } },
    required: ['name', 'price'],
  },
};

const ROUNDS = 3;
const PAGE_SIZE = 50;

/** Extracts a shop of 100 records and one of 1,000 with no model, in turns, and compares the medians. */
export async function benchLists(): Promise<ListScaling> {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const sandbox = await startSandbox();
  const browser = await launch(launchOptionsFromEnv(process.env));
  try {
    const measure = (records: number): Promise<ListCost> => extract(sandbox, browser, records, collect);
    // The first run compiles the code, which would count against the small list.
    await measure(200);
    const runs: [ListCost, ListCost][] = [];
    for (let round = 0; round < ROUNDS; round++) runs.push([await measure(100), await measure(1_000)]);
    const [small, large] = [medianOf(runs.map(([cost]) => cost)), medianOf(runs.map(([, cost]) => cost))];
    return { small, large, timeRatio: large.ms / small.ms, memoryRatio: large.heapKb / small.heapKb };
  } finally {
    await Promise.all([browser.close(), sandbox.close()]);
  }
}

async function extract(sandbox: Sandbox, browser: Browser, records: number, collect: () => void): Promise<ListCost> {
  const [task] = sandbox.shopTasks({ count: records, pageSize: PAGE_SIZE, paging: 'numbered' });
  let collecting = 0;
  const liveHeap = (): number => {
    const from = performance.now();
    collect();
    collecting += performance.now() - from;
    return process.memoryUsage().heapUsed;
  };
  const before = liveHeap();
  let held = before;
  const started = performance.now() - collecting;
  const check = (): undefined => {
    held = liveHeap();
  };
  const { data, reason } = await runTask('List all products', { start: task?.start, schema: SCHEMA, browser, check });
  const ms = Math.round(performance.now() - collecting - started);
  if (reason !== null || !Array.isArray(data) || data.length !== records) {
    throw new Error(`The list of ${records} records was not read whole. ${reason ?? ''}`);
  }
  return { records, ms, heapKb: Math.round((held - before) / 1_024) };
}

function medianOf(costs: ListCost[]): ListCost {
  const middle = (key: keyof ListCost): number => median(costs.map((cost) => cost[key])) ?? 0;
  return { records: middle('records'), ms: middle('ms'), heapKb: middle('heapKb') };
}
