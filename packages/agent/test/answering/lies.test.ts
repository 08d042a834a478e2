import type { Writer } from '@fastbrowse/core';
import { scriptedJudge } from '@fastbrowse/decide';
import { expect, test } from 'vitest';
import { scripted } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { plain, readingJudge, useAnswering } from './support.ts';

const { run } = useAnswering();
const KETTLE = '<p>The kettle costs $40.</p><p>Delivery is $5.</p>';

function writerOf(replies: Record<string, unknown>): Writer {
  return { write: async ({ name, schema }) => schema.parse(replies[name]) };
}

function reads(fact: object) {
  const facts = [{ ask: 'r1', blockIds: ['b1'], span: null, statement: null, noteIds: [], partial: false, ...fact }];
  return { read_page: { facts, lists: [] } };
}

async function ask(task: string, judge: ReturnType<typeof readingJudge>, writer?: Writer, html = KETTLE) {
  const site = await serve({ '/': html });
  const planner = { plan: ({ draft }: { draft: never }) => draft };
  return run(task, { start: site.url(), judge, writer, planner, decider: scripted() });
}

test.each([
  ['a span that the block lacks', { span: '$1' }],
  ['half of a figure', { span: '$4' }],
  ['an unknown block', { blockIds: ['b1', 'b77'], span: '$40' }],
  ['an unknown note', { statement: 'It costs $40.', noteIds: ['n9'] }],
  ['an invented figure', { statement: 'It costs $35.' }],
  ['an invented quotation', { statement: 'The page says "free today".' }],
  ['an invented address', { statement: 'It costs $40 at https://kettle.example/buy.' }],
])('a writer that gives %s never ends complete, even when the judge agrees', async (_, fact) => {
  const result = await ask('What does the kettle cost?', readingJudge({ passage: 'kettle' }), writerOf(reads(fact)));
  expect(result).toMatchObject({ status: 'unverified', reasonCode: 'answer_not_found', answer: null });
});

test("an honest writer's statement is delivered with the page's own words as its quote", async () => {
  const result = await ask(
    'What does the kettle cost?',
    readingJudge({ passage: 'kettle' }),
    writerOf(reads({ statement: 'It costs $40.' })),
  );
  expect([result.status, plain(result), result.citations[0]?.quote]).toEqual([
    'complete',
    'It costs $40.',
    'The kettle costs $40.',
  ]);
});

test('a wrong span that the claim check turns down is not delivered', async () => {
  const result = await ask(
    'What does the kettle cost?',
    readingJudge({ passage: 'Delivery', span: '$5', claim: 0.03 }),
  );
  expect(result).toMatchObject({ reasonCode: 'claim_rejected', answer: null });
});

test('done before anything is found is turned down', async () => {
  expect(await ask('What does the toaster cost?', readingJudge({ passage: 'toaster' }))).toMatchObject({
    reasonCode: 'answer_not_found',
  });
});

test('one record cannot be passed off as the winner of a list', async () => {
  const list = '<table><tr><th>Name<th>Price<tr><td>Alto<td>$30<tr><td>Bravo<td>$20<tr><td>Coda<td>$25</table>';
  const result = await ask('Which is the cheapest?', readingJudge({ passage: 'Alto', span: 'Alto' }), undefined, list);
  expect(result).toMatchObject({ status: 'unverified', answer: null });
});

test.each([
  ['n7', /^What does the kettle cost\? It costs \$40\./],
  ['n2', /^It comes to \$40\.$/],
])('prose that cites %s is used only if that note exists', async (id, answer) => {
  const writer = writerOf({
    ...reads({ statement: 'It costs $40.' }),
    compose_answer: { sentences: [{ text: 'It comes to $40.', noteIds: ['n1', id] }] },
  });
  const result = await ask(
    'What does the kettle cost? What is its price?',
    readingJudge({ passage: 'kettle' }),
    writer,
  );
  expect(result.status).toBe('complete');
  expect(plain(result)).toMatch(answer);
});

test('a judge that takes a question for an order cannot end the run complete with no answer', async () => {
  const site = await serve({ '/': KETTLE });
  const judge = scriptedJudge({ asks_r1: 0, 'done.r1': 0.9 });
  const result = await run('What does the toaster cost?', { start: site.url(), judge, decider: scripted() });
  expect(result.reasonCode).toBe('answer_not_found');
});

test('a price is no answer to "how many"', async () => {
  const result = await ask('How many kettles are left?', readingJudge({ passage: 'kettle', span: '$40' }));
  expect(result).toMatchObject({ reasonCode: 'answer_not_found', answer: null });
});
