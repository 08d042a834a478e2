import { z } from 'zod';
import { choiceSchema, type Execution } from './action.ts';
import type { Offered } from './action-space.ts';
import type { Call } from './call.ts';
import type { Operation } from './operations.ts';
import type { Requirement, Value } from './plan.ts';
import type { Fact } from './reading.ts';
import type { Control, PageView } from './snapshot.ts';

/** What an action was seen to cause. */
export interface Effect {
  /** The page's meaning changed, a download arrived or the server took a write. */
  changed: boolean;
  /** Nothing at all came of it: the page made no request and changed no node, even one that means nothing. */
  ignored?: boolean;
  /** The address afterwards. */
  url: string;
  /** A new document or address replaced the old one. */
  navigated: boolean;
  /** The first few pieces of text that came and went. */
  appeared: string[];
  disappeared: string[];
  /** The keys of the controls that it revealed, such as suggestions or the items of a menu. */
  revealed: string[];
  /** The action's control is no longer on the page. */
  targetGone: boolean;
  /** The HTTP statuses of the writes that it sent. */
  writeStatuses: number[];
  /** The names of the files that it downloaded completely. */
  downloads: string[];
}

/** One earlier step. A `done` or `blocked` here is one that the loop turned down, with the reason in `note`. */
export interface HistoryEntry {
  operation: Operation | 'read' | 'done' | 'blocked';
  /** The control as it was when chosen. Its `id` belongs to that snapshot: match on `key`. */
  target?: Control;
  /** The text, options, state, key, files or address. A secret appears as its placeholder. */
  argument?: string;
  outcome: Execution['outcome'];
  /** The reason for a rejection, or the effect in words. */
  note: string;
  /** The address where it was done. */
  url: string;
  effect?: Effect;
  commit?: boolean;
  /** The `label` that the decider gave this step's decision. */
  label?: string;
}

/** All that a decider knows: plain JSON, with secrets redacted. */
export interface View {
  task: string;
  /** `YYYY-MM-DD`. */
  today: string;
  requirements: Requirement[];
  /** The ids of the `answer` requirements that the notes do not yet settle. */
  unanswered: string[];
  values: Value[];
  /** Names of the caller's secrets and files, and the addresses that `open` accepts. */
  secrets: string[];
  files: string[];
  addresses: string[];
  offered: Offered;
  page: PageView;
  notes: Fact[];
  /** Oldest first. */
  history: HistoryEntry[];
  /** Set during recovery: what has gone wrong. */
  trouble?: string;
}

/** One question that a model answered on the way to a decision, for the inspector. */
export const headSchema = z.object({
  question: z.string(),
  probabilities: z.record(z.string(), z.number()),
  /** False for a speculative head that the decision did not consume. */
  used: z.boolean(),
});
export type Head = z.infer<typeof headSchema>;

const common = {
  confidence: z.number().min(0).max(1).optional(),
  /** Overrides the decider's name in the step, as when code settled a single candidate. */
  decidedBy: z.string().optional(),
  /** Comes back in the history, so that a decider can stay stateless. */
  label: z.string().optional(),
  heads: z.array(headSchema).optional(),
};

export const decisionSchema = z.discriminatedUnion('kind', [
  /** Several actions must belong to one form. They run in order until one fails or the form changes shape. */
  z.object({ kind: z.literal('act'), actions: z.array(choiceSchema).min(1).max(100), ...common }),
  z.object({ kind: z.literal('read'), ...common }),
  z.object({ kind: z.literal('done'), ...common }),
  z.object({
    kind: z.literal('blocked'),
    cause: z
      .enum([
        'no_way_forward',
        'unsure',
        'answer_not_found',
        'login_required',
        'bot_check',
        'value_missing',
        'file_missing',
      ])
      .optional(),
    /** What was found. The loop adds what to do about it. */
    reason: z.string().optional(),
    /** For `value_missing`: the name of the field. */
    field: z.string().optional(),
    ...common,
  }),
]);
export type Decision = z.infer<typeof decisionSchema>;

export interface Decider {
  readonly name?: string;
  decide(view: View, call: Call): Decision | Promise<Decision>;
}

/** How a secret appears wherever its value would. */
export function secretPlaceholder(name: string): string {
  return `[secret:${name}]`;
}
