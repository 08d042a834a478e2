import { scriptedJudge } from '@fastbrowse/decide';
import { expect, test } from 'vitest';
import { click, scripted, type } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run } = useAgent();

/** The filled-in forms that the risk check was asked about, each with the number of steps taken by then. */
async function askedAbout(attributes: string) {
  const form = `<form method="post" action="/save"><label>Town <input name="town" ${attributes}></label>
    <label>Street <input name="street"></label><button>Continue</button></form>`;
  const site = await serve({ '/': form, '/save': 'Saved' });
  const asked: unknown[] = [];
  let steps = 0;
  await run('Enter Bern and Aarestrasse', {
    start: site.url(),
    authorize: true,
    judge: scriptedJudge({ plan_holds: true }),
    decider: scripted([type('Town', 'Bern'), type('Street', 'Aarestrasse'), click('Continue')]),
    onEvent: (event) => event.type === 'step' && steps++,
    riskCheck: {
      assess(_task, subjects) {
        const filled = subjects.filter((subject) => JSON.stringify(subject).includes('Aarestrasse'));
        asked.push(...filled.map((subject) => ({ steps, fields: subject.kind === 'action' && subject.form?.fields })));
        return subjects.map(() => ({ commits: false, requested: true }));
      },
    },
  });
  return asked;
}

test('the risk of sending a form is judged once, while it is being filled', async () => {
  expect(await askedAbout('')).toEqual([{ steps: 0, fields: ['Town: Bern', 'Street: Aarestrasse'] }]);
});

test('a form that turns out to hold other values is judged again as it is', async () => {
  const asked = await askedAbout('onchange="this.value = this.value.toUpperCase()"');
  expect(asked.at(-1)).toEqual({ steps: 2, fields: ['Town: BERN', 'Street: Aarestrasse'] });
});

test('a decider that is blocked on a crowded page is shown more of its controls', async () => {
  const links = Array.from({ length: 1000 }, (_, index) => `<p><a href="/${index}">Item ${index}</a>`);
  const site = await serve({ '/': links.join(''), '/700': 'Found' });
  const decider = scripted({ kind: 'blocked' }, click('Item 700'));
  const result = await run('Open the right one', { start: site.url(), decider });
  expect(decider.views.slice(0, 2).map(({ page }) => page.elements.length)).toEqual([300, 1000]);
  expect(result).toMatchObject({ status: 'complete', finalUrl: site.url('/700') });
});
