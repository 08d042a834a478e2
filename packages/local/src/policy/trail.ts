import {
  type Choice,
  type Control,
  type Decision,
  type HistoryEntry,
  isOperation,
  type PageView,
  type View,
} from '@fastbrowse/core';
import { OPENS_EDITOR } from '../language/wording.ts';

/** What a step was for. It travels in the decision's label and comes back in the history, so the decider keeps no state. */
export interface Mark {
  /** The position of its goal; one past the last goal for a lookup. */
  goal: number;
  step:
    | 'edit'
    | 'unfold'
    | 'pick'
    | 'submit'
    | 'click'
    | 'gesture'
    | 'confirm'
    | 'aside'
    | 'retreat'
    | 'follow'
    | 'query';
  /** The tokens that it accounts for. */
  uses?: number[];
  /** The tokens that each edit accounts for, by the key of its field. */
  edits?: Record<string, number[]>;
  /** What is to be picked from the list or calendar that it opens. */
  wanted?: { text: string; date?: string; uses: number[]; field: string; typed?: boolean };
  /** It followed a link that nothing in the goal names. */
  guess?: boolean;
  /** It led to a dead end, and the run has gone back. */
  abandoned?: boolean;
  /** For a lookup: the worth of the link that it took, and of the best that it passed over. */
  worth?: number;
  passedOver?: number;
}

export interface Step extends HistoryEntry {
  mark: Mark;
}

const PREFIX = 'local:';

export function act(actions: Choice | Choice[], mark: Mark): Decision {
  return { kind: 'act', actions: [actions].flat(), label: PREFIX + JSON.stringify(mark) };
}

export function targetOf(action: Choice, { elements }: PageView): Control | undefined {
  return elements.find(({ id }) => 'target' in action && id === action.target);
}

/** Our steps that took effect, or may have. An entry that the loop added by itself belongs to the step before it. */
export function stepsOf({ history }: Pick<View, 'history'>): Step[] {
  const steps: Step[] = [];
  for (const entry of history) {
    if (entry.outcome === 'rejected' || !isOperation(entry.operation)) continue;
    const previous = steps.at(-1);
    const mark = markOf(entry);
    if (previous?.operation === 'type' && entry.target?.role === 'option' && mark?.step !== 'pick') {
      steps.push({ ...entry, mark: { goal: previous.mark.goal, step: 'pick' } });
    } else if (mark) steps.push({ ...entry, mark });
  }
  return steps;
}

export function opensEditor({ operation, target }: Step): boolean {
  return operation === 'click' ? OPENS_EDITOR.test(target?.name ?? '') : operation === 'double_click';
}

/** Whether a link keeps coming back under new addresses, as the filters of a search do. */
export function isWorn({ role, name }: Control, steps: readonly Step[]): boolean {
  const since = steps.slice(steps.findLastIndex(({ effect }) => effect?.writeStatuses.length) + 1);
  return role === 'link' && since.filter(({ target }) => target?.role === role && target.name === name).length >= 2;
}

export function markOf({ label }: Pick<HistoryEntry, 'label'>): Mark | undefined {
  return label?.startsWith(PREFIX) ? JSON.parse(label.slice(PREFIX.length)) : undefined;
}

/** The tokens that the steps account for. */
export function usedBy(steps: readonly Step[]): Set<number> {
  return new Set(
    steps.flatMap(({ mark, target }) => [...(mark.uses ?? []), ...(mark.edits?.[target?.key ?? ''] ?? [])]),
  );
}

/** The position of the step that led to the present page. A link to the page itself adds nothing to go back from. */
export function arrivalIn(steps: readonly Step[]): number {
  return steps.findLastIndex(
    ({ effect, mark, target, url }) =>
      effect?.navigated && !mark.abandoned && !(target?.href === url && effect.url === url),
  );
}

/** The steps, with those that were gone back on accounting for nothing. */
export function withoutDeadEnds(steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    kept.push(step);
    if (step.mark.step !== 'retreat') continue;
    for (const dead of kept.splice(arrivalIn(kept.slice(0, -1))))
      kept.push({ ...dead, mark: { goal: dead.mark.goal, step: 'aside', abandoned: true } });
  }
  return kept;
}
