import { abortable, FastbrowseError, type Snapshot, type Verdict, type View, verdictSchema } from '@fastbrowse/core';
import { auditCompletion } from '@fastbrowse/verify';
import { type Delivery, deliverAnswer } from '../answering/index.ts';
import type { Author } from '../log/entries.ts';
import { requirementsOf } from '../log/history.ts';
import type { Run } from '../run.ts';
import { closeCommit } from '../safety/commit-outcome.ts';
import { viewOf } from './view.ts';
import type { Wave } from './wave.ts';

const MAX_REJECTED_DONES = 3;

/** Where a turn of the loop leaves the run. A delivery ends it. */
export interface Turn {
  snapshot: Snapshot;
  delivery?: Delivery;
}

interface Shortfall {
  code: 'answer_not_found' | 'completion_rejected' | 'unsure';
  reason: string;
}

function unmetIn(view: View, verdicts: Verdict[]): Shortfall | undefined {
  for (const { id, kind, text } of view.requirements) {
    const { verdict = 'unsure', reason } = verdicts.find((each) => each.id === id) ?? {};
    if (kind !== 'action' || verdict === 'holds') continue;
    const finding = `${JSON.stringify(text)} ${verdict === 'fails' ? 'is not done' : 'could not be confirmed'}`;
    return {
      code: verdict === 'fails' ? 'completion_rejected' : 'unsure',
      reason: reason ? `${finding}: ${reason}` : finding,
    };
  }
  return undefined;
}

/** Why the task is not complete on this page: by the notes, by code, by the verifier, then by the caller's check. */
export function shortfallOf(run: Run, snapshot: Snapshot, wave: Wave): Promise<Shortfall | undefined> {
  const { signal } = run.call;
  return run.reporter.timed('verifyMs', async (): Promise<Shortfall | undefined> => {
    const view = viewOf(run, snapshot);
    const unanswered = view.requirements.find(({ id }) => view.unanswered.includes(id));
    if (unanswered)
      return { code: 'answer_not_found', reason: `nothing that was read answers ${JSON.stringify(unanswered.text)}` };
    const flaw = auditCompletion(view);
    if (flaw) return { code: 'completion_rejected', reason: flaw };
    const unmet = unmetIn(view, verdictSchema.array().parse(await abortable(wave.completion(), signal)));
    if (unmet) return unmet;
    const checked = await abortable(run.options.check?.(view, run.page), signal);
    if (checked === undefined || checked === true) return undefined;
    return { code: 'completion_rejected', reason: checked || "the caller's check turned it down" };
  });
}

/** Whether the requirements that the wave was asked about are the final ones. */
export async function isPlanFinal(run: Run): Promise<boolean> {
  const asked = requirementsOf(run.log);
  await run.planned;
  return requirementsOf(run.log) === asked;
}

/** Writes and checks the answer of a task whose completion has been verified. */
export async function complete(run: Run, snapshot: Snapshot, author: Author): Promise<Delivery> {
  // A timer may have started a write since the last action settled.
  await abortable(run.traffic.judged(), run.call.signal);
  run.call.signal.throwIfAborted();
  closeCommit(run.log, await run.traffic.collect());
  const delivery = await run.reporter.timed('verifyMs', () => deliverAnswer(run, viewOf(run, snapshot)));
  run.log.append({ kind: 'ruled', operation: 'done', outcome: 'done', note: 'verified', url: snapshot.url, ...author });
  return delivery;
}

/** Checks a `done`. One that does not hold goes into the history, and the third ends the run. */
export async function ruleOnDone(
  run: Run,
  snapshot: Snapshot,
  wave: Wave,
  author: Author,
): Promise<Delivery | undefined> {
  if (!(await isPlanFinal(run))) return undefined;
  const shortfall = await shortfallOf(run, snapshot, wave);
  if (!shortfall) return complete(run, snapshot, author);
  run.log.append({
    kind: 'ruled',
    operation: 'done',
    outcome: 'rejected',
    note: shortfall.reason,
    url: snapshot.url,
    ...author,
  });
  if (run.log.all('ruled').filter(({ operation }) => operation === 'done').length < MAX_REJECTED_DONES)
    return undefined;
  throw new FastbrowseError(
    shortfall.code,
    `The task could not be verified: ${shortfall.reason.replace(/\.$/, '')}. Check the page by hand.`,
  );
}
