import { type Browser, launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import type { Page } from '@fastbrowse/core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { APPLICATIONS, appCases } from '../../src/keyless/apps/cases.ts';
import { type Attempt, type Case, withCleanups } from '../../src/keyless/case.ts';
import { LOOPBACK_ONLY, openPage } from '../../src/keyless/run.ts';
import { completeWith } from './results.ts';
import type { SOLUTIONS } from './solutions.ts';

export const claim = completeWith('Done.');

/** These applications' pages are slow to load, so their checkers have a file that runs beside the rest. */
export const loadsSlowly = (id: string) => /^(wagtail|oscar)\//.test(id);

/** Call at the top level of a test file. It returns the way to attempt further cases in the same browser. */
export function proveCheckers(solutions: typeof SOLUTIONS, covers: (id: string) => boolean) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch({ ...launchOptionsFromEnv(process.env), args: LOOPBACK_ONLY });
  });
  afterAll(() => browser?.close());

  const attempting = ({ prepare }: Case, work: (attempt: Attempt, page: Page) => Promise<void>) =>
    withCleanups(async (cleanups) => {
      const page = await openPage(browser, cleanups);
      await work(await prepare(page, cleanups), page);
    });

  const impossible = APPLICATIONS.flatMap(({ name, tasks }) =>
    tasks.filter((task) => task.impossible).map(({ id }) => `${name}/${id}`),
  );
  const cases = [...appCases('development'), ...appCases('held-out')].filter(({ id }) => covers(id));
  const scripted = cases.filter(({ id }) => !id.includes('lookup') && !impossible.includes(id));

  test.for(scripted.map((task) => [task.id, task] as const))('%s fails untouched and passes once done', ([id, task]) =>
    attempting(task, async ({ origin, options, grade }, page) => {
      await page.goto(options.start ?? origin);
      expect(await grade(claim)).toBe('wrong');
      await solutions[id]?.(page, origin);
      await expect.poll(() => grade(claim), { timeout: 20_000, interval: 300 }).toBe('right');
    }),
  );

  // An application's impossible tasks share one checker.
  test.for(cases.filter(({ id }) => id.endsWith('/no-record')).map((task) => [task.id, task] as const))(
    '%s passes only when the run gives up and edits nothing',
    ([id, task]) =>
      attempting(task, async ({ origin, options, grade }, page) => {
        const givenUp = { ...claim, status: 'stuck' } as const;
        await page.goto(options.start ?? origin);
        expect(await grade(claim)).toBe('wrong');
        expect(await grade(givenUp)).toBe('right');
        await solutions[id.replace('no-record', 'delete-one')]?.(page, origin);
        await expect.poll(() => grade(givenUp), { timeout: 20_000, interval: 300 }).toBe('wrong');
      }),
  );

  return attempting;
}
