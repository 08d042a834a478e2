import { z } from 'zod';
import type { Call } from './call.ts';
import type { View } from './decision.ts';
import type { Requirement } from './plan.ts';

/** A reader's pointer into the page. Code copies the quote, so a reader never retypes page text. */
export const findingSchema = z.object({
  kind: z.literal('fact'),
  requirementId: z.string(),
  blockIds: z.array(z.string()).min(1),
  /** The short answer: a verbatim part of the first block. Without it the whole block is the answer. */
  span: z.string().optional(),
  /** A writer's own wording of what the blocks say. */
  statement: z.string().optional(),
  confidence: z.number().min(0).max(1),
  /** `jev_choice`, `llm`, `local` or a custom reader's name. */
  reader: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;

export interface ReadRequest {
  view: View;
  /** The requirements to read this page for. */
  requirements: Requirement[];
}

/** Finds evidence on a page. No findings means that the page has none. */
export interface Reader {
  read(request: ReadRequest, call: Call): Finding[] | Promise<Finding[]>;
}

/** A note: something read on a page, or derived from other notes. */
export const factSchema = z.object({
  id: z.string(),
  requirementId: z.string(),
  /** The fact in short, as it would stand in an answer. */
  text: z.string(),
  url: z.string(),
  /** Verbatim page text. Null for a derived fact. */
  quote: z.string().nullable(),
  deepLink: z.string().nullable(),
  reader: z.string(),
  confidence: z.number(),
  /** The ids of the facts that a count, total or winner was computed from. */
  derivedFrom: z.array(z.string()).optional(),
  /** It belongs to a list that has not been read to its end. */
  partial: z.boolean().optional(),
});
export type Fact = z.infer<typeof factSchema>;
