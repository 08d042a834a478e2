import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { runTask } from '@fastbrowse/agent';
import { type Browser, launch } from '@fastbrowse/browser';
import { type Sandbox, startSandbox } from '@fastbrowse/sandbox';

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

/** Extracts a shop of 100 records and one of 1,000 with no model, in turns, and compares the medians. */
export async function benchLists({ rounds = 3, pageSize = 50 } = {}): Promise<ListScaling> {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const sandbox = await startSandbox();
  const browser = await launch();
  try {
    const measure = (records: number): Promise<ListCost> => extract(sandbox, browser, records, pageSize, collect);
    // The first run compiles the code, which would count against the small list.
    await measure(200);
    const runs: [ListCost, ListCost][] = [];
    for (let round = 0; round < rounds; round++) runs.push([await measure(100), await measure(1_000)]);
    const [small, large] = [medianOf(runs.map(([cost]) => cost)), medianOf(runs.map(([, cost]) => cost))];
    return { small, large, timeRatio: large.ms / small.ms, memoryRatio: large.heapKb / small.heapKb };
  } finally {
    await Promise.all([browser.close(), sandbox.close()]);
  }
}

async function extract(
  sandbox: Sandbox,
  browser: Browser,
  records: number,
  pageSize: number,
  collect: () => void,
): Promise<ListCost> {
  const [task] = sandbox.shopTasks({ count: records, pageSize, paging: 'numbered' });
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
  const median = (key: keyof ListCost): number =>
    costs.map((cost) => cost[key]).sort((a, b) => a - b)[costs.length >> 1] ?? 0;
  return { records: median('records'), ms: median('ms'), heapKb: median('heapKb') };
}
