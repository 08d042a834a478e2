import { expect, test } from 'vitest';
import { blindRiskCheck, click, scripted } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run } = useAgent();

const rows = (count: number, row: (number: number) => string) =>
  `<table>${Array.from({ length: count }, (_, index) => `<tr><td>${row(index + 1)}`).join('')}</table>`;

test('a confirmation lists the fields of a form that a look has left out', async () => {
  const boxes = rows(400, (n) => `<label><input type=checkbox name=id ${n === 400 ? 'checked' : ''}> Row ${n}</label>`);
  const site = await serve({ '/': `<form method=post><button>Delete selected</button>${boxes}</form>` });
  const { pending } = await run('Go on', { start: site.url(), decider: scripted(click('Delete selected')) });
  expect(pending).toMatchObject({ fields: expect.arrayContaining([{ name: 'Row 400', value: 'checked' }]) });
});

test('a payment field that a look has left out still makes its form a commit', async () => {
  const fields = rows(400, (n) => `<label>${n === 400 ? 'Card number' : `Line ${n}`} <input name=f${n}></label>`);
  const site = await serve({ '/': `<form action=/next><button>Continue</button>${fields}</form>` });
  const options = { start: site.url(), decider: scripted(click('Continue')), riskCheck: blindRiskCheck };
  expect((await run('Go on', options)).status).toBe('needs_confirmation');
  expect(site.requests.map(({ path }) => path)).toEqual(['/']);
});

test('a long form is not sent again after a wider look', async () => {
  const form = `<form method=post onsubmit="fetch('/order', { method: 'POST' }); out.append('Sent'); return false">
    <button>Place order</button><p id=out></p>${rows(400, (n) => `<label>Line ${n} <input></label>`)}</form>`;
  const site = await serve({ '/': form, '/order': '' });
  const decider = scripted(click('Place order'), { kind: 'blocked', cause: 'unsure' }, click('Place order'));
  await run('Place the order', { start: site.url(), decider, authorize: true });
  expect(site.writes()).toHaveLength(1);
});

test("a field in a table's row is no part of the search above the table", async () => {
  const select = `<select aria-label=Role onchange="fetch('/members', { method: 'POST', body: new URLSearchParams({ role: value }) })">
    <option>Guest<option>Owner</select>`;
  const site = await serve({
    '/': `<div><input aria-label=Name><button>Search</button><table><tr><td>Ada<td>${select}</table></div>`,
  });
  const decider = scripted({ operation: 'select', on: 'Role', options: ['Owner'] });
  const riskCheck = { assess: (_task, subjects) => subjects.map(() => ({ commits: true, requested: true })) };
  const { status } = await run('Make Ada an owner', { start: site.url(), decider, riskCheck });
  expect([status, site.writes()]).toEqual(['needs_confirmation', []]);
});
