// The messages between the workspace's page and its server. Frames travel beside them, as binary messages.
import type { Pending } from '@fastbrowse/core';
import { z } from 'zod';
import type { Entry } from '../report/entries.ts';

const task = z.string().trim().min(1, 'Say what to do or find.');

const jobSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('custom'),
    task,
    address: z.string().trim(),
    commits: z.enum(['ask', 'authorize', 'read_only']),
  }),
  z.object({ kind: z.literal('flights'), task, popover: z.boolean(), slow: z.boolean() }),
  z.object({ kind: z.literal('research'), task }),
  z.object({ kind: z.literal('pc_build'), budget: z.string().trim(), shop: z.string().trim() }),
]);
export type Job = z.infer<typeof jobSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), job: jobSchema }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('answer'), question: z.number(), answer: z.union([z.boolean(), z.string()]) }),
  z.object({ type: z.literal('set_key'), provider: z.string(), key: z.string().trim() }),
  z.object({ type: z.literal('forget_key') }),
]);
export type Command = z.infer<typeof commandSchema>;

/** All that the page learns about keys. */
export interface KeyState {
  providers: { id: string; label: string }[];
  /** The label of the provider whose key was set in the page. */
  setFor: string | null;
  /** The server's environment configures a model. */
  inEnvironment: boolean;
}

export interface Question {
  /** An answer names its question, so that a late click cannot confirm the next one. */
  id: number;
  pending: Pending;
}

export type PresetTasks = Record<'flights' | 'research', string>;

export type Notice =
  | { type: 'presets'; tasks: PresetTasks }
  | { type: 'keys'; keys: KeyState }
  | { type: 'started'; task: string; address: string | null }
  | { type: 'entry'; entry: Entry }
  | { type: 'question'; question: Question | null }
  /** The session has closed. */
  | { type: 'ended' }
  | { type: 'problem'; message: string };
