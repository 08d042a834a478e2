import { setTimeout as sleep } from 'node:timers/promises';
import type { RunOptions } from '@fastbrowse/agent';
import { FastbrowseError } from '@fastbrowse/core';
import { type Job, Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Dispatch, Dispatcher } from '../dispatch.ts';
import { cutShort, failure, type Outcome, outcomeSchema, type Row } from '../row.ts';
import { JOB_VERSION, KEEP_SECONDS, QUEUE_NAME, type RowJob, termsOf } from './job.ts';
import { claimedCommit, connectTo, hostOf } from './redis.ts';

const ROWS_A_REQUEST = 500;
const POLL_MS = 200;

/** Hands rows to the queue and collects their outcomes. Jobs are named after their rows, so none is added twice. */
class Feeder {
  readonly #awaited: Map<string, Row>;

  constructor(
    private readonly redis: Redis,
    private readonly queue: Queue,
    private readonly dispatch: Dispatch,
  ) {
    this.#awaited = new Map(dispatch.rows.map((row) => [this.#idOf(row), row]));
  }

  async add(terms: Partial<RowJob>): Promise<void> {
    const { rows, progress, family, signal } = this.dispatch;
    const fresh = rows.filter(({ key }) => progress.states.get(key)?.is !== 'queued');
    const kept = { age: KEEP_SECONDS };
    for (let from = 0; from < fresh.length && !signal.aborted; from += ROWS_A_REQUEST) {
      const some = fresh.slice(from, from + ROWS_A_REQUEST);
      const jobs = some.map((row) => {
        const { number, task, start, inputs } = row;
        const data: RowJob = { ...terms, version: JOB_VERSION, row: number, task, start, inputs, family };
        return { name: 'row', data, opts: { jobId: this.#idOf(row), removeOnComplete: kept, removeOnFail: kept } };
      });
      await this.queue.addBulk(jobs);
      await progress.record({ type: 'queued', keys: some.map(({ key }) => key) });
    }
  }

  /** Polls, because a stream of events is trimmed, and would be missed by a batch that was not running. */
  async collect(): Promise<void> {
    while (this.#awaited.size > 0 && !this.dispatch.signal.aborted) {
      const isIdle = (await this.queue.getJobCountByTypes('waiting', 'active')) === 0;
      // When nothing is under way, a job that has not ended has been lost.
      const ids = isIdle ? [...this.#awaited.keys()] : await this.queue.getRanges(['completed', 'failed'], 0, -1);
      for (const id of ids) await this.#take(id);
      if (this.#awaited.size > 0) await sleep(POLL_MS);
    }
  }

  async #take(id: string): Promise<void> {
    const row = this.#awaited.get(id);
    if (!row || this.dispatch.signal.aborted) return;
    const job = await this.queue.getJob(id);
    if (job && !job.finishedOn) return;
    await this.dispatch.finish(row, await this.#outcomeOf(id, job));
    this.#awaited.delete(id);
    await job?.remove();
  }

  async #outcomeOf(id: string, job: Job | undefined): Promise<Outcome> {
    const returned = outcomeSchema.safeParse(job?.returnvalue).data;
    if (returned?.mayHaveCommitted) return returned;
    // An earlier worker that was given up for dead may have gone on to commit.
    const claimed = await claimedCommit(this.redis, id);
    if (claimed || !job) return cutShort(claimed);
    return (
      returned ??
      failure('internal', `No worker could finish the row: ${job.failedReason ?? 'its result was unreadable'}.`)
    );
  }

  #idOf({ key }: Row): string {
    return `${this.dispatch.progress.id}-${key}`;
  }
}

export function feedQueue(address: string, options: RunOptions): Dispatcher {
  const host = hostOf(address);
  return async (dispatch) => {
    const redis = await connectTo(address);
    const queue = new Queue(QUEUE_NAME, { connection: redis });
    // A failure that lasts reaches the command that meets it.
    queue.on('error', () => undefined);
    try {
      const feeder = new Feeder(redis, queue, dispatch);
      await feeder.add(termsOf(options));
      dispatch.note(`Rows queued at ${host}, for \`fastbrowse worker\` to run: ${dispatch.rows.length}.`);
      await feeder.collect();
      if (dispatch.signal.aborted) dispatch.note('The workers go on with the rows that are queued.');
    } catch (error) {
      if (redis.status === 'ready') throw error;
      throw new FastbrowseError('provider_unavailable', `Redis at ${host} stopped answering.`, { cause: error });
    } finally {
      await queue.close();
      redis.disconnect();
    }
  };
}
