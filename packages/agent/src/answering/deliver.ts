import {
  abortable,
  type Citation,
  type Claim,
  FastbrowseError,
  isFastbrowseError,
  type View,
  verdictSchema,
} from '@fastbrowse/core';
import { type Answer, claimOf, draftAnswer, type Entry, needsProse, writeProse } from '@fastbrowse/read';
import { auditClaims } from '@fastbrowse/verify';
import type { Preparation, Run } from '../run.ts';
import type { Notebook } from './notebook.ts';

/** What a run hands back. */
export interface Delivery {
  answer: string | null;
  data: unknown;
  citations: Citation[];
}

/** The checked answer of a task whose steps are done. It throws when the notes fall short of one. */
export async function deliverAnswer(run: Run, view: View): Promise<Delivery> {
  const notes = run.notebook.fresh();
  const entries = notes.entries();
  if (notes.unanswered().length > 0) {
    throw new FastbrowseError(
      'answer_not_found',
      'The answer was read before the last change, and not again. Check the page by hand.',
    );
  }
  for (const { gap, doubt } of entries) {
    if (gap)
      throw new FastbrowseError(
        'list_partial',
        `The answer covers only a part of the list: ${gap}. Narrow the task, or run it again.`,
      );
    if (doubt)
      throw new FastbrowseError(
        'unsure',
        `The answer is uncertain: ${doubt}. Check the cited records, or word the task as the page does.`,
      );
  }
  const { problem, ...draft } = draftAnswer(entries, notes.shape);
  if (problem) throw dataIncomplete(problem);
  // The embedded verifier matches words, and a heading need not say "name" to be a schema's name.
  const embedded = !run.hosted && !run.options.verifier && !run.options.reader;
  const checked = embedded && notes.shape ? [] : entries;
  const [flaws, prose] = await Promise.all([
    Promise.all(checked.map((entry) => flawIn(run, view, [claimOf(entry)]))),
    notes.shape ? undefined : checkedProse(run, view, entries),
  ]);
  const flaw = flaws.find(Boolean);
  if (!flaw) return { ...draft, ...prose };
  notes.discard((entry) => flaws[checked.indexOf(entry)] !== undefined);
  throw new FastbrowseError(
    'claim_rejected',
    `The answer failed its check: ${flaw}. Check the page by hand, or word the question more exactly.`,
  );
}

async function flawIn({ verifier, call }: Run, { task }: View, claims: Claim[]): Promise<string | undefined> {
  const verdicts = await abortable(verifier.checkClaims(task, claims, call), call.signal);
  return auditClaims(claims, verdictSchema.array().parse(verdicts));
}

/** Starts the claim check once every question has its answer. The delivery's requests are the same, and reuse the replies. */
export function anticipateClaims(run: Run, view: View): void {
  if (view.unanswered.length > 0 || run.options.verifier) return;
  for (const entry of run.notebook.notes?.entries() ?? []) flawIn(run, view, [claimOf(entry)]).catch(() => undefined);
}

/** A writer's wording, when it is needed and holds. Otherwise the draft from the notes stands. */
async function checkedProse(run: Run, view: View, entries: Entry[]): Promise<Answer | undefined> {
  if (!run.writer || !needsProse(entries)) return undefined;
  const prose = await writeProse(run.writer, view.task, entries, run.call).catch((error) => {
    if (isFastbrowseError(error, 'malformed_answer', 'provider_unavailable')) return undefined;
    throw error;
  });
  return prose && !(await flawIn(run, view, prose.claims))
    ? { answer: prose.answer, citations: prose.citations }
    : undefined;
}

/** What can be handed back from a run that did not complete, such as a partial count marked as partial. */
export function partialDelivery({ notebook }: Preparation): Delivery {
  const notes = notebook.notes && notebook.fresh();
  const { answer, data, citations } = draftAnswer(notes?.entries() ?? [], notes?.shape);
  return { answer, data, citations };
}

function dataIncomplete(problem: string): FastbrowseError {
  const remedy = 'Make the field optional or nullable, or start where it is shown.';
  return new FastbrowseError('data_incomplete', `The data is incomplete: ${problem}. ${remedy}`);
}

/** The error for a schema that has been filled only in part, which says more than that no answer was found. */
export function missingData({ notes }: Notebook): FastbrowseError | undefined {
  const { problem } = draftAnswer(notes?.entries() ?? [], notes?.shape);
  return problem === undefined ? undefined : dataIncomplete(problem);
}
