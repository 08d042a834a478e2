import { DEFAULT_LIMITS, type Limits, type RunOptions } from '@fastbrowse/agent';
import { requireStartWithin } from '../../run/ceilings.ts';
import type { RowJob } from './job.ts';

function originsFor({ allowOrigins: asked = [] }: RowJob, operator: RunOptions): string[] | undefined {
  for (const origin of asked) requireStartWithin(operator, origin);
  return asked.length > 0 ? asked : operator.allowOrigins;
}

function limitsFor(job: RowJob, operator: RunOptions): Partial<Limits> {
  const asked = Object.entries(job.limits ?? {}) as [keyof Limits, number][];
  const lowered = asked.map(([name, limit]) => [
    name,
    Math.min(limit, operator.limits?.[name] ?? DEFAULT_LIMITS[name]),
  ]);
  return { ...operator.limits, ...Object.fromEntries(lowered) };
}

/** The options of a job's run. A job can ask for less than the operator's flags allow, and never for more. */
export function underCeiling(job: RowJob, operator: RunOptions): RunOptions {
  requireStartWithin(operator, job.start);
  return {
    ...operator,
    allowOrigins: originsFor(job, operator),
    limits: limitsFor(job, operator),
    readOnly: operator.readOnly || job.readOnly,
    schema: job.schema ?? operator.schema,
  };
}
