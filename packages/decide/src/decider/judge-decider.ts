import { type Decider, type Decision, type Models, maxRequestBytes } from '@fastbrowse/core';
import { controlOptions } from './controls.ts';
import { fieldTextWriter } from './field-text.ts';
import { operationQuestion } from './operations.ts';
import type { Selection } from './options.ts';
import { buildState } from './state.ts';
import type { Route, Turn } from './turn.ts';
import { botCheck, loginWall, WALL_QUESTIONS } from './walls.ts';
import { Wave } from './wave.ts';

const MAX_LISTED_CONTROLS = 60;

/** Decides with one wave of questions for each page state: the operation, its likely targets and a whole form. */
export function judgeDecider({ judge, writer, tokens }: Models): Decider {
  const maxBytes = maxRequestBytes(tokens);
  const writeText = writer && fieldTextWriter(writer);
  return {
    name: judge.name ?? 'judge',
    async decide(view, call): Promise<Decision> {
      if (view.page.dialog?.type === 'alert') {
        return { kind: 'act', actions: [{ operation: 'accept_dialog' }], confidence: 1, decidedBy: 'code' };
      }
      const controls = controlOptions(view);
      const state = buildState(view, controls, { maxBytes, maxControls: MAX_LISTED_CONTROLS, tokens });
      const wave = new Wave(judge, state, call, maxBytes);
      const write: Turn['write'] = async (field, format) => writeText?.({ view, state, field, format }, call);
      return { ...(await decide({ view, controls, wave, write })), heads: wave.heads() };
    },
  };
}

async function decide(turn: Turn): Promise<Decision> {
  const { question, ahead } = operationQuestion(turn);
  const mayBeWall = !turn.view.page.dialog;
  turn.wave.askAhead([question, ...ahead], mayBeWall ? WALL_QUESTIONS : {});
  if (!mayBeWall) return (await nextStep(turn, question)).decision;
  const challenge = await botCheck(turn);
  if (challenge) return challenge;
  const { step, decision } = await nextStep(turn, question);
  return (await loginWall(turn, step, decision)) ?? decision;
}

/** When the chosen step has nothing to act on, the model chooses once more without it. */
async function nextStep(
  turn: Turn,
  question: Selection<Route>,
  mayAskAgain = true,
): Promise<{ step: string; decision: Decision }> {
  const { wave } = turn;
  const picked = await wave.pick(question);
  const step = picked.key;
  if (!wave.isSure(picked)) return { step, decision: unsure('which step comes next', picked.probability) };
  const decision = await picked.value?.follow();
  if (!decision && mayAskAgain) {
    wave.forget(question.id);
    return nextStep(turn, { ...question, options: question.options.filter(({ key }) => key !== step) }, false);
  }
  const confidence = decision ? Math.min(picked.probability, decision.confidence ?? 1) : 0;
  if (decision && confidence >= wave.thresholds.choice) return { step, decision: { ...decision, confidence } };
  return { step, decision: unsure(`where to ${step.replace('_', ' ')}`, confidence) };
}

function unsure(about: string, confidence: number): Decision {
  const reason = `The model is not sure ${about}.`;
  return { kind: 'blocked', cause: 'unsure', reason, confidence };
}
