import type { Commit, Preview } from '@fastbrowse/core';
import type { StepLog } from './step-log.ts';

export interface LoggedCommit {
  preview: Preview;
  signature: string;
  outcome: Commit['outcome'];
}

/** Every commit that was dispatched. One whose end was never logged has an unknown outcome. */
export function commitsOf(log: StepLog): LoggedCommit[] {
  const commits: LoggedCommit[] = [];
  let open: LoggedCommit[] = [];
  for (const entry of log.all('committing', 'committed')) {
    if (entry.kind === 'committing') {
      open.push({ preview: entry.preview, signature: entry.signature, outcome: 'unknown' });
      continue;
    }
    const { outcome } = entry;
    if (outcome !== 'none') commits.push(...open.map((commit) => ({ ...commit, outcome })));
    open = [];
  }
  return [...commits, ...open];
}
