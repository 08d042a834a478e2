import type { Choice, Decider, Decision, RiskCheck, Verifier, View } from '@fastbrowse/core';

/** A choice that names its control, as `name` or `name@context`, in place of its number. */
export type Named = Record<string, unknown> & { operation: Choice['operation']; on?: string };
type Turn = Named | Named[] | Decision | ((view: View) => Decision | Promise<Decision>);

export function idOf(view: View, wanted: string) {
  const [name, context = ''] = wanted.split('@');
  const control = view.page.elements.find((each) => each.name === name && (each.context ?? '').includes(context));
  if (!control) throw new Error(`No control "${wanted}" among ${view.page.elements.map((each) => each.name)}`);
  return control.id;
}

/** A decider that plays its turns in order and then says done. It keeps every view that it was given. */
export function scripted(...turns: Turn[]): Decider & { views: View[] } {
  const views: View[] = [];
  return {
    views,
    decide(view) {
      const turn = turns[views.push(view) - 1] ?? { kind: 'done' };
      if (typeof turn === 'function') return turn(view);
      if ('kind' in turn) return turn as Decision;
      const actions = [turn].flat().map(({ on, ...rest }) => ({ ...rest, ...(on && { target: idOf(view, on) }) }));
      return { kind: 'act', actions } as Decision;
    },
  };
}

export const click = (on: string): Named => ({ operation: 'click', on });
export const type = (on: string, text: string): Named => ({ operation: 'type', on, text });
export const typeSecret = (on: string, secret: string): Named => ({ operation: 'type', on, secret });

/** Believes every completion and claim, for tests about something else. */
export const trustingVerifier: Verifier = {
  checkCompletion: ({ requirements }) => requirements.map(({ id }) => ({ id, verdict: 'holds' })),
  checkClaims: (_task, claims) => claims.map(({ id }) => ({ id, verdict: 'holds' })),
};

/** A classifier that misses every commit. */
export const blindRiskCheck: RiskCheck = {
  assess: (_task, subjects) => subjects.map(() => ({ commits: false, requested: true })),
};
