import { expect, test } from 'vitest';
import { appCases } from '../../src/keyless/apps/cases.ts';
import { episodeCases } from '../../src/keyless/miniwob/episodes.ts';
import { claim, loadsSlowly, proveCheckers } from './prove-checkers.ts';
import { completeWith } from './results.ts';
import { HELD_OUT_SOLUTIONS } from './solutions.held-out.ts';
import { SOLUTIONS } from './solutions.ts';
import { DJANGO_SOLUTIONS } from './solutions-django.ts';
import { FLASK_ADMIN_SOLUTIONS } from './solutions-flask-admin.held-out.ts';
import { FOSSIL_SOLUTIONS } from './solutions-fossil.held-out.ts';
import { ROUNDUP_SOLUTIONS } from './solutions-roundup.ts';
import { SHAARLI_SOLUTIONS } from './solutions-shaarli.ts';
import { TODOMVC_SOLUTIONS } from './solutions-todomvc.ts';
import { TRAC_SOLUTIONS } from './solutions-trac.ts';

const solutions = {
  ...SOLUTIONS,
  ...DJANGO_SOLUTIONS,
  ...TODOMVC_SOLUTIONS,
  ...ROUNDUP_SOLUTIONS,
  ...SHAARLI_SOLUTIONS,
  ...TRAC_SOLUTIONS,
  ...HELD_OUT_SOLUTIONS,
  ...FOSSIL_SOLUTIONS,
  ...FLASK_ADMIN_SOLUTIONS,
};
const attempting = proveCheckers(solutions, (id) => !loadsSlowly(id));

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
