import { once } from 'node:events';
import type { RunOptions } from '@fastbrowse/agent';
import { isFastbrowseError, messageOf, type Preview } from '@fastbrowse/core';
import { type Job, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { say, warn } from '../../terminal/style.ts';
import { cutShort, failure, type Outcome } from '../row.ts';
import type { RowRunner } from '../row-runner.ts';
import { underCeiling } from './ceiling.ts';
import { jobSchema, QUEUE_NAME } from './job.ts';
import { claimCommit, claimedCommit, connectTo, hostOf } from './redis.ts';

/** A dead worker's rows are handed on within about 25 seconds, and a row that kills its workers is given up. */
const RECOVERY = { lockDuration: 15_000, stalledInterval: 5_000, maxStalledCount: 3, maxStartedAttempts: 10 };
const RECONNECT_MS = 1_000;

export interface Post {
  address: string;
  concurrency: number;
  runner: RowRunner;
  /** Stops taking rows. Those under way are finished. */
  signal: AbortSignal;
}

async function runJob({ id = '', data }: Job, marks: Redis, runner: RowRunner): Promise<Outcome> {
  const claimed = await claimedCommit(marks, id);
  if (claimed) return cutShort(claimed);
  const { data: job, error } = jobSchema.safeParse(data);
  if (!job) {
    const [issue] = error.issues;
    return failure(
      'invalid_input',
      `The worker refused the job's ${issue?.path.join('.') || 'data'}: ${issue?.message}.`,
    );
  }
  const { row, task, start, inputs, family } = job;
  const beforeCommit = async (preview: Preview): Promise<void> => {
    if (!(await claimCommit(marks, id, preview)))
      throw new Error(`Another worker got to the commit of row ${row} first.`);
  };
  const adjust = (options: RunOptions): RunOptions => underCeiling(job, options);
  const outcome = await runner.run({ task, start, inputs, family, adjust, beforeCommit });
  say(`row ${row} ${outcome.status}`);
  return outcome;
}

/** Runs jobs until the signal aborts. Rejects when this worker cannot run any, as with a wrong key. */
export async function work({ address, concurrency, runner, signal }: Post): Promise<void> {
  const host = hostOf(address);
  const broken = new AbortController();
  const stopped = AbortSignal.any([signal, broken.signal]);
  const marks = await connectTo(address);
  // BullMQ's own copy of this client would otherwise go on reconnecting after the worker has closed.
  const retryStrategy = (): number | null => (stopped.aborted ? null : RECONNECT_MS);
  const connection = await connectTo(address, { maxRetriesPerRequest: null, retryStrategy }).catch((error) => {
    marks.disconnect();
    throw error;
  });
  let lastWarning = '';
  connection.on('ready', () => (lastWarning = ''));
  const warnOnce = (error: unknown): void => {
    const warning =
      connection.status === 'ready' ? messageOf(error) : `Redis at ${host} is not answering. Trying again.`;
    if (warning !== lastWarning) warn(warning);
    lastWarning = warning;
  };
  const take = (job: Job, token?: string): Promise<Outcome> =>
    runJob(job, marks, runner).catch(async (error) => {
      if (isFastbrowseError(error)) broken.abort(error);
      else warnOnce(error);
      // The row is not at fault, so it goes back for the next worker, which will see any mark that it left.
      await job.moveToWait(token);
      throw new WaitingError();
    });
  const worker = new Worker(QUEUE_NAME, take, { connection, concurrency, ...RECOVERY }).on('error', warnOnce);
  say(`Taking rows from ${host}, ${concurrency} at once. Press Ctrl-C to stop.`);
  if (!stopped.aborted) await once(stopped, 'abort');
  // Without Redis no result can be handed in, so there is nothing to wait for.
  await worker.close(connection.status !== 'ready');
  for (const redis of [marks, connection]) redis.disconnect();
  broken.signal.throwIfAborted();
}
