import { z } from 'zod';
import type { Call } from './call.ts';

export const requirementSchema = z.object({
  /** `r1`, `r2` and so on, in the task's order. */
  id: z.string(),
  /** `action`: something to do or a state to reach. `answer`: something to find out and report. */
  kind: z.enum(['action', 'answer']),
  text: z.string(),
});
export type Requirement = z.infer<typeof requirementSchema>;

export const planSchema = z.object({
  requirements: z.array(requirementSchema).min(1),
  startUrl: z.string().optional(),
});
export type Plan = z.infer<typeof planSchema>;

export interface PlanRequest {
  task: string;
  /** The split that code made. A planner returns it unchanged unless it has reason to doubt it. */
  draft: Plan;
  /** The caller gave no start address and the task names none. */
  needsStart: boolean;
  /** The caller wants structured data, which needs an `answer` requirement whatever the wording. */
  hasSchema?: boolean;
}

export interface Planner {
  plan(request: PlanRequest, call: Call): Plan | Promise<Plan>;
}

/** A whole candidate for what to type or set, cut by code. */
export interface Value {
  text: string;
  source: 'task' | 'input' | 'note';
  kind: 'quoted' | 'date' | 'time' | 'number' | 'email' | 'phone' | 'url' | 'phrase';
  /** The name of the input that it came from. */
  name?: string;
  /** A date as `YYYY-MM-DD`, a time as `HH:MM`, or a number in digits. */
  normalized?: string;
}
