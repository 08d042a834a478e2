import { DEFAULT_CONCURRENCY, type WorkerFlags } from '../batch/flags.ts';
import { work } from '../batch/queue/work.ts';
import { RowRunner } from '../batch/row-runner.ts';
import { interruptSignal } from '../interrupt.ts';
import { ceilingsOf } from '../run/ceilings.ts';

export async function worker(flags: WorkerFlags): Promise<void> {
  const { queue: address, concurrency = DEFAULT_CONCURRENCY } = flags;
  const signal = interruptSignal();
  const options = await ceilingsOf(flags);
  const runner = new RowRunner(flags, options);
  try {
    // A worker without a browser should fail before it takes a row.
    await runner.warmUp();
    await work({ address, concurrency, runner, signal });
  } finally {
    await runner.close();
  }
}
