import type { Verifier } from '@fastbrowse/core';
import { checkClaim } from './claims.ts';
import { checkCompletion } from './completion.ts';

/** A verifier that needs no model. It compares the task's words with what was done and quoted. */
export function localVerifier(): Verifier {
  return { checkCompletion, checkClaims: (task, claims) => claims.map((claim) => checkClaim(task, claim)) };
}
