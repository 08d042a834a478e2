import type { SandboxTask } from '@fastbrowse/sandbox';
import { z } from 'zod';
import { withEndStates } from '../truth/progress.ts';
import type { Answerer, Picked } from '../wire/answerer.ts';
import { inputOf, promptOf } from '../wire/chat-request.ts';
import { PROMPTS } from './prompts.ts';
import { answerQuestion } from './questions.ts';
import { type Asked, type Lie, type Situation, sceneOf, stateSchema } from './scene.ts';

type KnownTask = Pick<SandboxTask, 'text' | 'start' | 'truth'>;

const judgedSchema = z.object({
  state: z.unknown(),
  questions: z.record(
    z.string(),
    z.object({ instructions: z.string(), criteria: z.record(z.string(), z.string().nullable()).default({}) }),
  ),
});

/**
 * Answers fastbrowse's questions and prompts about the given tasks from their ground truth. It sees only what a request
 * holds: a control, value or passage that was not offered cannot be picked, and it then takes the escape.
 */
export function answerFromTruth(tasks: readonly KnownTask[], { lie }: { lie?: Lie } = {}): Answerer {
  function situationOf(given: unknown, questions: Asked[] = []): Situation | undefined {
    const named = tasks.filter(({ text }) => text === (given as { task?: unknown } | null)?.task);
    if (named.length === 0) return undefined;
    const state = stateSchema.parse(given);
    // Tasks with one wording differ in the copy of the site that they run on.
    const { truth } =
      named.find(({ start }) => state.page.url.startsWith(new URL('.', start).href)) ?? (named[0] as KnownTask);
    return { truth: withEndStates(truth), state, scene: sceneOf(state, questions), lie };
  }

  function judge(request: unknown): Record<string, Picked> | undefined {
    const { state, questions = {} } = judgedSchema.safeParse(request).data ?? {};
    const all = Object.entries(questions).map(([id, { instructions, criteria }]): Asked => {
      const options = Object.entries(criteria).map(([key, text]) => [key, text ?? '']);
      return { id, instructions, options: Object.fromEntries(options) };
    });
    const situation = situationOf(state, all);
    return situation && Object.fromEntries(all.map((asked) => [asked.id, answerQuestion(asked, situation)]));
  }

  return {
    judge,
    chat(request): unknown {
      const name = promptOf(request);
      if (name !== 'judge' && !Object.hasOwn(PROMPTS, name)) return undefined;
      const input = inputOf(request);
      if (name === 'judge') return inWords(judge(input));
      const situation = situationOf(input);
      return situation && PROMPTS[name]?.(situation);
    },
  };
}

/** Picks in the form that a chat model gives them when it serves as the judge. */
function inWords(picks: Record<string, Picked> | undefined): object | undefined {
  const word = (pick: Picked): string => (typeof pick === 'boolean' ? (pick ? 'yes' : 'no') : String(pick));
  const answers = Object.entries(picks ?? {}).map(([id, pick]) => [id, { answer: word(pick), probability: 0.95 }]);
  return picks && Object.fromEntries(answers);
}
