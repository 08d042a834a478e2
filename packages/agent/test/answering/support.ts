import type { RunOptions } from '@fastbrowse/agent';
import type { Question, RunResult } from '@fastbrowse/core';
import { type ScriptedAnswer, scriptedJudge } from '@fastbrowse/decide';
import { useAgent } from '../harness.ts';

/** Like `useAgent`, but with the run's own verifier. */
export function useAnswering() {
  const agent = useAgent();
  return { ...agent, run: (task: string, options: RunOptions) => agent.run(task, { verifier: undefined, ...options }) };
}

/** The answer without its links. */
export function plain({ answer }: RunResult) {
  return answer?.replace(/ \[\d+\]\(\S+\)| …/g, '');
}

interface Reads {
  /** Text of the passage to pick. */
  passage: string;
  /** The span to pick. Without it the judge says that the answer must be composed. */
  span?: string;
  /** The probability that it gives each claim. */
  claim?: number;
}

/** A judge that reads as told, and believes every completion. */
export function readingJudge({ passage, span, claim = 0.9 }: Reads) {
  return scriptedJudge((id: string, question: Question, state): ScriptedAnswer => {
    const { passages = [] } = state as { passages?: { id: string; text: string }[] };
    if (id === 'read.passage') return passages.find(({ text }) => text.includes(passage))?.id ?? 'none';
    if (id === 'read.span' && question.type === 'choice') {
      const options = Object.entries(question.criteria);
      return span ? (options.find(([, text]) => text?.startsWith(JSON.stringify(span)))?.[0] ?? 'none') : 'compose';
    }
    if (id.startsWith('asks_')) return 0.5;
    if (id.startsWith('claim.')) return claim;
    return /^(?:read\.exact|done)\./.test(id) ? 0.9 : undefined;
  });
}
