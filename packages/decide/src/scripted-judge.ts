import type { Answers, Judge, Question, Questions } from '@fastbrowse/core';
import { checkAnswers, keysOf, openQuestions, wireAnswer } from './answers.ts';

/** An option's key, alone or with its probability; the probability of yes; or a score's level. */
export type ScriptedAnswer = string | number | boolean | [key: string, probability: number] | undefined;

export type Script =
  Record<string, ScriptedAnswer> | ((id: string, question: Question, state: string | object) => ScriptedAnswer);

export interface ScriptedJudge extends Judge {
  /** Every request so far, oldest first. */
  requests: { state: string | object; questions: Questions }[];
}

/** A judge for tests. Where the script is silent, it says no, takes the lowest level, or takes `keep` or the last option. */
export function scriptedJudge(script: Script): ScriptedJudge {
  const requests: ScriptedJudge['requests'] = [];
  return {
    name: 'scripted',
    requests,
    async ask(state, questions, call): Promise<Answers<typeof questions>> {
      call?.signal.throwIfAborted();
      requests.push({ state, questions });
      const raw = Object.entries(openQuestions(questions)).map(([id, question]) => [
        id,
        answerTo(question, typeof script === 'function' ? script(id, question, state) : script[id]),
      ]);
      return checkAnswers(questions, Object.fromEntries(raw), 'The script');
    },
  };
}

function answerTo(question: Question, scripted: ScriptedAnswer): object {
  if (question.type === 'noul') return { type: 'noul', noul: Number(scripted ?? 0) };
  if (Array.isArray(scripted)) return wireAnswer(question, ...scripted);
  const keys = keysOf(question);
  const fallback = question.type === 'score' ? 0 : (keys.find((key) => key === 'keep') ?? keys.at(-1));
  return wireAnswer(question, String(scripted ?? fallback), 1);
}
