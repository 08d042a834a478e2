import type { RunResult } from '@fastbrowse/core';
import type { RunOptions } from './options.ts';
import { Holdings } from './setup/holdings.ts';

/**
 * Runs a task to its end. However the run ends, the result says so in `status` and `reason`. It rejects only for bad
 * options (`invalid_input`), before any site or model has been contacted.
 */
export async function runTask<Data = unknown>(task: string, options: RunOptions<Data> = {}): Promise<RunResult<Data>> {
  const holdings = new Holdings(options as RunOptions);
  try {
    // The rest of the agent loads while the browser starts.
    const { conduct } = await import('./conduct.ts');
    return (await conduct(task, options as RunOptions, holdings)) as RunResult<Data>;
  } finally {
    await holdings.release();
  }
}
