import {
  askInParts,
  type Call,
  DEFAULT_THRESHOLDS,
  isFastbrowseError,
  type Models,
  maxRequestBytes,
  type NoulAnswer,
  type NoulQuestion,
  type Plan,
  type Planner,
  type PlanRequest,
  type Requirement,
  requirementSchema,
  type Writer,
} from '@fastbrowse/core';
import { z } from 'zod';
import { fitTask, quote } from './fit.ts';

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
export function judgePlanner(models: Models): Planner {
  const { writer } = models;
  return {
    async plan(request, call): Promise<Plan> {
      if (!writer) return keepingAnswer(request, await correctKinds(models, request, call));
      const [holds, early] = await Promise.all([
        draftHolds(models, request, call),
        request.needsStart ? writePlan(writer, request, call) : undefined,
      ]);
      if (!holds) return keepingAnswer(request, early ?? (await writePlan(writer, request, call)));
      return early?.startUrl ? { ...request.draft, startUrl: early.startUrl } : request.draft;
    },
  };
}

/** A plan may lose its last `answer` requirement only when the caller wants no data and put no question. */
function keepingAnswer({ draft, hasSchema }: PlanRequest, plan: Plan): Plan {
  const asks = ({ requirements }: Plan): boolean => requirements.some(({ kind }) => kind === 'answer');
  const questioned = draft.requirements.some(({ kind, text }) => kind === 'answer' && text.endsWith('?'));
  return (hasSchema === false && !questioned) || asks(plan) || !asks(draft)
    ? plan
    : { ...plan, requirements: draft.requirements };
}

function stateOf({ task, draft }: PlanRequest, maxBytes: number): object {
  const share = (maxBytes * 0.35) / draft.requirements.length;
  const requirements = draft.requirements.map((each) => ({ ...each, text: fitTask(each.text, share) }));
  return { task: fitTask(task, maxBytes * 0.35), requirements };
}

async function draftHolds({ judge, tokens }: Models, request: PlanRequest, call: Call): Promise<boolean> {
  const answers = await judge.ask(stateOf(request, maxRequestBytes(tokens)), { plan_holds: PLAN_HOLDS }, call);
  return answers.plan_holds.noul >= (judge.thresholds ?? DEFAULT_THRESHOLDS).met;
}

/** A judge cannot reword the draft, but it can tell a question from an order. Only a sure answer overrules code. */
async function correctKinds({ judge, tokens }: Models, request: PlanRequest, call: Call): Promise<Plan> {
  const { draft } = request;
  const maxBytes = maxRequestBytes(tokens);
  const questions = Object.fromEntries(draft.requirements.map(({ id, text }) => [`asks_${id}`, asksQuestion(text)]));
  const answers = await askInParts(judge, stateOf(request, maxBytes), questions, call, maxBytes);
  const { unmet } = judge.thresholds ?? DEFAULT_THRESHOLDS;
  const requirements = draft.requirements.map((requirement): Requirement => {
    const asks = (answers[`asks_${requirement.id}`] as NoulAnswer).noul;
    if (asks >= 1 - unmet) return { ...requirement, kind: 'answer' };
    return asks <= unmet ? { ...requirement, kind: 'action' } : requirement;
  });
  return { ...draft, requirements };
}

function asksQuestion(text: string): NoulQuestion {
  return {
    type: 'noul',
    instructions: `Does this part of \`task\` ask for information to be found and reported? ${quote(text, 400)}`,
    criteria: { true: 'The user expects an answer', false: 'The user only wants something done or shown' },
  };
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
