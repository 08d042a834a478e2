import { z } from 'zod';
import type { Usage } from './call.ts';
import { factSchema } from './reading.ts';
import { reasonCodeSchema, statusSchema } from './reasons.ts';

export const citationSchema = z.object({
  /** The number that the answer's link shows. */
  id: z.number().int().positive(),
  text: z.string(),
  requirementId: z.string(),
  url: z.string(),
  quote: z.string(),
  /** The address with a text fragment that highlights the quote. */
  deepLink: z.string(),
  /** The JSON Pointers of the values in `data` that it supports. */
  paths: z.array(z.string()).optional(),
});
export type Citation = z.infer<typeof citationSchema>;

export const stepSchema = z.object({
  operation: z.string(),
  /** The control's role and name. */
  target: z.string().nullable(),
  argument: z.string().nullable(),
  decidedBy: z.string(),
  confidence: z.number().nullable(),
  outcome: z.enum(['done', 'rejected', 'unknown']),
  note: z.string(),
  facts: z.array(factSchema),
  url: z.string(),
  /** Milliseconds from the start of the run. */
  atMs: z.number(),
});
export type Step = z.infer<typeof stepSchema>;

/** A preview of something irreversible: the control, and what it would send. */
export const previewSchema = z.object({
  operation: z.string(),
  target: z.string().nullable(),
  url: z.string(),
  fields: z.array(z.object({ name: z.string(), value: z.string() })),
  request: z.object({ method: z.string(), url: z.string() }).optional(),
});
export type Preview = z.infer<typeof previewSchema>;

/** What a paused run is waiting for. */
export const pendingSchema = z.discriminatedUnion('kind', [
  previewSchema.extend({ kind: z.literal('confirmation'), reason: z.string() }),
  z.object({ kind: z.literal('input'), reason: z.string(), url: z.string(), field: z.string(), secret: z.boolean() }),
  z.object({ kind: z.enum(['login', 'bot_check']), reason: z.string(), url: z.string() }),
]);
export type Pending = z.infer<typeof pendingSchema>;

export const commitSchema = previewSchema.extend({ outcome: z.enum(['done', 'rejected', 'unknown']) });
export type Commit = z.infer<typeof commitSchema>;

export const runUsageSchema = z.object({
  modelCalls: z.number(),
  bytesSent: z.number(),
  /** Null when any request left the figure unreported. */
  inputTokens: z.number().nullable(),
  outputTokens: z.number().nullable(),
  dollars: z.number().nullable(),
  /** Part of `dollars` comes from list prices. */
  estimated: z.boolean(),
});
export type RunUsage = z.infer<typeof runUsageSchema>;

export function totalUsage(used: readonly Usage[]): RunUsage {
  const total = (figure: 'bytesSent' | 'inputTokens' | 'outputTokens' | 'dollars'): number | null =>
    used.reduce<number | null>((sum, { [figure]: one }) => (sum === null || one === null ? null : sum + one), 0);
  return {
    modelCalls: used.length,
    bytesSent: total('bytesSent') ?? 0,
    inputTokens: total('inputTokens'),
    outputTokens: total('outputTokens'),
    dollars: total('dollars'),
    estimated: used.some(({ estimated }) => estimated),
  };
}

export const resultSchema = z.object({
  status: statusSchema,
  /** What happened and what to do next. Null when the run is complete. */
  reason: z.string().nullable(),
  reasonCode: reasonCodeSchema.nullable(),
  /** Markdown, in which only the numbered citations are links. */
  answer: z.string().nullable(),
  data: z.unknown(),
  finalUrl: z.string().nullable(),
  decider: z.string(),
  pending: pendingSchema.nullable(),
  commits: z.array(commitSchema),
  /** The writes that a read-only run kept from leaving the browser. */
  heldWrites: z.array(previewSchema),
  downloads: z.array(
    z.object({
      url: z.string(),
      name: z.string(),
      state: z.enum(['in_progress', 'complete', 'failed']),
      path: z.string().nullable(),
      bytes: z.number(),
    }),
  ),
  citations: z.array(citationSchema),
  steps: z.array(stepSchema),
  usage: runUsageSchema,
  /** Milliseconds. Phases that overlap each count in full, so they need not add up to `totalMs`. */
  timings: z.object({
    totalMs: z.number(),
    startMs: z.number(),
    observeMs: z.number(),
    decideMs: z.number(),
    actMs: z.number(),
    settleMs: z.number(),
    readMs: z.number(),
    verifyMs: z.number(),
  }),
});
export type RunResult<Data = unknown> = Omit<z.infer<typeof resultSchema>, 'data'> & { data: Data | null };
