import { type Commit, type Effect, type Execution, FastbrowseError, type PageView } from '@fastbrowse/core';
import type { StepLog } from '../log/step-log.ts';
import { nameAction } from './previews.ts';
import type { SentWrite } from './traffic.ts';

/** What was seen after the action that committed. */
export interface Aftermath {
  execution: Execution;
  effect: Effect;
  page: PageView;
}

function outcomeOf(writes: SentWrite[], aftermath: Aftermath | undefined): Commit['outcome'] | 'none' {
  // A page that moves on by itself abandons the response to its own fetch, and shows the result in its place.
  const awaited = writes.filter(({ status, navigation }) => status || navigation || !aftermath?.effect.navigated);
  if (awaited.some(({ status }) => !status || status >= 500)) return 'unknown';
  if (writes.length > 0) return writes.every(({ status }) => status && status >= 400) ? 'rejected' : 'done';
  if (!aftermath) return 'unknown';
  const { execution, effect, page } = aftermath;
  if (execution.outcome !== 'done') return execution.outcome === 'rejected' ? 'none' : 'unknown';
  const asksFirst = page.dialog?.type === 'confirm' || page.dialog?.type === 'prompt';
  const heldBack = page.elements.some(
    ({ key, region, invalid }) => invalid !== undefined || (region === 'dialog' && effect.revealed.includes(key)),
  );
  return asksFirst || (heldBack && !effect.navigated) ? 'none' : 'done';
}

/** Logs how the open commit ended. One of unknown outcome ends the run, since going on might repeat it. */
export function closeCommit(log: StepLog, writes: SentWrite[], aftermath?: Aftermath): void {
  const open = log.last('committing', 'committed');
  if (open?.kind !== 'committing') return;
  const outcome = outcomeOf(writes, aftermath);
  log.append({ kind: 'committed', outcome });
  if (outcome !== 'unknown') return;
  throw new FastbrowseError(
    'commit_unknown',
    `The outcome of ${nameAction(open.preview)} is unknown, and it was not repeated. Check the site before you run this again.`,
  );
}
