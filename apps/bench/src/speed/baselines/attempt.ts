import { type Activity, cdpExecutor, watchActivity } from '@fastbrowse/act';
import { optionsFromEnv } from '@fastbrowse/agent';
import { connect } from '@fastbrowse/browser';
import {
  type Action,
  argumentOf,
  type Call,
  type HistoryEntry,
  type Judge,
  type Page,
  type Snapshot,
  targetOf,
  type Writer,
} from '@fastbrowse/core';
import { observe, prepare } from '@fastbrowse/observe';
import type { Job, Outcome } from '../tasks/job.ts';

export const MAX_STEPS = 60;

/** What a baseline works with: our browser, observer, executor and clients. Only the loop is its own. */
export interface Kit {
  job: Job;
  page: Page;
  activity: Activity;
  judge: Judge;
  writer: Writer;
  call: Call;
  history: HistoryEntry[];
}

export async function attemptBaseline(
  loop: (kit: Kit) => Promise<Outcome>,
  job: Job,
  report: Call['report'],
): Promise<Outcome> {
  const { judge, writer } = optionsFromEnv(job.env);
  if (!judge || !writer) return { failure: 'the baselines need both Jev and a chat model' };
  const browser = await connect(job.cdp);
  const ended = new AbortController();
  try {
    const page = await browser.newPage();
    const [activity] = await Promise.all([watchActivity(page), prepare(page)]);
    return await loop({ job, page, activity, judge, writer, call: { signal: ended.signal, report }, history: [] });
  } finally {
    ended.abort();
    await browser.close();
  }
}

export function look({ page, job }: Kit): Promise<Snapshot> {
  return observe(page, { focus: job.text });
}

export async function execute({ page, activity, call, history }: Kit, action: Action): Promise<void> {
  const url = page.url();
  activity.begin();
  const { outcome, note = '' } = await cdpExecutor().execute(action, page, call);
  history.push({
    operation: action.operation,
    target: targetOf(action),
    argument: argumentOf(action),
    outcome,
    note,
    url,
  });
}
