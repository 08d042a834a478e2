import { cdpExecutor } from '@fastbrowse/act';
import { abortable, type Models, type RunResult } from '@fastbrowse/core';
import { judgeDecider, judgePlanner, judgeRiskCheck, recoveryDecider } from '@fastbrowse/decide';
import { judgeReader } from '@fastbrowse/read';
import { judgeVerifier } from '@fastbrowse/verify';
import { requirementsOf } from './log/history.ts';
import { loop } from './loop/loop.ts';
import type { RunOptions } from './options.ts';
import { RecipeSession } from './recipes/session.ts';
import { withInputs } from './recipes/task.ts';
import { type Ending, resultOf } from './result.ts';
import type { Parts, Preparation } from './run.ts';
import type { Holdings } from './setup/holdings.ts';
import { prepareRun } from './setup/prepare.ts';
import { startRun } from './setup/start.ts';

type Judgement = Pick<Parts, 'decider' | 'planner' | 'reader' | 'verifier' | 'riskCheck'>;

function hostedJudgement(models: Models): Judgement {
  return {
    decider: judgeDecider(models),
    planner: judgePlanner(models),
    reader: judgeReader(models),
    verifier: judgeVerifier(models),
    riskCheck: judgeRiskCheck(models),
  };
}

async function embeddedJudgement({ reranker }: RunOptions): Promise<Judgement> {
  const { localDecider, localReader, localRiskCheck, localVerifier } = await import('@fastbrowse/local');
  return {
    decider: localDecider(),
    planner: undefined,
    reader: localReader({ reranker }),
    verifier: localVerifier(),
    riskCheck: localRiskCheck(),
  };
}

/** Every default is chosen here: the caller's part, else the one over the judge, else the embedded one. */
async function partsOf(
  { options, settings: { tokens }, meter, call }: Preparation,
  holdings: Holdings,
): Promise<Parts> {
  const writer = options.writer && meter.writer(options.writer);
  const models = options.judge && { judge: meter.judge(options.judge), writer, tokens };
  // Loading the embedded parts blocks the process, which costs nothing once the browser is busy opening the tab.
  if (!models) await holdings.launched(call.signal);
  const own = models ? hostedJudgement(models) : await embeddedJudgement(options);
  return {
    decider: options.decider ?? own.decider,
    recovery: writer && recoveryDecider(writer, tokens),
    executor: options.executor ?? cdpExecutor(),
    planner: options.planner ?? own.planner,
    reader: options.reader ?? own.reader,
    verifier: options.verifier ?? own.verifier,
    riskCheck: options.riskCheck ?? own.riskCheck,
    requestCheck: own.riskCheck,
    writer,
    hosted: models !== undefined,
    speculative: models !== undefined && options.decider === undefined,
  };
}

async function drive(preparation: Preparation, parts: Parts, decider: string, holdings: Holdings): Promise<Ending> {
  const { task, log, reporter, lifetime } = preparation;
  try {
    const { run, snapshot } = await reporter.timed('startMs', () => startRun(preparation, parts, holdings));
    void reporter.emit({ type: 'start', task, decider, requirements: requirementsOf(log) });
    // A part that ignores its signal cannot hold the run past its end.
    return { delivery: await abortable(loop(run, snapshot), lifetime.signal) };
  } catch (error) {
    return { error: lifetime.signal.aborted ? lifetime.signal.reason : error };
  } finally {
    lifetime.end();
  }
}

/** Takes a task from its options to its result. */
export async function conduct(task: string, options: RunOptions, holdings: Holdings): Promise<RunResult> {
  const preparation = prepareRun(withInputs(task, options.inputs), options);
  const { reporter } = preparation;
  if (options.recipe !== undefined) {
    preparation.recipe = await RecipeSession.open(options.recipe, task, preparation).catch((error) => {
      preparation.lifetime.end();
      throw error;
    });
  }
  const defaults = await partsOf(preparation, holdings);
  const parts = { ...defaults, ...preparation.recipe?.riskChecks(defaults) };
  const decider = parts.decider.name ?? 'custom';
  const ending = await drive(preparation, parts, decider, holdings);

  const attempt = async <T>(what: string, work: () => T): Promise<Awaited<T> | undefined> => {
    try {
      return await work();
    } catch (error) {
      reporter.warn(what, error);
      return undefined;
    }
  };
  for (const error of await holdings.release()) reporter.warn('Releasing the browser', error);
  if ('delivery' in ending) await attempt('Saving the recipe', () => preparation.recipe?.save());
  const browserCharge = await attempt('browserCharge', () => options.browserCharge?.());
  const result = resultOf(preparation, decider, ending, browserCharge ?? 0);
  reporter.emitSteps();
  void reporter.emit({ type: 'result', result });
  return result;
}
