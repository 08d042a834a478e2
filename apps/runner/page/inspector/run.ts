import type { RunResult } from '@fastbrowse/core';
import type { Entry } from '../../src/report/entries.ts';
import { cyclesOf, entriesOf } from './cycles.ts';

export interface Run {
  task: string;
  address: string | null;
  entries: Entry[];
}

export function resultOf({ entries }: Run): RunResult | undefined {
  return entriesOf(entries, 'result')[0]?.result;
}

export function warningsOf({ entries }: Run): string[] {
  const ofBuild = entriesOf(entries, 'build')[0]?.build?.warnings ?? [];
  return [...new Set([...ofBuild, ...entriesOf(entries, 'warning').map(({ message }) => message)])];
}

/** Everything that the inspector knows. Credentials were taken out before any of it reached the page. */
export function debugReportOf(run: Run): string {
  const { task, address, entries } = run;
  const report = {
    task,
    start: address,
    ...(resultOf(run) ?? { status: 'running' }),
    checker: entriesOf(entries, 'grade').map(({ passed, failures }) => ({ passed, failures }))[0],
    warnings: warningsOf(run),
    cycles: cyclesOf(entries),
    research: entriesOf(entries, 'build')[0]?.report,
  };
  return JSON.stringify(report, null, 2);
}
