import type { RunOptions } from '@fastbrowse/agent';
import { z } from 'zod';

export const QUEUE_NAME = 'fastbrowse';
export const JOB_VERSION = 1;
/** How long Redis keeps a result that nobody has collected, and the mark of a row that may have committed. */
export const KEEP_SECONDS = 30 * 24 * 3_600;

const limit = z.number().nonnegative().optional();

/** All that a job can say. Any other field is dropped unread. */
export const jobSchema = z.object({
  version: z.literal(JOB_VERSION, { error: 'the batch and this worker are different versions of fastbrowse' }),
  row: z.number(),
  task: z.string(),
  start: z.string().optional(),
  inputs: z.record(z.string(), z.string()),
  family: z.string().optional(),
  schema: z.record(z.string(), z.unknown()).optional(),
  readOnly: z.boolean().optional(),
  allowOrigins: z.array(z.string()).optional(),
  limits: z.object({ maxSteps: limit, maxSeconds: limit, maxModelCalls: limit, maxDollars: limit }).optional(),
});
export type RowJob = z.infer<typeof jobSchema>;

/** What a batch asks of all its rows. None of it can widen what a worker allows. */
export function termsOf({ schema, readOnly, allowOrigins, limits }: RunOptions): Partial<RowJob> {
  return { schema: schema as RowJob['schema'], readOnly, allowOrigins, limits };
}
