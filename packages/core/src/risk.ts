import { z } from 'zod';
import type { Call } from './call.ts';
import type { Operation } from './operations.ts';

/** Something that may be irreversible. It holds no page prose, which could steer the verdict. */
export type RiskSubject =
  | {
      kind: 'action';
      operation: Operation;
      /** The key pressed, or the option or state chosen. */
      argument?: string;
      control?: { role: string; name: string; href?: string; submits?: boolean };
      /** The form that the control belongs to, with the labels of its fields and buttons. */
      form?: { name: string; method: string | null; path: string | null; fields: string[]; buttons: string[] };
    }
  | { kind: 'dialog'; message: string }
  | { kind: 'request'; method: string; path: string; fields: string[] };

export const riskSchema = z.object({
  /** It buys, pays, sends, posts, deletes, saves or otherwise changes something outside the page. */
  commits: z.boolean(),
  /** The task asks for that to be done. */
  requested: z.boolean(),
});
export type Risk = z.infer<typeof riskSchema>;

export interface RiskCheck {
  /** One verdict for each subject, in order. */
  assess(task: string, subjects: RiskSubject[], call: Call): Risk[] | Promise<Risk[]>;
}
