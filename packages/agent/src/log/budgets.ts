import { FastbrowseError, type RunUsage, totalUsage } from '@fastbrowse/core';
import type { Limits } from '../options.ts';
import type { StepLog } from './step-log.ts';

const BUDGETS = {
  maxSteps: ['max_steps', 'steps'],
  maxDecisions: ['max_decisions', 'decisions'],
  maxSeconds: ['max_seconds', 'seconds'],
  maxModelCalls: ['max_model_calls', 'model calls'],
  maxDollars: ['max_dollars', 'dollars'],
} as const;

export function overBudget(limit: keyof typeof BUDGETS, limits: Limits): FastbrowseError {
  const [code, unit] = BUDGETS[limit];
  return new FastbrowseError(
    code,
    `The run reached its limit of ${limits[limit]} ${unit}. Raise it, or narrow the task.`,
  );
}

export function usageOf(log: StepLog): RunUsage {
  return totalUsage(log.all('used').map(({ usage }) => usage));
}

export function requireStepBudget(log: StepLog, limits: Limits): void {
  if (log.all('acted').length >= limits.maxSteps) throw overBudget('maxSteps', limits);
}

export function requireDecisionBudget(log: StepLog, limits: Limits): void {
  if (log.all('decided').length >= limits.maxDecisions) throw overBudget('maxDecisions', limits);
  // A decider that calls a model of its own can only be stopped between its decisions.
  if (log.all('used').length > 0) requireModelBudget(log, limits, 0);
}

/** `unreported` counts the requests that are on their way. A cost that is unknown cannot be held to the limit. */
export function requireModelBudget(log: StepLog, limits: Limits, unreported: number): void {
  const used = log.all('used');
  if (used.length + unreported >= limits.maxModelCalls) throw overBudget('maxModelCalls', limits);
  const spent = used.reduce((sum, { usage }) => sum + (usage.dollars ?? 0), 0);
  if (spent >= limits.maxDollars) throw overBudget('maxDollars', limits);
}
