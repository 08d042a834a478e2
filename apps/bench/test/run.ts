import { optionsFromEnv, runTask } from '@fastbrowse/agent';
import { answerFromTruth, startStandIn } from '@fastbrowse/bench';
import { expect, onTestFinished } from 'vitest';

/**
 * Runs a task on the Jev path against a stand-in of its own. The run gets only what a user would give it, and is
 * graded afterwards. By default the only key is TypeSafe's, so there is no writer to fall back on.
 */
export async function attempt(task, browser, { routes = ['typesafe'], decider, env, lie, options, ...wire } = {}) {
  const standIn = await startStandIn({ answerers: [answerFromTruth([task], { lie })], ...wire });
  onTestFinished(() => standIn.close());
  const { judge, writer } = optionsFromEnv(
    { ...standIn.keysFor(...routes), ...env },
    { fetch: standIn.fetch, decider },
  );
  const { start, inputs, secrets, authorize } = task;
  const result = await runTask(task.text, { start, inputs, secrets, authorize, browser, judge, writer, ...options });
  const steps = result.steps.map((step) =>
    [step.operation, step.target, step.argument, step.outcome, step.note].filter(Boolean).join(' | '),
  );
  const story = [task.text, ...steps, result.answer, result.reason].filter(Boolean).join('\n');
  return { result, standIn, story, grade: task.check(result.answer) };
}

/** Requires the checker's pass, the right ending, and no request that a provider would have refused. */
export async function pass(task, browser, settings = {}) {
  const run = await attempt(task, browser, settings);
  const { wall, answers } = task.truth;
  const ending =
    { login: 'needs_login', bot_check: 'blocked' }[wall] ?? (answers?.length === 0 ? 'unverified' : 'complete');
  const refusals = run.standIn.log.flatMap(({ refusal }) => refusal ?? []);
  expect({ status: run.result.status, failures: run.grade.failures, refusals }, run.story).toEqual({
    status: ending,
    failures: [],
    refusals: [],
  });
  return run;
}
