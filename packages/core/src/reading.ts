import { z } from 'zod';
import type { Call } from './call.ts';
import type { View } from './decision.ts';
import type { Requirement } from './plan.ts';

const common = {
  requirementId: z.string(),
  confidence: z.number().min(0).max(1),
  /** `jev_choice`, `llm`, `local` or a custom reader's name. */
  reader: z.string(),
};

/** A reader's pointer into the page. Code copies the quote, so a reader never retypes page text. */
export const factFindingSchema = z.object({
  kind: z.literal('fact'),
  blockIds: z.array(z.string()).min(1),
  /** The short answer: a verbatim part of the first block, or the address of one of its links. Without it the whole block is the answer. */
  span: z.string().optional(),
  /** What the span describes: a verbatim part of one of the blocks or of a heading above. The answer opens with it. */
  topic: z.string().optional(),
  /** A writer's own wording of what the blocks say. */
  statement: z.string().optional(),
  /** The earlier notes that the statement also rests on. */
  noteIds: z.array(z.string()).optional(),
  /** It answers only a part, so the requirement stays open. */
  partial: z.boolean().optional(),
  /** For a field that is a boolean or has fixed options: the one that the block supports. */
  option: z.union([z.string(), z.boolean()]).optional(),
  ...common,
});
export type FactFinding = z.infer<typeof factFindingSchema>;

/** What to work out from a list's records. A `field` is a key from `fieldsOf` in `@fastbrowse/read`. */
export const listQuerySchema = z.object({
  operation: z.enum([
    'count',
    'total',
    'share',
    'average',
    'median',
    'difference',
    'range',
    'min',
    'max',
    'list',
    'last',
  ]),
  /** The field that is added up or compared. */
  measure: z.string().optional(),
  /** Records with the same value of this field count as one, as a customer's orders do in "which customer spent the most". */
  per: z.string().optional(),
  /** How many records are wanted, as in "top 3". */
  limit: z.number().int().positive().optional(),
  /** How many to pass over first: one for "second cheapest". */
  skip: z.number().int().positive().optional(),
  /** Comparisons, which code applies. A value is written with its unit, as in `$500` or `2 kg`. */
  conditions: z.array(z.object({ field: z.string(), is: z.enum(['<', '<=', '>', '>=', '=']), value: z.string() })),
  /** The wording that is left for a reader to judge on each record. Empty when every record counts. */
  filter: z.string(),
  /** The records that a comparison names. Each must be found. */
  among: z.array(z.string()).optional(),
  /** The fields to report. For a schema, by each column's path. */
  columns: z.record(z.string(), z.string()),
});
export type ListQuery = z.infer<typeof listQuerySchema>;

/** A reader's yes or no for each record of one list on one page. Code does the arithmetic. */
export const listFindingSchema = z.object({
  kind: z.literal('list'),
  /** The `list` of the records' blocks. */
  list: z.string(),
  query: listQuerySchema,
  /** The blocks that pass the query's filter, and the ones that the reader could not decide. */
  blockIds: z.array(z.string()),
  unsureIds: z.array(z.string()).optional(),
  /** For columns that no field holds: each record's value, by block and then by column. */
  cells: z.record(z.string(), z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string())]))).optional(),
  ...common,
});
export type ListFinding = z.infer<typeof listFindingSchema>;

export const findingSchema = z.discriminatedUnion('kind', [factFindingSchema, listFindingSchema]);
export type Finding = z.infer<typeof findingSchema>;

/** One value of the caller's schema. */
export interface SchemaField {
  /** A JSON Pointer, from the root or, for a column, from its record. */
  path: string;
  /** The path in words, such as `seller name`. */
  name: string;
  description?: string;
  type: 'string' | 'number' | 'integer' | 'boolean';
  format?: string;
  options?: string[];
  required: boolean;
  /** A record holds several, such as its tags. */
  many?: boolean;
}

/** A requirement, or a part of one that is read by itself, such as one value of a schema. */
export interface Ask extends Requirement {
  field?: SchemaField;
  /** Set for an array of the schema: what each record must give. */
  columns?: SchemaField[];
  /** Set from a list's second page on: only the records remain to be judged. */
  continues?: Pick<ListFinding, 'list' | 'query'>;
}

export interface ReadRequest {
  view: View;
  /** What to read this page for. */
  requirements: Ask[];
  /** A quick read found nothing, yet the decider expects the answer here. */
  thorough?: boolean;
}

/** Finds evidence on a page. No findings means that the page has none. */
export interface Reader {
  read(request: ReadRequest, call: Call): Finding[] | Promise<Finding[]>;
}

/** A model that says how well each passage answers a question, as a logit. The embedded reader can use one. */
export interface Reranker {
  score(question: string, passages: string[], call: Call): Promise<number[]>;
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
