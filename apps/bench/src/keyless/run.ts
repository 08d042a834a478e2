import { type RunOptions, type RunResult, runTask } from '@fastbrowse/agent';
import { type Browser, launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { FastbrowseError, type Page } from '@fastbrowse/core';
import { appCases } from './apps/cases.ts';
import {
  type Attempt,
  type Case,
  type Cleanup,
  type Grade,
  type Kind,
  type Part,
  type Split,
  THIRD_PARTY,
  withCleanups,
} from './case.ts';
import { episodeCases } from './miniwob/episodes.ts';
import { everydayCases } from './questions/everyday.ts';
import { questionCases } from './questions/manuals.ts';

const CASES: Record<Part, (split: Split) => Case[]> = {
  questions: questionCases,
  apps: appCases,
  miniwob: episodeCases,
  everyday: everydayCases,
};

const AT_ONCE = 2;
const MAX_SECONDS = 60;
const BROKEN_PAGE = ['context_lost', 'dialog_open', 'page_closed', 'page_crashed', 'page_unresponsive'];
/** The manuals and wikis link to real sites, which no run may reach. */
export const LOOPBACK_ONLY = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];

export interface Outcome {
  id: string;
  kind: Kind;
  text: string;
  grade: Grade;
  /** Milliseconds, one for each decision. */
  decideMs: number[];
  result: RunResult;
}

export interface KeylessOptions {
  part?: Part | undefined;
  split?: Split;
  /** Only the cases whose id holds this text. */
  only?: string | undefined;
  /** Seams to use in place of the embedded ones. Called for each run. */
  seams?(): Pick<RunOptions, 'decider' | 'reader' | 'reranker' | 'planner' | 'verifier' | 'riskCheck'>;
  onOutcome?(outcome: Outcome): void;
}

export function selectCases({ part, split = 'development', only = '' }: KeylessOptions): Case[] {
  return (part ? [part] : THIRD_PARTY).flatMap((name) => CASES[name](split)).filter(({ id }) => id.includes(only));
}

/** Cookies ignore ports, so runs that shared a context would share their sign-ins. */
export async function openPage(browser: Browser, cleanups: Cleanup[]): Promise<Page> {
  const context = await browser.newContext();
  cleanups.push(() => context.close());
  return context.newPage();
}

/** A run that broke, or left its page broken, has failed. Any other fault is the suite's own and ends it. */
async function gradeRun(grade: Attempt['grade'], result: RunResult): Promise<Grade> {
  try {
    return result.status === 'error' ? 'wrong' : await grade(result);
  } catch (error) {
    if (error instanceof FastbrowseError && BROKEN_PAGE.includes(error.code)) return 'wrong';
    throw error;
  }
}

function runCase({ id, kind, prepare }: Case, browser: Browser, { seams }: KeylessOptions): Promise<Outcome> {
  return withCleanups(async (cleanups) => {
    const page = await openPage(browser, cleanups);
    const { text, origin, options, grade } = await prepare(page, cleanups);
    const decideMs: number[] = [];
    const result = await runTask(text, {
      ...seams?.(),
      ...options,
      page,
      allowOrigins: [origin],
      limits: { maxSeconds: MAX_SECONDS },
      onEvent: (event) => event.type === 'decision' && decideMs.push(event.ms),
    });
    return { id, kind, text, decideMs, result, grade: await gradeRun(grade, result) };
  });
}

/** Runs the chosen cases on one warm browser, and returns their outcomes by id. */
export async function runKeyless(options: KeylessOptions = {}): Promise<Outcome[]> {
  const waiting = selectCases(options);
  const outcomes: Outcome[] = [];
  const browser = await launch({ ...launchOptionsFromEnv(process.env), locale: 'en-US', args: LOOPBACK_ONLY });
  async function work(): Promise<void> {
    try {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const outcome = await runCase(next, browser, options);
        outcomes.push(outcome);
        options.onOutcome?.(outcome);
      }
    } finally {
      // After a failure, the other worker ends its run, stops its servers and takes no more.
      waiting.length = 0;
    }
  }
  const workers = Array.from({ length: AT_ONCE }, work);
  await Promise.allSettled(workers);
  await browser.close();
  await Promise.all(workers);
  return outcomes.sort((a, b) => a.id.localeCompare(b.id));
}
