import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveOnLoopback } from '../../loopback.ts';
import { noteProblem, type Plan } from '../plan.ts';
import { DOORS, type Door, type Surroundings } from './doors.ts';
import { JOBS, type Job } from './jobs.ts';

/** The workspace starts three runs a minute, and the first only warms it. */
const ASKS = 2;

interface Site {
  origin: string;
  asked: string[];
}

async function timeJob(door: Door, job: Job, size: number, { origin, asked }: Site): Promise<number[]> {
  await door.ask(job.task, `${origin}/${job.sizes[0]}`);
  const times: number[] = [];
  while (times.length < ASKS) {
    asked.length = 0;
    const startMs = performance.now();
    const said = await door.ask(job.task, `${origin}/${size}`);
    times.push((performance.now() - startMs) / (door.times ?? 1));
    if (!job.isDone(size, said, asked)) throw new Error(`it did not do the task, and said ${said}`);
  }
  return times;
}

async function measureJob(plan: Plan, job: Job, surroundings: Surroundings): Promise<void> {
  const asked: string[] = [];
  const { origin, close } = await serveOnLoopback(async ({ url = '' }, response) => {
    asked.push(url);
    const { pathname, searchParams } = new URL(url, origin);
    const body = job.page(Number(pathname.slice(1)) || 0, searchParams);
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(`<!doctype html><title>Marina</title><h1>Marina</h1>${body}`);
  });
  try {
    for (const size of job.sizes) {
      const page = job.label(size.toLocaleString('en'));
      console.error(page);
      for (const [arm, open] of Object.entries(DOORS)) {
        const door = await open(surroundings);
        const times = await timeJob(door, job, size, { origin, asked }).catch((error) =>
          noteProblem(plan, `${arm} failed on "${page}"`, error),
        );
        for (const ms of times ?? [])
          plan.figures.timings.push({ measure: 'interface', arm, page, controls: size, ms });
        await door.close?.();
      }
    }
  } finally {
    await close();
  }
}

/** Times each keyless job through each interface. */
export async function measureInterfaces(plan: Plan): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), 'bench-interfaces-'));
  const { PATH = '', HOME = '' } = process.env;
  const surroundings = { cwd, env: { PATH, HOME, FASTBROWSE_CHROME: plan.executable, FASTBROWSE_RERANKER: 'off' } };
  try {
    for (let round = 0; round < plan.rounds; round++) for (const job of JOBS) await measureJob(plan, job, surroundings);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
