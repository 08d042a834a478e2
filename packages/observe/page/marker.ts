import { digest } from '@fastbrowse/core';
import { stateOf } from './controls/guard.ts';
import { proxyOf } from './controls/proxy.ts';
import { isDisabled } from './controls/value.ts';
import { isInView } from './dom/geometry.ts';
import { isLegible, isVisible } from './dom/visibility.ts';
import type { Candidate, Survey } from './survey.ts';
import type { Draft } from './text/outline.ts';
import { steady } from './watch/ticking.ts';

const STATES = ['aria-label', 'aria-expanded', 'aria-selected', 'aria-current', 'aria-invalid', 'aria-sort', 'href'];

function candidateState({ element, role, far }: Candidate): string {
  if (role === 'link' && (far || !isInView(element))) return '';
  if (far && role) return `${stateOf(element)}${element.ariaExpanded}`;
  const states = STATES.map((name) => steady(element.getAttribute(name) ?? '', element));
  return [
    role,
    isVisible(proxyOf(element)),
    stateOf(element),
    isDisabled(element),
    element.scrollTop,
    ...states,
  ].join();
}

function draftState(draft: Draft, isShown: boolean): string {
  let state = '';
  for (const { pieces } of draft.runs) {
    for (const piece of pieces)
      if (piece && (!isShown || isLegible(piece.holder))) state += steady(piece.text, piece.holder);
  }
  return state;
}

/** A digest of the whole page, whatever the limits and the focus kept of it. */
export function markerOf({ candidates, drafts }: Survey, shown: readonly Draft[]): string {
  const shownAt = new Set(shown.map(({ position }) => position));
  const text = drafts.map((draft) => draftState(draft, shownAt.has(draft.position)));
  return digest(
    [location.href, scrollX, scrollY, candidates.map(candidateState).join('\n'), text.join('\n')].join('\n'),
  );
}
