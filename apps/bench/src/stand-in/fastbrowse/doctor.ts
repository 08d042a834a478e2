import type { Answerer } from '../wire/answerer.ts';

/** Answers the one question that `fastbrowse doctor` puts to each model. */
export const answerDoctor: Answerer = {
  judge: ({ questions }) => ('greets' in questions ? { greets: true } : undefined),
  chat: ({ response_format: format }) =>
    format?.type === 'json_schema' && format.json_schema.name === 'greeting' ? { greets: true } : undefined,
};
