import type { RunResult } from '@fastbrowse/agent';

/** The parts of a result that the graders read. */
export const completeWith = (answer: string, quote = answer) =>
  ({ status: 'complete', answer, citations: [{ quote }], steps: [] }) as unknown as RunResult;
