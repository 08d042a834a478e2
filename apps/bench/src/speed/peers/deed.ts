import { secretPlaceholder } from '@fastbrowse/core';
import type { StepTruth } from '@fastbrowse/sandbox';
import { spellingsOf } from '../../stand-in/truth/match.ts';
import type { Deed } from '../../stand-in/truth/progress.ts';

/** A step as done. Peers word their history in their own way, so an adapter keeps its own record. */
export function deedOf(step: StepTruth): Deed {
  const { operation, control, secret } = step;
  const argument = secret ? secretPlaceholder(secret) : spellingsOf(step)[0];
  return { operation, argument, control: control && { ...control, role: control.role ?? '' } };
}
