import {
  FastbrowseError,
  isFastbrowseError,
  messageOf,
  printable,
  type RunResult,
  STATUS_OF_REASON,
} from '@fastbrowse/core';
import { type Delivery, missingData, partialDelivery } from './answering/index.ts';
import { usageOf } from './log/budgets.ts';
import { commitsOf } from './log/commits.ts';
import { stepsOf } from './log/history.ts';
import type { Preparation } from './run.ts';

export type Ending = { delivery: Delivery } | { error: unknown };

/** A run that fizzled out after a refusal or on a missing page is told by that cause, which the caller can act on. */
function rootCause(thrown: unknown, { log, notebook }: Preparation): FastbrowseError {
  const error = isFastbrowseError(thrown)
    ? thrown
    : new FastbrowseError('internal', `The run failed: ${messageOf(thrown)}`);
  const status = STATUS_OF_REASON[error.code];
  if (commitsOf(log).some(({ outcome }) => outcome === 'unknown') && error.code !== 'commit_unknown') {
    const code = status === 'cancelled' || status === 'budget_exceeded' ? error.code : 'commit_unknown';
    return new FastbrowseError(
      code,
      `${error.message} The outcome of a commit is unknown: check the site before you run this again.`,
    );
  }
  if (
    (status !== 'stuck' && status !== 'unverified') ||
    ['commit_unknown', 'origin_refused', 'page_not_found'].includes(error.code)
  )
    return error;
  const refused = log.last('refused');
  if (refused) return new FastbrowseError('origin_refused', refused.reason);
  const ended = log.last('ended');
  const gaveUp = ['answer_not_found', 'no_way_forward'].includes(error.code);
  if (ended?.status !== 404) return (gaveUp && missingData(notebook)) || error;
  return new FastbrowseError(
    'page_not_found',
    `${ended.url} answered 404, not found. Check the address. ${error.message}`,
  );
}

export function resultOf(preparation: Preparation, decider: string, ending: Ending, browserCharge: number): RunResult {
  const { log, reporter, redactor } = preparation;
  const error = 'error' in ending ? rootCause(ending.error, preparation) : undefined;
  const { answer, data, citations } = 'delivery' in ending ? ending.delivery : partialDelivery(preparation);
  const pause = log.last('paused', 'resumed');
  const usage = usageOf(log);
  const ended = log.last('ended');
  const result: RunResult = {
    status: error ? STATUS_OF_REASON[error.code] : 'complete',
    reason: error ? printable(redactor.text(error.message)) : null,
    reasonCode: error?.code ?? null,
    answer,
    data,
    finalUrl: ended?.url ?? null,
    decider,
    pending: pause?.kind === 'paused' ? pause.pending : null,
    commits: commitsOf(log).map(({ preview, outcome }) => ({ ...preview, outcome })),
    heldWrites: log.all('write_held').map(({ preview }) => preview),
    downloads: (ended?.downloads ?? []).map(({ id: _, ...download }) => download),
    citations,
    steps: stepsOf(log),
    usage: { ...usage, dollars: usage.dollars === null ? null : usage.dollars + browserCharge },
    timings: reporter.timings(),
  };
  // A plain password may be an ordinary word, which must not be cut out of what the page said.
  return { ...redactor.publish(result), ...redactor.copy({ answer, data, citations }) };
}
