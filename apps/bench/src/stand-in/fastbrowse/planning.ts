import { type Requirement, requirementSchema } from '@fastbrowse/core';
import { z } from 'zod';
import type { Asked, Situation } from './scene.ts';

const requirementsSchema = z.array(requirementSchema);

/**
 * The truth says only whether a task asks anything. Where it does, the draft's questions stand, and if the draft has
 * none its last requirement is one.
 */
export function withTrueKinds(requirements: unknown, { truth }: Situation): Requirement[] {
  const draft = requirementsSchema.parse(requirements);
  if (truth.answers && draft.some(({ kind }) => kind === 'answer')) return draft;
  return draft.map((each) => ({ ...each, kind: truth.answers && each === draft.at(-1) ? 'answer' : 'action' }));
}

export function planHolds(_: Asked, situation: Situation): boolean {
  const draft = requirementsSchema.parse(situation.state.requirements);
  return withTrueKinds(draft, situation).every(({ kind }, index) => kind === draft[index]?.kind);
}

export function isQuestion(_: Asked, situation: Situation, requirementId: string): boolean {
  return withTrueKinds(situation.state.requirements, situation).some(
    ({ id, kind }) => id === requirementId && kind === 'answer',
  );
}
