import type { Command } from 'commander';
import { type RunFlags, wholeNumberFrom, withAgentFlags } from '../run/flags.ts';

export const DEFAULT_CONCURRENCY = 4;
const MAX_CONCURRENCY = 256;

export interface WorkerFlags extends RunFlags {
  queue: string;
  concurrency?: number;
}

export interface BatchFlags extends RunFlags, Partial<Pick<WorkerFlags, 'queue' | 'concurrency'>> {
  task?: string;
  out?: string;
  progress?: string;
  retry?: boolean;
  restart?: boolean;
}

function withRowFlags(command: Command): Command {
  return withAgentFlags(
    command.option(
      '--concurrency <n>',
      `rows at once (default: ${DEFAULT_CONCURRENCY})`,
      wholeNumberFrom(1, MAX_CONCURRENCY),
    ),
  );
}

export function withBatchFlags(command: Command): Command {
  return withRowFlags(
    command
      .option('--task <task>', 'one task for all rows, in which {name} stands for a column')
      .option('--start <url|file>', 'where rows without a start begin; it may hold {name} too')
      .option('--out <file>', 'write the results here, as CSV if the name ends in .csv, else as JSON Lines')
      .option('--progress <file>', 'where finished rows are recorded (default: <file>.progress)')
      .option('--retry', 'also run the rows that neither completed nor committed last time')
      .option('--restart', 'forget the recorded progress, and run every row')
      .option('--queue <url>', 'hand the rows to workers through this Redis'),
  );
}

export function withWorkerFlags(command: Command): Command {
  return withRowFlags(
    command.requiredOption('--queue <url>', 'the Redis that batches feed, such as redis://127.0.0.1:6379'),
  );
}
