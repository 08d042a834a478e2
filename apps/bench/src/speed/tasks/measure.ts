import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type SandboxTask, startSandbox } from '@fastbrowse/sandbox';
import { ARM, COUNTED_TASKS, countingLatency, type Latency, PEER_AGENTS, type TaskRun } from '../figures.ts';
import { noteProblem, type Plan, rotated } from '../plan.ts';
import { OWN_ARMS, PEER_ARMS } from './arms.ts';
import { type Conditions, Runner } from './runner.ts';

/** The peer agents do every third task, unless the run is a full one. */
const SAMPLE_STEP = 3;

function takesPart(arm: string, { family }: SandboxTask, latency: Latency, sampled: boolean, full: boolean): boolean {
  if (arm === ARM.ours || arm === ARM.b) return true;
  if (latency === 'none' && !full) return false;
  if (arm === ARM.a) return family === 'form' || family === 'click_chain';
  // The adapters cannot answer for a list that spans pages.
  return sampled && family !== 'list';
}

/** Starts each arm's process, and warms it on a task that is not counted. */
async function startRunners(plan: Plan, warmUp: SandboxTask): Promise<Runner[]> {
  const runners: Runner[] = [];
  for (const arm of [...OWN_ARMS, ...(plan.peers && plan.latency !== 'live' ? PEER_ARMS : [])]) {
    const program = await arm
      .program()
      .catch((error) => noteProblem(plan, `${arm.name} could not be installed`, error));
    if (!program) continue;
    const runner = new Runner(arm, program, plan.executable);
    const { failure } = await runner.run(warmUp, { latency: 'none', seed: plan.seed });
    if (failure && PEER_AGENTS.includes(arm.name)) {
      noteProblem(plan, `${arm.name} could not be driven`, failure);
      runner.close();
    } else runners.push(runner);
  }
  return runners;
}

function record({ figures }: Plan, run: TaskRun): void {
  figures.runs.push(run);
  console.error(`${run.task}, latency ${run.latency}, ${run.arm}: ${run.failure ?? `${Math.round(run.ms)} ms`}`);
}

/** The first run saves a recipe, and the second replays it. */
async function runAndRepeat(plan: Plan, runner: Runner, task: SandboxTask, conditions: Conditions): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'bench-recipe-'));
  try {
    const recipe = join(folder, 'recipe.json');
    record(plan, await runner.run(task, { ...conditions, recipe }));
    record(plan, { ...(await runner.run(task, { ...conditions, recipe })), arm: ARM.replay });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function measureRound(plan: Plan, runners: Runner[], tasks: SandboxTask[], round: number): Promise<void> {
  for (const latency of new Set<Latency>(['none', plan.latency])) {
    for (const [index, task] of tasks.entries()) {
      const sampled = plan.full || index % SAMPLE_STEP === 0;
      const conditions = { latency, seed: round * tasks.length + index };
      const taking = runners.filter(({ arm }) => takesPart(arm.name, task, latency, sampled, plan.full));
      for (const runner of rotated(taking, round + Math.floor(index / SAMPLE_STEP))) {
        const repeats = runner.arm.name === ARM.ours && latency !== 'none';
        if (repeats) await runAndRepeat(plan, runner, task, conditions);
        else record(plan, await runner.run(task, conditions));
      }
    }
  }
}

async function countRoundTrips(plan: Plan, runners: Runner[], tasks: SandboxTask[], seed: number): Promise<void> {
  const latency = countingLatency(plan.latency);
  const ours = runners.find(({ arm }) => arm.name === ARM.ours);
  if (!ours || latency === plan.latency) return;
  const counted = tasks.filter(({ id }) => Object.values(COUNTED_TASKS).some((prefix) => id.startsWith(prefix)));
  for (const task of counted) record(plan, await ours.run(task, { latency, seed }));
}

/** Runs the sandbox's suite, one task at a time with the arms in turn, without latency and with it. */
export async function measureTasks(plan: Plan): Promise<void> {
  const sandbox = await startSandbox();
  const tasks = sandbox.suite(plan.seed).filter(({ id }) => id.includes(plan.task));
  let runners: Runner[] = [];
  try {
    if (tasks.length === 0) throw new Error(`No task's id holds "${plan.task}". Try form, lookup or checkout-1.`);
    runners = await startRunners(plan, sandbox.signInTask('bank', plan.seed));
    for (let round = 0; round < plan.rounds; round++) {
      await measureRound(plan, runners, tasks, round);
      await countRoundTrips(plan, runners, tasks, round);
    }
  } finally {
    for (const runner of runners) runner.close();
    await sandbox.close();
  }
}
