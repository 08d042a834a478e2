import { type Fact, isEdit, isLook, type Snapshot } from '@fastbrowse/core';
import { Notes, shapeOf } from '@fastbrowse/read';
import { type Deed, deedsOf, requirementsOf } from '../log/history.ts';
import type { StepLog } from '../log/step-log.ts';
import type { Preparation } from '../run.ts';

/** The notes under one plan. */
interface Notebook {
  notes: Notes;
  /** How many actions had been taken when the notes were last checked for staleness. */
  deeds: number;
}

// Keyed by the plan's own array, so a new plan starts with empty notes.
const notebooks = new WeakMap<object, Notebook>();

function notebookOf({ log, options }: Preparation): Notebook {
  const requirements = requirementsOf(log);
  const notebook = notebooks.get(requirements) ?? {
    notes: new Notes(requirements, options.schema && shapeOf(options.schema)),
    deeds: 0,
  };
  notebooks.set(requirements, notebook);
  return notebook;
}

/** The notes, if anything has been read under the current plan. */
export function notesIn(log: StepLog): Notes | undefined {
  return notebooks.get(requirementsOf(log))?.notes;
}

/** The facts that still count. */
export function notesOf(log: StepLog): Fact[] {
  return notesIn(log)?.summary() ?? [];
}

/** The ids of the questions that the notes do not settle. */
export function unansweredOf(log: StepLog): string[] {
  return notesIn(log)?.unanswered() ?? requirementsOf(log).flatMap(({ id, kind }) => (kind === 'answer' ? [id] : []));
}

/**
 * The notes, without what the latest actions have made stale. A question that comes before any action is about the
 * page as it was. One that follows an action is read again after each step, and an edit or a write voids its notes,
 * unless the task has more to do after that question.
 */
export function freshNotes(run: Preparation, snapshot?: Snapshot): Notes {
  const notebook = notebookOf(run);
  const { notes } = notebook;
  const all = deedsOf(run.log);
  const deeds = all
    .slice(notebook.deeds)
    .filter(({ outcome, operation }) => outcome !== 'rejected' && !isLook(operation));
  notebook.deeds = all.length;
  const requirements = requirementsOf(run.log);
  const kinds = requirements.map(({ kind }) => kind);
  const after = (index: number): string[] =>
    index < 0 ? [] : requirements.slice(index).flatMap(({ id, kind }) => (kind === 'answer' ? [id] : []));
  const last = after(kinds.lastIndexOf('action'));
  if (deeds.length > 0) notes.reopen(last);
  if (deeds.some(changesData)) notes.discard(({ fact }) => last.includes(fact.requirementId));
  if (snapshot && deeds.length > 0) notes.discardChanged(snapshot, last);
  // A question between two actions may have been answered before the first was done.
  const between = after(kinds.indexOf('action')).filter((id) => !last.includes(id));
  if (deeds.length > 0 && deeds.length === all.length)
    notes.discard(({ fact }) => between.includes(fact.requirementId));
  return notes;
}

function changesData({ operation, commit, effect, target }: Deed): boolean {
  return isEdit(operation) || commit === true || target?.submits === true || (effect?.writeStatuses.length ?? 0) > 0;
}
