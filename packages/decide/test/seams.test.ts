import { jsonBytes, MAX_REQUEST_BYTES, plainCall } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { judgePlanner, judgeRiskCheck, recoveryDecider, scriptedJudge } from '../src/index.ts';
import { button, checkbox, select, textbox, viewOf, writerSaying } from './views.ts';

const draft = { requirements: [{ id: 'r1', kind: 'action', text: 'Price the desk' }] };
const rewritten = [{ id: 'r1', kind: 'answer', text: 'The price of the desk' }];

test.each([
  [0.9, false, 'https://shop.test/', draft, 0],
  [0.2, false, 'https://shop.test/', { requirements: rewritten }, 1],
  [0.9, true, 'https://shop.test/', { ...draft, startUrl: 'https://shop.test/' }, 1],
  [0.2, true, 'about:blank', { requirements: rewritten }, 1],
])('a draft that holds at %d, needing a start: %s, offered %s', async (holds, needsStart, startUrl, plan, writes) => {
  const writer = writerSaying({ requirements: rewritten, startUrl });
  const planner = judgePlanner({ judge: scriptedJudge({ plan_holds: holds }), writer });
  expect(await planner.plan({ task: 'Price the desk', draft, needsStart }, plainCall())).toEqual(plan);
  expect(writer.prompts).toHaveLength(writes);
});

test.each([
  ['action', 0.6, false, 'action'],
  ['action', 0.9, false, 'answer'],
  ['answer', 0.3, false, 'answer'],
  ['answer', 0.1, false, 'action'],
  ['answer', 0.1, true, 'answer'],
])('without a writer, an %s that asks at %d, with a schema: %s, ends as an %s', async (kind, asks, hasSchema, ends) => {
  const planOf = (each) => ({ requirements: [{ id: 'r1', kind: each, text: 'Top up my phone' }] });
  const request = { task: 'Top up my phone', draft: planOf(kind), needsStart: false, hasSchema };
  const planner = judgePlanner({ judge: scriptedJudge({ asks_r1: asks }) });
  expect(await planner.plan(request, plainCall())).toEqual(planOf(ends));
});

const click = (name) => ({ kind: 'action', operation: 'click', control: { role: 'button', name } });

test('risks are judged in one request, in order, with twins asked once', async () => {
  const judge = scriptedJudge({ commits_1: 0.1, commits_2: 0.77, requested_2: 0.66, commits_3: 0.5 });
  const subjects = [click('Search'), click('Pay'), click('Search'), { kind: 'dialog', message: 'Delete?' }];
  const risks = await judgeRiskCheck({ judge }).assess('Pay the bill', subjects, plainCall());
  expect(risks.map(({ commits, requested }) => `${commits} ${requested}`)).toEqual([
    'false false',
    'true true',
    'false false',
    'true false',
  ]);
  expect(judge.requests.map(({ state }) => state)).toEqual([{ task: 'Pay the bill' }]);
});

test('many large subjects are split, and an invalid verdict is never taken as safe', async () => {
  const fields = Array.from({ length: 200 }, () => 'label '.repeat(50));
  const subjects = Array.from({ length: 50 }, (_, n) => ({ kind: 'request', method: 'POST', path: `/${n}`, fields }));
  const judge = scriptedJudge({ commits_50: 2 });
  const risks = judgeRiskCheck({ judge }).assess('x'.repeat(99_000), subjects, plainCall());
  await expect(risks).rejects.toMatchObject({ code: 'malformed_answer' });
  expect(Math.max(...judge.requests.map(jsonBytes))).toBeLessThan(MAX_REQUEST_BYTES);
});

test.each([
  ['click', 'e1', null, { actions: [{ operation: 'click', target: 1 }] }],
  ['type', 'e2', '[secret:pin]', { actions: [{ operation: 'type', target: 2, secret: 'pin' }] }],
  ['select', 'e3', 'Large', { actions: [{ operation: 'select', target: 3, options: ['Large'] }] }],
  ['toggle', 'e4', 'on', { actions: [{ operation: 'toggle', target: 4, checked: true }] }],
  ['press', null, 'Escape', { actions: [{ operation: 'press', key: 'Escape' }] }],
  ['click', 'e9', null, { kind: 'blocked', cause: 'unsure' }],
  ['type', 'e2', null, { kind: 'blocked', cause: 'unsure' }],
  ['blocked', null, null, { cause: 'no_way_forward', reason: 'Because' }],
  ['done', null, null, { kind: 'done' }],
])('recovery by %s on %s with %s gives %j', async (operation, target, argument, decision) => {
  const controls = [button('Close'), textbox('PIN'), select('Size', ['Small', 'Large']), checkbox('Agree')];
  const writer = writerSaying({ reason: 'Because', operation, target, argument });
  const view = viewOf(controls, { trouble: 'Nothing changed', secrets: ['pin'] });
  expect(await recoveryDecider(writer).decide(view, plainCall())).toMatchObject(decision);
  expect(writer.prompts[0].input).toMatchObject({
    trouble: 'Nothing changed',
    offered: { click: ['e1'] },
    options: { e3: ['Small', 'Large'] },
  });
});

test('recovery can say that the site does not give the answer', async () => {
  const writer = writerSaying({ reason: 'No price is shown', operation: 'not_found', target: null, argument: null });
  const requirements = [{ id: 'r1', kind: 'answer', text: 'What does it cost?' }];
  const view = viewOf([button('Close')], { trouble: 'Nothing was found', requirements, unanswered: ['r1'] });
  expect(await recoveryDecider(writer).decide(view, plainCall())).toMatchObject({ cause: 'answer_not_found' });
});
