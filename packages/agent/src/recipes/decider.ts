import type { Choice, Decider, Decision } from '@fastbrowse/core';
import { isLookup } from '../log/history.ts';
import type { Run } from '../run.ts';
import { BY_RECIPE, type Cue } from './replay.ts';

function targetOf(choice: Choice | undefined): number | string | undefined {
  return choice && ('target' in choice ? choice.target : choice.operation);
}

/**
 * Decides as the cue says. The embedded decider and verifier know how far a task has come only by the labels in the
 * history, so a step borrows the label that the embedded decider would give it. That takes no request.
 */
export function replayDecider({ decider, hosted, options, log }: Run, { decision }: Cue): Decider {
  return {
    name: BY_RECIPE,
    async decide(view, call): Promise<Decision> {
      if (decision.kind !== 'act' || hosted || options.decider || isLookup(log)) return decision;
      const own = await decider.decide(view, call);
      const agrees = own.kind === 'act' && own.actions.map(targetOf).includes(targetOf(decision.actions[0]));
      return agrees ? { ...decision, label: own.label } : decision;
    },
  };
}
