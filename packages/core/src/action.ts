import { z } from 'zod';
import type { Call } from './call.ts';
import type { Page } from './page.ts';
import type { Element } from './snapshot.ts';

export const MAX_TYPED_CHARS = 20_000;

const target = z.number().int().positive();
const text = z.string().max(MAX_TYPED_CHARS);

/** An action as a decider names it: controls by their number in the table, secrets and files by name. */
export const choiceSchema = z.discriminatedUnion('operation', [
  z.object({ operation: z.enum(['click', 'double_click', 'right_click', 'hover', 'download']), target }),
  /** Replaces the field's content with `text`, or with the value of `secret`. */
  z.object({ operation: z.literal('type'), target, text: text.optional(), secret: z.string().optional() }),
  /** A key or chord by its DOM name, such as `Enter` or `Control+s`. */
  z.object({ operation: z.literal('press'), target: target.optional(), key: z.string().min(1).max(40) }),
  /** The labels of all the options that end up chosen. */
  z.object({ operation: z.literal('select'), target, options: z.array(z.string()) }),
  z.object({ operation: z.literal('toggle'), target, checked: z.boolean() }),
  /** A number for a slider, ISO 8601 for a date or time, `#rrggbb` for a colour. */
  z.object({ operation: z.literal('set_value'), target, value: text }),
  z.object({ operation: z.literal('drag'), target, onto: target }),
  z.object({ operation: z.enum(['scroll_down', 'scroll_up']), target: target.optional() }),
  z.object({ operation: z.literal('upload'), target, files: z.array(z.string()).min(1) }),
  z.object({ operation: z.enum(['switch_tab', 'close_tab']), tab: z.string() }),
  /** `text` answers a prompt. */
  z.object({ operation: z.literal('accept_dialog'), text: text.optional() }),
  z.object({ operation: z.enum(['dismiss_dialog', 'back', 'wait']) }),
  z.object({ operation: z.literal('open'), url: z.string() }),
]);
export type Choice = z.infer<typeof choiceSchema>;

/** An action as an executor receives it: controls as observed, text and paths resolved. */
export type Action =
  | { operation: 'click' | 'double_click' | 'right_click' | 'hover' | 'download'; target: Element }
  /** `secret` is the name of the secret that `text` holds; such text must not appear in a note or an error. */
  | { operation: 'type'; target: Element; text: string; secret?: string }
  | { operation: 'press'; target?: Element; key: string }
  | { operation: 'select'; target: Element; options: string[] }
  | { operation: 'toggle'; target: Element; checked: boolean }
  | { operation: 'set_value'; target: Element; value: string }
  | { operation: 'drag'; target: Element; onto: Element }
  | { operation: 'scroll_down' | 'scroll_up'; target?: Element }
  | { operation: 'upload'; target: Element; files: string[] }
  | { operation: 'switch_tab' | 'close_tab'; tab: string }
  | { operation: 'accept_dialog'; text?: string }
  | { operation: 'dismiss_dialog' | 'back' | 'wait' }
  | { operation: 'open'; url: string };

export function targetOf(action: Action): Element | undefined {
  return 'target' in action ? action.target : undefined;
}

export const executionSchema = z.object({
  /** `rejected`: the wanted input did not take effect. `unknown`: it may have, so it is never retried. */
  outcome: z.enum(['done', 'rejected', 'unknown']),
  /** Why it was rejected, or what was seen to happen. It goes into the history. */
  note: z.string().optional(),
  /** The target changed after it was chosen, which is no fault of the choice. */
  stale: z.boolean().optional(),
});
export type Execution = z.infer<typeof executionSchema>;

/** Sends the input for one action. The loop logs the result first, and then waits for what the action started. */
export interface Executor {
  execute(action: Action, page: Page, call: Call): Execution | Promise<Execution>;
}
