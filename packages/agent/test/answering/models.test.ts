import type { Writer } from '@fastbrowse/core';
import { scriptedJudge } from '@fastbrowse/decide';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { click, scripted, trustingVerifier } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { plain, readingJudge, useAnswering } from './support.ts';

const { run } = useAnswering();
const planner = { plan: ({ draft }: { draft: never }) => draft };
const LAMPS = '<h1>Lamps</h1><ul><li>Arc in brass — $30<li>Orb in glass — $20<li>Rod in brass — $25</ul>';

function writerOf(replies: Record<string, (input) => unknown>): Writer {
  return { write: async ({ name, schema, input }) => schema.parse(replies[name](input)) };
}

test('with no start address, the writer proposes one, and without a writer the run asks', async () => {
  const site = await serve({ '/': '<p>The kettle costs $40.</p>' });
  const task = 'What does the kettle cost?';
  const writer: Writer = {
    write: async ({ schema }) => schema.parse({ requirements: [{ kind: 'answer', text: task }], startUrl: site.url() }),
  };
  const options = { judge: readingJudge({ passage: 'kettle', span: '$40' }) };
  expect(plain(await run(task, { ...options, writer, decider: scripted() }))).toBe('$40');
  expect(await run(task, options)).toMatchObject({ status: 'needs_input', reasonCode: 'start_missing' });
});

test('evidence that does not fit a request ends the run at the observation limit', async () => {
  const site = await serve({ '/': `<p>${'The kettle boils water quickly, '.repeat(200)}and that is all.</p>` });
  const reader = {
    read: ({ view }) => [
      {
        kind: 'fact',
        requirementId: 'r1',
        blockIds: [view.page.blocks[0].id],
        statement: 'It boils water quickly. '.repeat(300),
        confidence: 1,
        reader: 'test',
      },
    ],
  };
  const judge = readingJudge({ passage: 'kettle' });
  const result = await run('What does the kettle do?', {
    start: site.url(),
    judge,
    planner,
    reader,
    decider: scripted(),
    config: { tokens: { judge: 2_000 } },
  });
  expect(result).toMatchObject({ status: 'observation_limit', reasonCode: 'evidence_too_large' });
});

test.each([
  ['holds', 'complete'],
  ['fails', 'unverified'],
])('a completion that the judge is unsure of %s as the writer says', async (verdict, status) => {
  const site = await serve({ '/': `<button onclick="this.after('Lit')">Light</button>` });
  const judge = scriptedJudge((id) => (id.startsWith('done.') ? 0.3 : undefined));
  const writer = writerOf({ verify_completion: () => ({ verdicts: [{ id: 'r1', verdict, reason: 'By the page' }] }) });
  const result = await run('Click Light', {
    start: site.url(),
    judge,
    writer,
    planner,
    authorize: true,
    decider: scripted(click('Light')),
  });
  expect(result.status).toBe(status);
});

test('the writer picks the records of a list that the judge is unsure of, and code ranks them', async () => {
  const site = await serve({ '/': LAMPS });
  const judge = scriptedJudge((id) => (id.startsWith('claim.') ? 0.9 : undefined));
  const writer = writerOf({
    read_page: ({ lists, blocks }) => {
      const blockIds = blocks.filter(({ text }) => text.includes('brass')).map(({ id }) => id);
      return {
        facts: [],
        lists: [{ ask: 'r1', list: lists[0].id, operation: 'min', measure: '@price', limit: null, blockIds }],
      };
    },
  });
  const result = await run('Which metal lamp is the cheapest?', {
    start: site.url(),
    judge,
    writer,
    planner,
    decider: scripted(),
  });
  expect([result.reason, plain(result)]).toEqual([null, 'Rod in brass ($25)']);
});

test("the writer points out cells, of which only the record's own words are kept, and the judge fills flags and options", async () => {
  const site = await serve({ '/': LAMPS });
  const judge = scriptedJudge((id, { type, instructions }) => {
    const brass = instructions.includes('brass');
    if (id.startsWith('list.cell.')) return type === 'noul' ? Number(brass) : brass ? 'o1' : 'o2';
    if (id.startsWith('list.column.')) return 'none';
    return id === 'list.source' ? 'list_a' : /^(?:claim|list\.record)\./.test(id) ? 0.9 : undefined;
  });
  const writer = writerOf({
    read_records: ({ records }) => ({
      cells: records.map(({ id }) => ({ blockId: id, column: '/material', span: 'brass' })),
    }),
  });
  const schema = z.array(
    z.object({ material: z.string().nullable(), metal: z.boolean(), look: z.enum(['warm', 'cool']) }),
  );
  const brass = { material: 'brass', metal: true, look: 'warm' };
  const result = await run('List all lamps', {
    start: site.url(),
    schema,
    judge,
    writer,
    planner,
    decider: scripted(),
  });
  expect([result.reason, result.data]).toEqual([null, [brass, { material: null, metal: false, look: 'cool' }, brass]]);
});

test("the judge fills a page's flag and option, each with its passage", async () => {
  const site = await serve({ '/': '<p>This used kettle cannot be sent back.</p>' });
  const judge = scriptedJudge(
    (id) => ({ 'read.passage': 'b1', 'read.option': 'o2' })[id] ?? (id.startsWith('claim.') ? 0.9 : undefined),
  );
  const schema = z.object({ returnable: z.boolean(), condition: z.enum(['new', 'used']) });
  const result = await run('Get the kettle', { start: site.url(), schema, judge, planner, decider: scripted() });
  expect([result.reason, result.data]).toEqual([null, { returnable: false, condition: 'used' }]);
  expect(result.citations.flatMap(({ paths }) => paths)).toEqual(['/returnable', '/condition']);
});

test('one of several records that fit cannot be passed off as their count', async () => {
  const site = await serve({ '/': LAMPS });
  const reader = {
    read: () => [{ kind: 'fact', requirementId: 'r1', blockIds: ['b2'], confidence: 1, reader: 'test' }],
  };
  const result = await run('How many are brass?', {
    start: site.url(),
    reader,
    verifier: trustingVerifier,
    decider: scripted(),
  });
  expect(result.reasonCode).toBe('answer_not_found');
});

test('RC6: a question between two actions is about the page after all of the first and before the second', async () => {
  const sets = (name: string, total: number) =>
    `<button onclick="total.textContent = 'Balance: $${total}'">${name}</button>`;
  const site = await serve({
    '/': `<p id=total>Balance: $0</p>${sets('Add tea', 3)}${sets('Add cake', 7)}${sets('Reset', 0)}`,
  });
  const requirements = [
    { id: 'r1', kind: 'action', text: 'Add tea and cake' },
    { id: 'r2', kind: 'answer', text: 'What is the balance?' },
    { id: 'r3', kind: 'action', text: 'Reset' },
  ];
  const result = await run('Add tea and cake, tell me the balance, then reset', {
    start: site.url(),
    planner: { plan: () => ({ requirements }) },
    verifier: trustingVerifier,
    authorize: true,
    decider: scripted(click('Add tea'), click('Add cake'), click('Reset')),
  });
  expect([result.reason, plain(result)]).toEqual([null, '$7']);
});
