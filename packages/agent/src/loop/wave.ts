import {
  abortable,
  type Decider,
  type Decision,
  decisionSchema,
  FastbrowseError,
  isEdit,
  isFastbrowseError,
  messageOf,
  type Snapshot,
  type Verdict,
  type View,
} from '@fastbrowse/core';
import { z } from 'zod';
import { anticipateClaims, readPage } from '../answering/index.ts';
import { requireDecisionBudget } from '../log/budgets.ts';
import type { Author } from '../log/entries.ts';
import { isLookup, lastDeed } from '../log/history.ts';
import { suspectedStallOf, troubleOf } from '../log/stalls.ts';
import { replayDecider } from '../recipes/decider.ts';
import type { Run } from '../run.ts';
import { viewOf } from './view.ts';

/** Everything that is asked about one page state. Each answer is computed once, and awaited only where it is needed. */
export interface Wave {
  /** The page after reading, when the read noted something or turned pages. The decision is then out of date. */
  read: Promise<Snapshot | undefined>;
  /** Undefined after a failure that earns one more try. */
  decision(): Promise<{ decision: Decision; author: Author } | undefined>;
  completion(): Promise<Verdict[]>;
  /** A recipe has no step left, so its decision holds whatever the read finds. */
  replayed: boolean;
}

function lazily<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= work();
    // An answer that is never needed must not fail the process.
    result.catch(() => undefined);
    return result;
  };
}

export function startWave(run: Run, snapshot: Snapshot): Wave {
  const view = viewOf(run, snapshot, troubleIn(run));
  const cue = run.recipe?.cue(view);
  const wave: Wave = {
    read: run.reporter.timed('readMs', () => (cue?.reads === false ? undefined : readPage(run, snapshot, view))),
    decision: lazily(() => decide(run, view, cue && replayDecider(run, cue))),
    completion: lazily(async () => (isLookup(run.log) ? [] : run.verifier.checkCompletion(view, run.call))),
    replayed: cue?.decision.kind === 'done',
  };
  if (run.hosted && cue) askAheadOfReplay(run, view, wave);
  else if (run.hosted) askAhead(run, view, wave);
  return wave;
}

/** Starts the requests that are likely to be needed, so that they share one round trip. */
function askAhead(run: Run, view: View, wave: Wave): void {
  if (run.speculative) void wave.decision();
  run.gate.anticipate(view.page);
  anticipateClaims(run, view);
  // Typed text is rarely the end of a task, so the check waits until it is wanted.
  const last = lastDeed(run.log);
  if (last?.outcome === 'done' && !(isEdit(last.operation) && last.target?.form)) void wave.completion();
}

/** A replay knows what comes next, so it asks nothing on the chance that it is needed. */
function askAheadOfReplay(run: Run, view: View, wave: Wave): void {
  if (wave.replayed) void wave.completion();
  else if (run.recipe?.hasMetNewForm()) run.gate.anticipate(view.page);
}

function troubleIn({ log, settings, reporter }: Run): string | undefined {
  const suspected = suspectedStallOf(log, settings.stall);
  if (suspected && settings.stall.mode === 'log') void reporter.emit({ type: 'stall', detail: suspected });
  const trouble = troubleOf(log) ?? (settings.stall.mode === 'recover' ? suspected : undefined);
  if (trouble && log.all('decided').filter(({ recovery }) => recovery).length >= settings.stall.maxRecoveries) {
    throw new FastbrowseError(
      'recovery_exhausted',
      `Recovery did not help. ${trouble} Word the task more exactly, or start nearer the goal.`,
    );
  }
  return trouble;
}

async function decide(run: Run, view: View, replayed?: Decider): ReturnType<Wave['decision']> {
  const { log, reporter, call } = run;
  requireDecisionBudget(log, run.settings.limits);
  const failedBefore = log.since('acted', 'ruled').some(({ kind }) => kind === 'decider_failed');
  const decider = replayed ?? ((view.trouble && !failedBefore && run.recovery) || run.decider);
  log.append({ kind: 'decided', recovery: view.trouble !== undefined });
  const atMs = log.elapsedMs();
  try {
    // A caller's decider gets a copy: the guards go by the original.
    const given = run.options.decider ? structuredClone(view) : view;
    const decision = decisionSchema.parse(
      await reporter.timed('decideMs', () => abortable(decider.decide(given, call), call.signal)),
    );
    void reporter.emit({ type: 'decision', view, decision, atMs, ms: log.elapsedMs() - atMs });
    const { decidedBy = decider.name ?? 'custom', confidence, label } = decision;
    return { decision, author: { decidedBy, confidence, label } };
  } catch (error) {
    if (isFastbrowseError(error) && (error.code !== 'malformed_answer' || failedBefore)) throw error;
    const message =
      error instanceof z.ZodError ? `its decision is not valid: ${z.prettifyError(error)}` : messageOf(error);
    if (failedBefore)
      throw new FastbrowseError('decider_failed', `The decider failed twice in a row: ${message}`, { cause: error });
    log.append({ kind: 'decider_failed', message });
    run.meter.forget();
    return undefined;
  }
}
