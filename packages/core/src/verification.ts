import { z } from 'zod';
import type { Call } from './call.ts';
import type { View } from './decision.ts';

export const verdictSchema = z.object({
  /** The id of the requirement or claim. */
  id: z.string(),
  verdict: z.enum(['holds', 'fails', 'unsure']),
  reason: z.string().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** One statement of an answer, with the page text that it rests on. */
export interface Claim {
  id: string;
  /** The text of the requirement that it answers. */
  question: string;
  text: string;
  quotes: string[];
  /** Where the quotes stand: the page's title and the headings above them. */
  context?: string;
  /** Code computed the text from records, of which the quotes are a sample. */
  derived?: boolean;
}

export interface Verifier {
  /** One verdict for each `action` requirement of the view, judged on the page as it is after the last action. */
  checkCompletion(view: View, call: Call): Verdict[] | Promise<Verdict[]>;
  /** One verdict for each claim: do its quotes support it as the answer to its question? */
  checkClaims(task: string, claims: Claim[], call: Call): Verdict[] | Promise<Verdict[]>;
}
