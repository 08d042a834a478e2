import { checkOptions, type JsonSchema } from '@fastbrowse/agent';
import type { BatchFlags } from '../batch/flags.ts';
import { formatOf } from '../batch/formats.ts';
import { readRows } from '../batch/input/rows.ts';
import { fileOutput, standardOutput } from '../batch/output.ts';
import { ProgressFile } from '../batch/progress-file.ts';
import { rowsToRun } from '../batch/resume.ts';
import { runBatch } from '../batch/run-batch.ts';
import { runHere } from '../batch/run-here.ts';
import { interruptSignal } from '../interrupt.ts';
import { runOptionsOf } from '../run/options.ts';
import { warn } from '../terminal/style.ts';

/** The flags that mean nothing to a batch whose rows run elsewhere. */
const WORKERS_FLAGS =
  'authorize secret totp file downloads recipe decider executor concurrency headed profile cdp'.split(' ');

function withoutWorkersFlags(flags: BatchFlags): BatchFlags {
  const given = WORKERS_FLAGS.filter((name) => name in flags && (name !== 'decider' || flags.decider !== 'auto'));
  for (const name of given) warn(`--${name} is not sent to the queue. Give it to the workers.`);
  return { ...flags, ...Object.fromEntries(given.map((name) => [name, undefined])), decider: 'local' };
}

export async function batch(path: string, given: BatchFlags): Promise<void> {
  const signal = interruptSignal();
  const { task, start, queue, out, retry, restart } = given;
  // The start may hold placeholders, so each row gets its own.
  const flags = { ...(queue === undefined ? given : withoutWorkersFlags(given)), start: undefined };
  const options = await runOptionsOf(flags);
  const schema = options.schema as JsonSchema | undefined;
  const rows = await readRows(path, { task, start, inputs: options.inputs, schema });
  const starts = rows.flatMap((row) => (row.problem === undefined && row.start) || []);
  await checkOptions({ ...options, start: starts[0] });
  const dispatcher =
    queue === undefined
      ? runHere(flags, options, starts)
      : (await import('../batch/queue/feed.ts')).feedQueue(queue, options);

  const progress = await ProgressFile.open(given.progress ?? `${path}.progress`, restart);
  try {
    const open = await rowsToRun(rows, progress, { retry, queued: queue !== undefined });
    const output = out ? await fileOutput(out, formatOf(out, rows, schema), progress) : standardOutput();
    const family = task === undefined ? undefined : progress.id;
    process.exitCode = await runBatch({ rows, open, progress, output, dispatcher, family, signal });
  } finally {
    await progress.close();
  }
}
