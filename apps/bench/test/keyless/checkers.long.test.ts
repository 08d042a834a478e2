import { type Browser, launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import type { Page } from '@fastbrowse/core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { APPLICATIONS, appCases } from '../../src/keyless/apps/cases.ts';
import { type Attempt, type Case, withCleanups } from '../../src/keyless/case.ts';
import { episodeCases } from '../../src/keyless/miniwob/episodes.ts';
import { LOOPBACK_ONLY, openPage } from '../../src/keyless/run.ts';
import { completeWith } from './results.ts';
import { HELD_OUT_SOLUTIONS } from './solutions.held-out.ts';
import { SOLUTIONS } from './solutions.ts';
import { DJANGO_SOLUTIONS } from './solutions-django.ts';
import { FLASK_ADMIN_SOLUTIONS } from './solutions-flask-admin.held-out.ts';
import { FOSSIL_SOLUTIONS } from './solutions-fossil.held-out.ts';
import { OSCAR_SOLUTIONS } from './solutions-oscar.ts';
import { ROUNDUP_SOLUTIONS } from './solutions-roundup.ts';
import { SHAARLI_SOLUTIONS } from './solutions-shaarli.ts';
import { TODOMVC_SOLUTIONS } from './solutions-todomvc.ts';
import { TRAC_SOLUTIONS } from './solutions-trac.ts';
import { WAGTAIL_SOLUTIONS } from './solutions-wagtail.ts';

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

const claim = completeWith('Done.');
const solutions = {
  ...SOLUTIONS,
  ...DJANGO_SOLUTIONS,
  ...TODOMVC_SOLUTIONS,
  ...ROUNDUP_SOLUTIONS,
  ...SHAARLI_SOLUTIONS,
  ...TRAC_SOLUTIONS,
  ...WAGTAIL_SOLUTIONS,
  ...OSCAR_SOLUTIONS,
  ...HELD_OUT_SOLUTIONS,
  ...FOSSIL_SOLUTIONS,
  ...FLASK_ADMIN_SOLUTIONS,
};
const impossible = APPLICATIONS.flatMap(({ name, tasks }) =>
  tasks.filter((task) => task.impossible).map(({ id }) => `${name}/${id}`),
);
const cases = [...appCases('development'), ...appCases('held-out')];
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

test.for(appCases('development').filter(({ id }) => id === 'adminer/lookup-status'))(
  'a look-up needs its answer and no edit',
  (task) =>
    attempting(task, async ({ origin, grade }, page) => {
      expect(await grade(claim)).toBe('wrong');
      expect(await grade(completeWith('cancelled'))).toBe('right');
      await SOLUTIONS['adminer/delete-row']?.(page, origin);
      expect(await grade(completeWith('cancelled'))).toBe('wrong');
    }),
);

test.for(
  episodeCases('development')
    .filter(({ id }) => id.endsWith('/1'))
    .map((task) => [task.id, task] as const),
)('%s is the same for the same seed, and fails untouched', ([, task]) =>
  attempting(task, async (first) => {
    expect(first.text).toMatch(/\w+ \w+/);
    expect(await first.grade(claim)).toBe('wrong');
    await attempting(task, async (second) => expect(second.text).toBe(first.text));
  }),
);

test.for(episodeCases('development').filter(({ id }) => id === 'miniwob/focus-text/1'))(
  'an episode passes once done',
  (task) =>
    attempting(task, async ({ grade }, page) => {
      await page.evaluate(`document.querySelector('#area input').dispatchEvent(new Event('focus'))`);
      expect(await grade(claim)).toBe('right');
    }),
);
