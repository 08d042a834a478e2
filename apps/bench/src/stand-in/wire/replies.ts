import { messageOf } from '@fastbrowse/core';
import { type Answerer, firstAnswer } from './answerer.ts';
import { CHAT_MODELS, parseChatRequest } from './chat-request.ts';
import { jevAnswer, type Slip } from './jev-answer.ts';
import { admitTokens, parseJevRequest } from './jev-request.ts';
import type { Workload } from './latency.ts';
import type { Random } from './random.ts';
import type { Route } from './routes.ts';
import { countTokens } from './tokens.ts';

const JEV_DOLLARS_PER_TOKEN = 0.042 / 1e6;

/** All that a reply depends on, besides the request's body. */
export interface Occasion {
  id: string;
  route: Route;
  answerers: readonly Answerer[];
  random: Random;
  longContext: boolean;
  malformed: boolean;
  slipFor(questionId: string): Slip | undefined;
}

export interface Reply extends Workload {
  body: object;
}

export function jevReply(body: unknown, occasion: Occasion): Reply {
  const { route, random } = occasion;
  const request = parseJevRequest(body, route);
  const inputTokens = admitTokens(request, occasion.longContext);
  const picks = firstAnswer(occasion.answerers, (answerer) => answerer.judge?.(request));
  const answers = Object.entries(request.questions).map(([id, question]) => {
    if (occasion.malformed) return [id, { type: question.type, choice: 'never offered', noul: 1.5, score: -1 }];
    try {
      return [id, jevAnswer(question, picks[id], random, occasion.slipFor(id))];
    } catch (error) {
      throw new Error(`${id}: ${messageOf(error)}`);
    }
  });
  const outputTokens = countTokens(answers);
  const reply = {
    model: route.models[request.model],
    answers: Object.fromEntries(answers),
    usage: { input_tokens: inputTokens, output_tokens: outputTokens },
  };
  const dollars = inputTokens * JEV_DOLLARS_PER_TOKEN;
  return { api: 'jev', inputTokens, outputTokens, body: route.decorate(reply, dollars, occasion.id) };
}

export function chatReply(body: unknown, { id, answerers, malformed }: Occasion): Reply {
  const request = parseChatRequest(body);
  const answer = firstAnswer(answerers, (answerer) => answerer.chat?.(request));
  const whole = typeof answer === 'string' ? answer : JSON.stringify(answer);
  const fitting = Math.min(1, (request.max_tokens ?? Number.POSITIVE_INFINITY) / countTokens(whole));
  // Cut-off JSON has been seen to arrive with an ordinary stop reason.
  const content = whole.slice(0, whole.length * (malformed ? 0.5 : fitting)).toWellFormed();
  const inputTokens = countTokens([request.messages, request.response_format]);
  const outputTokens = countTokens(content);
  const { input = 0, output = 0 } = CHAT_MODELS[request.model] ?? {};
  const reply = {
    id,
    object: 'chat.completion',
    created: Math.floor(Date.now() / 1000),
    model: request.model,
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: fitting < 1 ? 'length' : 'stop' }],
    usage: {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
      cost: (inputTokens * input + outputTokens * output) / 1e6,
    },
  };
  return { api: 'chat', inputTokens, outputTokens, body: reply };
}
