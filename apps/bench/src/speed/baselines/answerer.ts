import { secretPlaceholder } from '@fastbrowse/core';
import type { SandboxTask } from '@fastbrowse/sandbox';
import { z } from 'zod';
import { describes, editOf } from '../../stand-in/fastbrowse/deciding.ts';
import { type Situation, sceneOf, stateSchema } from '../../stand-in/fastbrowse/scene.ts';
import { isSpelling, mentions, spellingsOf } from '../../stand-in/truth/match.ts';
import { isFinished, remainingSteps, stepsHere, withEndStates } from '../../stand-in/truth/progress.ts';
import type { Answerer, Picked } from '../../stand-in/wire/answerer.ts';
import { inputOf, promptOf } from '../../stand-in/wire/chat-request.ts';

const STEP_OF: Record<string, string> = { toggle: 'click', set_value: 'type' };
const criteriaSchema = z.record(z.string(), z.string());

function picksFor(situation: Situation, criteriaOf: (id: string) => unknown): Record<string, Picked> {
  const { truth, scene, state } = situation;
  const [next] = stepsHere(truth, scene);
  const unnoted = (truth.answers ?? []).some(({ value }) => !mentions(JSON.stringify(state.notes), value));
  const arrived = remainingSteps(truth, scene).length === 0;
  const picks = { click: 'none', type: 'none', select: 'none', access_wall: false, has_evidence: arrived && unnoted };
  if (!next) return { ...picks, next_step: isFinished(truth, scene) ? 'done' : 'wait' };
  const step = STEP_OF[next.operation] ?? next.operation;
  const target = Object.entries(criteriaSchema.parse(criteriaOf(step) ?? {})).find(([, text]) => {
    const [control, option] = text.split(' -> ');
    return describes(control, next.control, situation) && (!option || isSpelling(option, spellingsOf(next)));
  });
  return target ? { ...picks, next_step: step, [step]: target[0] } : { ...picks, next_step: 'wait' };
}

/** Answers the questions that only the baselines ask. Their reading and checking use fastbrowse's own. */
export function answerBaselines({ truth }: SandboxTask): Answerer {
  function situationOf(given: unknown): Situation {
    const state = stateSchema.parse(given);
    return { truth: withEndStates(truth), state, scene: sceneOf(state, []) };
  }
  return {
    judge: ({ state, questions }) =>
      questions.next_step && picksFor(situationOf(state), (id) => questions[id]?.criteria),
    chat(request): unknown {
      if (promptOf(request) !== 'baseline_text') return undefined;
      const situation = situationOf(inputOf(request));
      const step = editOf(String(situation.state.field), situation);
      return { text: step?.secret ? secretPlaceholder(step.secret) : (spellingsOf(step ?? {})[0] ?? '') };
    },
  };
}
