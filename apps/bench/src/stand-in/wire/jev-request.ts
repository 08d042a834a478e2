import { z } from 'zod';
import { Refusal, usageError } from './refusal.ts';
import type { Route } from './routes.ts';
import { countTokens } from './tokens.ts';

const MAX_OPTIONS = 255;
const MAX_LEVELS = 10;
const FIXED_TOKENS = 261;
const CONTEXT = { all: 65_536, one: 32_768 };
const LONG_CONTEXT = { all: 262_144, one: 262_144 };

const content = z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())]);
const instructions = content.nullish();

const questionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('choice'), instructions, criteria: z.record(z.string(), content.nullable()) }),
  z.object({
    type: z.literal('noul'),
    instructions,
    criteria: z.object({ true: content.nullish(), false: content.nullish() }).nullish(),
  }),
  z.object({ type: z.literal('score'), instructions, criteria: z.array(content).min(2) }),
]);
export type JevQuestion = z.infer<typeof questionSchema>;

const requestSchema = z.object({
  model: z.string(),
  state: content,
  questions: z.record(z.string(), questionSchema).refine((all) => Object.keys(all).length > 0, 'Ask a question'),
});
export type JevRequest = z.infer<typeof requestSchema>;

/** Applies the route's schema and TypeSafe's limits, taking the strictest where sources disagree. */
export function parseJevRequest(body: unknown, route: Route): JevRequest {
  const { data: request, error } = requestSchema.safeParse(body);
  if (error) throw schemaRefusal(error, route);
  if (!Object.hasOwn(route.models, request.model)) {
    const message = `Unknown model: ${request.model}`;
    throw route.name === 'typesafe' ? usageError(message) : new Refusal(400, message);
  }
  for (const [id, question] of Object.entries(request.questions)) {
    checkQuestion(id, question);
    if (route.name === 'openrouter') checkOpenRouterQuestion(id, question);
  }
  return request;
}

function schemaRefusal(error: z.ZodError, route: Route): Refusal {
  if (route.name === 'openrouter') return new Refusal(400, z.prettifyError(error));
  if (error.issues.some(({ path }) => path.length === 3 && path[2] === 'type')) return usageError('Bad question type.');
  const detail = error.issues.map(({ path, message, code }) => ({ loc: ['body', ...path], msg: message, type: code }));
  return new Refusal(422, z.prettifyError(error), detail);
}

function checkQuestion(id: string, question: JevQuestion): void {
  const refuse = (reason: string): never => {
    throw new Refusal(400, `${id}: ${reason}`, `${id}: ${reason}`);
  };
  const size = Object.values(question.criteria ?? {}).length;
  if (question.type === 'choice' && (size < 2 || size > MAX_OPTIONS))
    refuse(`a choice has 2 to ${MAX_OPTIONS} options`);
  if (question.type === 'score' && size > MAX_LEVELS) refuse(`a score has at most ${MAX_LEVELS} levels`);
  if (question.type === 'noul' && !question.instructions && !question.criteria?.true && !question.criteria?.false) {
    refuse('a noul needs instructions or one described side');
  }
}

function checkOpenRouterQuestion(id: string, question: JevQuestion): void {
  if (!question.instructions) throw new Refusal(400, `${id}: instructions are required`);
  if (question.type === 'noul' && question.criteria && !(question.criteria.true && question.criteria.false)) {
    throw new Refusal(400, `${id}: criteria need both sides`);
  }
}

/** The tokens that a request is billed for. Refuses one that does not fit the context. */
export function admitTokens({ state, questions }: JevRequest, longContext: boolean): number {
  const limits = longContext ? LONG_CONTEXT : CONTEXT;
  const shared = FIXED_TOKENS + countTokens(state);
  const each = Object.values(questions).map(countTokens);
  const total = each.reduce((sum, tokens) => sum + tokens, shared);
  if (total > limits.all || each.some((tokens) => shared + tokens > limits.one)) {
    throw new Refusal(400, 'max_tokens_exceeded', { error_type: 'max_tokens_exceeded' });
  }
  return total;
}
