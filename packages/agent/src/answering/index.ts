import {
  type Citation,
  digest,
  type Fact,
  FastbrowseError,
  findingSchema,
  type Snapshot,
  type View,
} from '@fastbrowse/core';
import { requirementsOf } from '../log/history.ts';
import type { StepLog } from '../log/step-log.ts';
import type { Preparation, Run } from '../run.ts';

/** What a run hands back. */
export interface Delivery {
  answer: string | null;
  data: unknown;
  citations: Citation[];
}

/** The facts that still count. */
export function notesOf(log: StepLog): Fact[] {
  return log.since('planned').flatMap((entry) => (entry.kind === 'read' ? entry.facts : []));
}

/** The ids of the questions that the notes do not settle. */
export function unansweredOf(log: StepLog): string[] {
  const notes = notesOf(log);
  return requirementsOf(log)
    .filter(({ id, kind }) => kind === 'answer' && !notes.some(({ requirementId }) => requirementId === id))
    .map(({ id }) => id);
}

/** Reads the page unless it has been read. Returns the page as it then is when the read noted something or moved. */
export async function readPage(run: Run, snapshot: Snapshot, view: View): Promise<Snapshot | undefined> {
  const { url } = snapshot;
  const requirements = view.requirements.filter(({ id }) => view.unanswered.includes(id));
  const key = digest(JSON.stringify([snapshot.document, snapshot.marker, requirements]));
  if (requirements.length === 0 || run.log.all('read').some((read) => read.key === key)) return undefined;
  const findings = findingSchema.array().parse(await run.reader.read({ view, requirements }, run.call));
  const facts = findings.flatMap((finding, index): Fact[] => {
    if (finding.kind !== 'fact') return [];
    const quote = snapshot.blocks.find(({ id }) => id === finding.blockIds[0])?.text;
    if (!quote?.includes(finding.span ?? '')) return [];
    const { requirementId, reader, confidence, span = quote } = finding;
    const id = `f${view.notes.length + index + 1}`;
    return [{ id, requirementId, text: span, url, quote, deepLink: url, reader, confidence }];
  });
  run.log.append({ kind: 'read', key, url, facts, note: facts.map(({ text }) => text).join('; ') });
  return facts.length > 0 ? snapshot : undefined;
}

/** The checked answer of a complete task. */
export async function deliverAnswer(run: Run, view: View): Promise<Delivery> {
  const claims = view.notes.map(({ id, text, quote, requirementId }) => ({
    id,
    text,
    question: view.requirements.find((requirement) => requirement.id === requirementId)?.text ?? view.task,
    quotes: [quote ?? ''],
  }));
  const verdicts = claims.length > 0 ? await run.verifier.checkClaims(view.task, claims, run.call) : [];
  if (verdicts.some(({ verdict }) => verdict !== 'holds')) {
    throw new FastbrowseError('claim_rejected', 'The quotes do not support the answer.');
  }
  return { answer: claims.map(({ text }) => text).join('\n') || null, data: null, citations: [] };
}

/** What can be handed back from a run that did not complete, such as a partial count marked as partial. */
export function partialDelivery(_preparation: Preparation): Delivery {
  return { answer: null, data: null, citations: [] };
}
