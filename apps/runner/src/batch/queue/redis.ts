import { FastbrowseError, messageOf, type Preview, previewSchema } from '@fastbrowse/core';
import { Redis, type RedisOptions } from 'ioredis';
import { usageError } from '../../exit-code.ts';
import { KEEP_SECONDS } from './job.ts';

const DEADLINE_MS = 30_000;

/** The host and port alone, since the address may hold a password. */
export function hostOf(address: string): string {
  const url = URL.parse(address);
  if (url?.hostname && /^rediss?:$/.test(url.protocol) && /^(\/\d*)?$/.test(url.pathname) && !url.hash) return url.host;
  throw usageError(
    '--queue takes redis://[USER:PASSWORD@]HOST[:PORT][/DB] or rediss://…. Percent-encode the password.',
  );
}

class Client extends Redis {
  /** BullMQ stops listening to its copy while that may still be reconnecting, and ioredis prints an unheard error. */
  override duplicate(...args: Parameters<Redis['duplicate']>): Redis {
    return super.duplicate(...args).on('error', () => undefined);
  }
}

/** A client that is connected. By default each of its commands has a deadline. */
export async function connectTo(
  address: string,
  options: Pick<RedisOptions, 'commandTimeout' | 'maxRetriesPerRequest' | 'retryStrategy'> = {
    commandTimeout: DEADLINE_MS,
  },
): Promise<Redis> {
  const host = hostOf(address);
  const redis = new Client(address, { ...options, lazyConnect: true, password: process.env.FASTBROWSE_QUEUE_PASSWORD });
  let cause: unknown;
  // The client reconnects by itself, and commands report their own failures.
  redis.on('error', (error) => {
    cause ??= error;
  });
  const deadline = setTimeout(() => redis.disconnect(), DEADLINE_MS);
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    const why = messageOf(cause ?? error).replace(/\.$/, '');
    throw new FastbrowseError(
      'provider_unavailable',
      `Cannot use Redis at ${host}: ${why}. Check the server and --queue.`,
    );
  } finally {
    clearTimeout(deadline);
  }
}

const markOf = (jobId: string): string => `fastbrowse:committing:${jobId}`;

/**
 * Marks that a job may commit, and says whether this call was the first to. It is atomic, so that a worker which was
 * given up for dead and the one that replaced it cannot both commit.
 */
export async function claimCommit(redis: Redis, jobId: string, preview: Preview): Promise<boolean> {
  return (await redis.set(markOf(jobId), JSON.stringify(preview), 'EX', KEEP_SECONDS, 'NX')) === 'OK';
}

export async function claimedCommit(redis: Redis, jobId: string): Promise<Preview | undefined> {
  const mark = await redis.get(markOf(jobId));
  return mark === null ? undefined : previewSchema.parse(JSON.parse(mark));
}
