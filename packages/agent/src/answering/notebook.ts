import { type Fact, isEdit, isLook, type Requirement, relevance, type Snapshot } from '@fastbrowse/core';
import { Notes, shapeOf } from '@fastbrowse/read';
import { type Deed, deedsOf, requirementsOf } from '../log/history.ts';
import type { StepLog } from '../log/step-log.ts';
import type { RunOptions } from '../options.ts';

/** A run's notes. They are kept beside the log, because they hold whole lists. A new plan starts with none. */
export class Notebook {
  readonly #log: StepLog;
  readonly #schema: RunOptions['schema'];
  /** `checked` is how many actions had been taken when the notes were last checked for staleness. */
  #open: { plan: Requirement[]; notes: Notes; checked: number } | undefined;

  constructor(log: StepLog, schema: RunOptions['schema']) {
    this.#log = log;
    this.#schema = schema;
  }

  /** The notes, if anything has been read under the current plan. */
  get notes(): Notes | undefined {
    return this.#open?.plan === requirementsOf(this.#log) ? this.#open.notes : undefined;
  }

  /** The facts that still count. */
  facts(): Fact[] {
    return this.notes?.summary() ?? [];
  }

  /** The ids of the questions that the notes do not settle. */
  unanswered(): string[] {
    return this.notes?.unanswered() ?? questionsIn(requirementsOf(this.#log));
  }

  /**
   * The notes, without what the latest actions have made stale. An action bears on the questions that follow its
   * part of the task. Those are read again, and an edit or a write voids their notes.
   */
  fresh(snapshot?: Snapshot): Notes {
    const plan = requirementsOf(this.#log);
    if (this.#open?.plan !== plan)
      this.#open = { plan, notes: new Notes(plan, this.#schema && shapeOf(this.#schema)), checked: 0 };
    const { notes, checked } = this.#open;
    const deeds = deedsOf(this.#log).filter(({ outcome, operation }) => outcome !== 'rejected' && !isLook(operation));
    this.#open.checked = deeds.length;
    for (const [index, deed] of deeds.entries()) {
      if (index < checked) continue;
      const later = questionsIn(plan.slice(partOf(deeds, index, plan)));
      notes.reopen(later);
      if (changesData(deed)) notes.discard(({ fact }) => later.includes(fact.requirementId));
      if (snapshot) notes.discardChanged(snapshot, later);
    }
    return notes;
  }
}

function questionsIn(requirements: Requirement[]): string[] {
  return requirements.flatMap(({ id, kind }) => (kind === 'answer' ? [id] : []));
}

/** The place in the plan of the action that a deed serves: the one that shares its words, else by its position. */
function partOf(deeds: Deed[], index: number, plan: Requirement[]): number {
  const first = plan.findIndex(({ kind }) => kind === 'action');
  if (first < 0) return plan.length;
  if (index === 0) return first;
  const { target, argument } = deeds[index] ?? {};
  const actions = plan.map(({ kind, text }) => (kind === 'action' ? text : ''));
  const scores = relevance(`${target?.name ?? ''} ${argument ?? ''}`, actions);
  if (scores.some(Boolean)) return scores.lastIndexOf(Math.max(...scores));
  // A button such as "Go" sends what was just entered.
  const sends = isEdit(deeds[index - 1]?.operation ?? 'wait');
  return sends ? partOf(deeds, index - 1, plan) : plan.findLastIndex(({ kind }) => kind === 'action');
}

function changesData({ operation, commit, effect, target }: Deed): boolean {
  return isEdit(operation) || commit === true || target?.submits === true || (effect?.writeStatuses.length ?? 0) > 0;
}
