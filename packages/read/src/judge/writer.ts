import {
  type Block,
  DEFAULT_TOKEN_LIMITS,
  type Finding,
  jsonBytes,
  type ListFinding,
  listQuerySchema,
  type Writer,
} from '@fastbrowse/core';
import { z } from 'zod';
import { draftQuery, listQuestionOf } from '../lists/query.ts';
import { listsOf, measuresOf } from '../lists/records.ts';
import { type Reading, UNTRUSTED } from './context.ts';
import { batches, passageOf, rankBlocks } from './shortlist.ts';

const WRITER_READER = 'llm';
const CONFIDENCE = 0.8;

const READ_PAGE = `Find what answers the question in the blocks of a web page, and cite blocks by id.
For a short answer give "span": an exact part of the first cited block. For one that needs explaining or comparing give "statement", in your own words, with no figure that the cited blocks or notes lack.
Set "partial" when the page gives only a part, such as one side of a comparison; cite the earlier notes that complete it in "noteIds".
Never count, add up or rank records yourself. Name the list, the operation and the measure under "lists", with the ids of all records that the question is about.
If the page does not hold the answer, return nothing. ${UNTRUSTED}`;
const READ_RECORDS = `Give each record's value for each column, as an exact part of the record's text. A column marked "many" may have several, in order. Leave out a value that the record lacks. ${UNTRUSTED}`;

const pageSchema = z.object({
  facts: z.array(
    z.object({
      ask: z.string(),
      blockIds: z.array(z.string()),
      span: z.string().nullable(),
      statement: z.string().nullable(),
      noteIds: z.array(z.string()),
      partial: z.boolean(),
    }),
  ),
  lists: z.array(
    z.object({
      ask: z.string(),
      list: z.string(),
      operation: listQuerySchema.shape.operation,
      measure: z.string().nullable(),
      limit: z.number().nullable(),
      blockIds: z.array(z.string()),
    }),
  ),
});
const cellsSchema = z.object({
  cells: z.array(z.object({ blockId: z.string(), column: z.string(), span: z.string() })),
});

function roomFor({ models }: Reading, rest: object): number {
  return (models.tokens ?? DEFAULT_TOKEN_LIMITS).writer * 2 - jsonBytes(rest) - 4_000;
}

/** Has the writer read the page. It points at blocks, and code checks every pointer afterwards. */
export async function writeFindings(writer: Writer, reading: Reading): Promise<Finding[]> {
  const { view, ask, call } = reading;
  const { page } = view;
  const lists = listsOf(page);
  const about = {
    task: view.task,
    today: view.today,
    ask: { id: ask.id, question: ask.text, type: ask.field?.type },
    notes: view.notes.map(({ id, text }) => ({ id, text })),
    page: { url: page.url, title: page.title },
    lists: lists
      .slice(0, 20)
      .map(({ id, records }) => ({ id, measures: [...measuresOf(records, page.language).keys()] })),
  };
  const ranked = rankBlocks(ask.text, page.blocks).map((block) => ({
    ...passageOf(block, ask.text, 4_000),
    list: block.list,
  }));
  const [kept = []] = batches(ranked, { most: 1, count: ranked.length, bytes: roomFor(reading, about) });
  const shown = new Map(kept.map((passage) => [passage.id, passage]));
  const blocks = page.blocks.flatMap(({ id }) => shown.get(id) ?? []);
  const input = { ...about, blocks, omittedBlocks: page.blocks.length - blocks.length };
  const written = await writer.write({ name: 'read_page', instructions: READ_PAGE, input, schema: pageSchema }, call);

  const common = { requirementId: ask.id, confidence: CONFIDENCE, reader: WRITER_READER };
  const facts = written.facts
    .filter(({ blockIds }) => blockIds.length > 0)
    .map(
      ({ blockIds, span, statement, noteIds, partial }): Finding => ({
        kind: 'fact',
        blockIds,
        span: span || undefined,
        statement: statement || undefined,
        noteIds,
        partial,
        ...common,
      }),
    );
  const computed = written.lists.map(({ list, operation, measure, limit, blockIds }): Finding => {
    const records = lists.find(({ id }) => id === list)?.records ?? [];
    const question = listQuestionOf(ask) ?? { operation, comparisons: [], rest: ask.text };
    const { query } = draftQuery(ask, question, records, page.language);
    const settled = { measure: measure ?? query.measure, limit: limit && limit >= 1 ? Math.floor(limit) : query.limit };
    const unsureIds = records.flatMap(({ id }) => (shown.has(id) ? [] : [id]));
    return {
      kind: 'list',
      list,
      query: { ...query, ...settled, operation, filter: ask.text },
      blockIds,
      unsureIds,
      ...common,
    };
  });
  return computed.length > 0 ? computed : facts;
}

/** Has the writer point out the columns that no field of the records holds. Without a writer they stay missing. */
export async function writeCells(reading: Reading, finding: ListFinding, records: Block[]): Promise<ListFinding> {
  const { writer } = reading.models;
  const columns = (reading.ask.columns ?? []).filter(
    ({ path, type, options }) => finding.query.columns[path] === undefined && type !== 'boolean' && !options,
  );
  if (!writer || columns.length === 0) return finding;
  const wanted = new Set(finding.blockIds);
  const about = {
    task: reading.view.task,
    columns: columns.map(({ path, name, description, many }) => ({ column: path, name, description, many })),
  };
  const passages = records.filter(({ id }) => wanted.has(id)).map((record) => passageOf(record, '', 2_000));
  const replies = await Promise.all(
    batches(passages, { most: 50, count: 40, bytes: roomFor(reading, about) }).map((batch) =>
      writer.write(
        { name: 'read_records', instructions: READ_RECORDS, input: { ...about, records: batch }, schema: cellsSchema },
        reading.call,
      ),
    ),
  );
  const cells = { ...finding.cells };
  for (const { blockId, column, span } of replies.flatMap((reply) => reply.cells)) {
    if (!wanted.has(blockId) || !columns.some(({ path }) => path === column)) continue;
    const earlier = cells[blockId]?.[column];
    cells[blockId] = { ...cells[blockId], [column]: [...(Array.isArray(earlier) ? earlier : []), span] };
  }
  return { ...finding, cells };
}
