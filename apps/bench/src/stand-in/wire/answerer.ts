import type { ChatRequest } from './chat-request.ts';
import type { JevRequest } from './jev-request.ts';

/** An option's key for a Choice, yes or no for a Noul, a level for a Score. The wire layer adds the probabilities. */
export type Picked = string | boolean | number;

/** What the stand-in says. It gets requests that passed the provider's checks, and knows nothing of HTTP. */
export interface Answerer {
  /** A pick for each question id. Undefined passes the request on to the next answerer. */
  judge?(request: JevRequest): Record<string, Picked> | undefined;
  /** The reply's text, or a value to send as JSON. Undefined passes the request on to the next answerer. */
  chat?(request: ChatRequest): unknown;
}

/** The first answer that any of the answerers gives. */
export function firstAnswer<T>(answerers: readonly Answerer[], ask: (answerer: Answerer) => T | undefined): T {
  for (const answerer of answerers) {
    const answer = ask(answerer);
    if (answer !== undefined) return answer;
  }
  throw new Error('no answerer knows this request');
}
