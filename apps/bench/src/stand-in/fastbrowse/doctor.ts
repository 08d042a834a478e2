import type { Answerer } from '../wire/answerer.ts';
import { promptOf } from '../wire/chat-request.ts';

/** Answers the one question that `fastbrowse doctor` puts to each model. */
export const answerDoctor: Answerer = {
  judge: ({ questions }) => ('greets' in questions ? { greets: true } : undefined),
  chat: (request) => (promptOf(request) === 'greeting' ? { greets: true } : undefined),
};
