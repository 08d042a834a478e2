import type { Call } from './call.ts';
import {
  type Answers,
  BYTES_PER_TOKEN,
  DEFAULT_TOKEN_LIMITS,
  type Judge,
  jsonBytes,
  MAX_REQUEST_BYTES,
  type Questions,
  type TokenLimits,
} from './models.ts';

/** The most questions that every System One host accepts in one request. */
export const MAX_QUESTIONS = 64;

/** Room for the model's id and the body's own keys. */
const ENVELOPE_BYTES = 200;

/** The size that one request to a judge may have under these limits. */
export function maxRequestBytes(tokens: TokenLimits = DEFAULT_TOKEN_LIMITS): number {
  return Math.min(MAX_REQUEST_BYTES, tokens.judge * BYTES_PER_TOKEN);
}

/** Packs questions, in order, into requests that fit beside the state. One that cannot fit goes alone. */
export function splitQuestions(
  state: string | object,
  questions: Questions,
  maxBytes = MAX_REQUEST_BYTES,
): Questions[] {
  const left = maxBytes - jsonBytes(state) - ENVELOPE_BYTES;
  // A state that is over the limit by itself would otherwise be sent once for every question.
  const room = left > 0 ? left : maxBytes / 2;
  const parts: Questions[] = [];
  let part: Questions = {};
  let [count, bytes] = [0, 0];
  for (const [id, question] of Object.entries(questions)) {
    const size = jsonBytes({ [id]: question });
    if (count === MAX_QUESTIONS || bytes + size > room) [count, bytes] = [0, 0];
    if (count === 0) {
      part = {};
      parts.push(part);
    }
    part[id] = question;
    count += 1;
    bytes += size;
  }
  return parts;
}

/** Asks any number of questions about one state, as concurrent requests within the size and count limits. */
export async function askInParts<const Q extends Questions>(
  judge: Judge,
  state: string | object,
  questions: Q,
  call?: Call,
  maxBytes = MAX_REQUEST_BYTES,
): Promise<Answers<Q>> {
  const parts = splitQuestions(state, questions, maxBytes);
  const merged = {};
  // Copying descriptors leaves an invalid answer unread, so that it throws only for a caller who needs it.
  for (const answers of await Promise.all(parts.map((part) => judge.ask(state, part, call)))) {
    Object.defineProperties(merged, Object.getOwnPropertyDescriptors(answers));
  }
  return merged as Answers<Q>;
}
