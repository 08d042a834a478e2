import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { serveOnLoopback } from '../loopback.ts';
import { COMMAND } from '../paths.ts';
import { megabytesBelow, megabytesOf } from './memory.ts';

const SAMPLE_MS = 500;
const TASK = 'Enter "{item}" as the item and place the order';
const FORM =
  '<h1>Order a part</h1><form method="post"><label>Item <input name="item"></label><button>Place order</button></form>';
const RECEIPT = '<h1>Thank you</h1><p role="status">Your order has been placed.</p>';

export interface Throughput {
  atOnce: number;
  /** From the start of the command to its end, the browser's launch included. */
  rowsAMinute: number;
  /** The browser's peak above an idle browser, divided among the contexts. */
  mbAContext: number;
  browserMb: number;
  nodeMb: number;
}

async function idleBrowserMb(): Promise<number> {
  const browser = await launch(launchOptionsFromEnv(process.env));
  try {
    await sleep(SAMPLE_MS);
    return await megabytesBelow(process.pid);
  } finally {
    await browser.close();
  }
}

/** Runs the command to its end, and gives its time and its peaks of memory. */
async function watch(args: string[], cwd: string): Promise<{ ms: number; browserMb: number; nodeMb: number }> {
  const startedAt = performance.now();
  const { PATH, HOME, FASTBROWSE_CHROME, PLAYWRIGHT_BROWSERS_PATH } = process.env;
  const env = { PATH, HOME, FASTBROWSE_CHROME, PLAYWRIGHT_BROWSERS_PATH, FASTBROWSE_RERANKER: 'off' };
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const peaks = { browserMb: 0, nodeMb: 0 };
  const sampling = setInterval(async () => {
    const [browserMb, nodeMb] = await Promise.all([megabytesBelow(child.pid ?? 0), megabytesOf(child.pid ?? 0)]);
    peaks.browserMb = Math.max(peaks.browserMb, Math.round(browserMb));
    peaks.nodeMb = Math.max(peaks.nodeMb, Math.round(nodeMb));
  }, SAMPLE_MS);
  const [said, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]).finally(() =>
    clearInterval(sampling),
  );
  if (code !== 0) throw new Error(`The batch ended with code ${code}: ${said}`);
  return { ms: performance.now() - startedAt, ...peaks };
}

async function measure(atOnce: number, rows: number, idleMb: number): Promise<Throughput> {
  const orders: string[] = [];
  const shop = await serveOnLoopback(async (request, response) => {
    if (request.method === 'POST') orders.push(await text(request));
    response.setHeader('content-type', 'text/html').end(`<!doctype html>${request.method === 'POST' ? RECEIPT : FORM}`);
  });
  const folder = await mkdtemp(join(tmpdir(), 'throughput-'));
  try {
    const items = Array.from({ length: rows }, (_, index) => `part-${index}`);
    await writeFile(join(folder, 'rows.csv'), ['item', ...items].join('\n'));
    const flags = ['--task', TASK, '--start', shop.origin, '--authorize', '--concurrency', String(atOnce)];
    const { ms, ...peaks } = await watch(['batch', 'rows.csv', ...flags], folder);
    if (
      orders.sort().join() !==
      items
        .map((item) => `item=${item}`)
        .sort()
        .join()
    ) {
      throw new Error('The shop did not receive each order exactly once.');
    }
    const mbAContext = Math.round((peaks.browserMb - idleMb) / atOnce);
    return { atOnce, rowsAMinute: Math.round((rows / ms) * 60_000), mbAContext, ...peaks };
  } finally {
    await Promise.all([shop.close(), rm(folder, { recursive: true, force: true })]);
  }
}

/** Runs one batch of orders through the built command at each concurrency, with no model. */
export async function benchThroughput(rows: number): Promise<Throughput[]> {
  const idleMb = await idleBrowserMb();
  const measured: Throughput[] = [];
  for (const atOnce of [1, 4, 16]) measured.push(await measure(atOnce, rows, idleMb));
  return measured;
}
