import {
  type Call,
  DEFAULT_THRESHOLDS,
  isFastbrowseError,
  type Judge,
  type Models,
  maxRequestBytes,
  type Plan,
  type Planner,
  type PlanRequest,
  requirementSchema,
  type Writer,
} from '@fastbrowse/core';
import { z } from 'zod';
import { fitTask } from './fit.ts';

const MAX_REQUIREMENTS = 24;
const PLAN_HOLDS = {
  type: 'noul',
  instructions:
    'Do `requirements` cover all that `task` asks, with the kind "answer" for what is to be found out and "action" for what is to be done?',
  criteria: { true: 'Every part is there, with the right kind', false: 'A part is missing or has the wrong kind' },
} as const;
const INSTRUCTIONS = `Split \`task\` into the fewest requirements that can each be checked on a web page, in the task's order.
The kind is "action" for something to do or a state to reach, and "answer" for something to find out and report.
Keep the task's own names, values and conditions, and add nothing that it does not ask. \`draft\` is a first attempt.
When \`needsStart\` is true, give as \`startUrl\` the https address of a well-known site to begin on, or null if you know none. Otherwise give null.`;
const writtenPlanSchema = z.object({
  requirements: z
    .array(requirementSchema.omit({ id: true }))
    .min(1)
    .max(MAX_REQUIREMENTS),
  startUrl: z.string().nullable(),
});

/** Keeps code's draft unless the judge doubts it. The writer is called only then, or to propose a start address. */
export function judgePlanner({ judge, writer, tokens }: Models): Planner {
  return {
    async plan(request, call): Promise<Plan> {
      const { draft, needsStart } = request;
      // Without a writer a doubt could change nothing, so it is not worth a request.
      if (!writer) return draft;
      const [holds, early] = await Promise.all([
        draftHolds(judge, request, maxRequestBytes(tokens), call),
        needsStart ? writePlan(writer, request, call) : undefined,
      ]);
      if (!holds) return early ?? writePlan(writer, request, call);
      return early?.startUrl ? { ...draft, startUrl: early.startUrl } : draft;
    },
  };
}

async function draftHolds(judge: Judge, { task, draft }: PlanRequest, maxBytes: number, call: Call): Promise<boolean> {
  const share = (maxBytes * 0.4) / draft.requirements.length;
  const requirements = draft.requirements.map((each) => ({ ...each, text: fitTask(each.text, share) }));
  const answers = await judge.ask(
    { task: fitTask(task, maxBytes * 0.4), requirements },
    { plan_holds: PLAN_HOLDS },
    call,
  );
  return answers.plan_holds.noul >= (judge.thresholds ?? DEFAULT_THRESHOLDS).met;
}

async function writePlan(writer: Writer, request: PlanRequest, call: Call): Promise<Plan> {
  try {
    const prompt = { name: 'plan', instructions: INSTRUCTIONS, input: request, schema: writtenPlanSchema };
    const written = await writer.write(prompt, call);
    const proposed = z.url({ protocol: /^https?$/ }).safeParse(written.startUrl).data;
    const startUrl = request.needsStart ? proposed : request.draft.startUrl;
    const requirements = written.requirements.map((each, index) => ({ id: `r${index + 1}`, ...each }));
    return { requirements, ...(startUrl && { startUrl }) };
  } catch (error) {
    if (isFastbrowseError(error, 'malformed_answer')) return request.draft;
    throw error;
  }
}
