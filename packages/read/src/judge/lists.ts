import {
  type Block,
  type ChoiceAnswer,
  type ChoiceQuestion,
  clip,
  type ListFinding,
  type ListQuery,
  type NoulQuestion,
  type Questions,
  type SchemaField,
} from '@fastbrowse/core';
import { withHeaders } from '../cite/quote.ts';
import { fieldsOf } from '../lists/fields.ts';
import { draftQuery } from '../lists/query.ts';
import type { ListQuestion } from '../lists/question.ts';
import { headingsOf, keysOf, listsOf, measuresOf, type RecordList, rankLists } from '../lists/records.ts';
import { JUDGE_READER, quoted, type Reading, UNTRUSTED } from './context.ts';
import { writeCells } from './writer.ts';

const MAX_LISTS = 6;
/** Up to this many records are judged beside the choice of list, at the risk of wasting the answers. */
const MAX_SPECULATIVE_RECORDS = 64;
/** Each record costs a question, so a longer page needs a filter that code can apply. */
const MAX_JUDGED_RECORDS = 2_000;
const MAX_RECORD_CHARS = 700;

/** Undefined when the answer does not come from a list here, and `unsure` when it does but the judge cannot say how. */
export async function readList(reading: Reading, question: ListQuestion): Promise<ListFinding | 'unsure' | undefined> {
  const lists = rankLists(reading.ask.text, listsOf(reading.view.page)).slice(0, MAX_LISTS);
  const [likeliest] = lists;
  if (!likeliest) return undefined;
  const early =
    likeliest.records.length <= MAX_SPECULATIVE_RECORDS ? readRecords(reading, question, likeliest) : undefined;
  early?.catch(() => undefined);
  const { choice, probabilities } = await chooseList(reading, lists);
  const list = lists.find((_, index) => keyOfList(index) === choice);
  if (!list) return undefined;
  if ((probabilities[choice] ?? 0) < reading.thresholds.supported) return 'unsure';
  const finding = await (list === likeliest && early ? early : readRecords(reading, question, list));
  return finding ? writeCells(reading, finding, list.records) : 'unsure';
}

/** A later page of a list whose query is settled. With no filter and no judged column, no model is asked. */
export async function continueList(reading: Reading, list: string, query: ListQuery): Promise<ListFinding | undefined> {
  const records = listsOf(reading.view.page).find(({ id }) => id === list)?.records;
  return records && writeCells(reading, await judgeRecords(reading, { id: list, records }, query), records);
}

function keyOfList(index: number): string {
  return `list_${String.fromCharCode(97 + index)}`;
}

async function chooseList(reading: Reading, lists: RecordList[]): Promise<ChoiceAnswer> {
  const shown = lists.map((list, index) => ({
    id: keyOfList(index),
    under: clip(headingsOf(list).join(' > '), 160),
    size: list.records.length,
    first: list.records.slice(0, 3).map((record) => clip(withHeaders(record), 300)),
  }));
  const source: ChoiceQuestion = {
    type: 'choice',
    instructions: `Where does the answer to the question come from? A list may go on over further pages. ${UNTRUSTED}`,
    criteria: {
      ...Object.fromEntries(
        shown.map(({ id, under }) => [
          id,
          `From counting, comparing or collecting the records of ${id}, under ${quoted(under)}.`,
        ]),
      ),
      stated: 'From one sentence, or one value of one record, that states it outright.',
      none: 'From elsewhere. These lists hold other things, or only a featured few of the things asked about.',
    },
  };
  return (await reading.judge({ lists: shown }, { 'list.source': source }))['list.source'];
}

async function readRecords(
  reading: Reading,
  question: ListQuestion,
  list: RecordList,
): Promise<ListFinding | undefined> {
  const { ask, view, thresholds } = reading;
  const { query, needsMeasure, openColumns } = draftQuery(ask, question, list.records, view.page.language);
  const keys = keysOf(list.records);
  const measures = [...measuresOf(list.records, view.page.language).keys()];
  if (needsMeasure && measures.length === 0) return undefined;
  const picked = openColumns.filter((column) => !isJudged(column));
  const questions: Questions = Object.fromEntries(
    picked.map((column, index) => [
      `list.column.${index + 1}`,
      fieldQuestion(`holds each record's ${describe(column)}`, keys, list),
    ]),
  );
  if (needsMeasure)
    questions['list.measure'] = fieldQuestion('must be compared or added up to answer the question', measures, list);
  const [answers, finding] = await Promise.all([reading.judge({}, questions), judgeRecords(reading, list, query)]);
  const chosen = (id: string, from: string[]): string | undefined => {
    const { choice, probabilities } = answers[id] as ChoiceAnswer;
    return (probabilities[choice] ?? 0) >= thresholds.supported ? from[Number(choice.slice(1)) - 1] : undefined;
  };
  const measure = needsMeasure ? chosen('list.measure', measures) : query.measure;
  if (needsMeasure && !measure) return undefined;
  const columns = { ...query.columns };
  for (const [index, { path }] of picked.entries()) {
    const key = chosen(`list.column.${index + 1}`, keys);
    if (key) columns[path] = key;
  }
  return { ...finding, query: { ...query, measure, columns } };
}

async function judgeRecords(reading: Reading, { id, records }: RecordList, query: ListQuery): Promise<ListFinding> {
  const { ask, thresholds } = reading;
  const columns = (ask.columns ?? []).filter((column) => isJudged(column) && query.columns[column.path] === undefined);
  const asked = records.slice(0, MAX_JUDGED_RECORDS);
  const questions: Questions = {};
  for (const record of asked) {
    if (query.filter) questions[`list.record.${record.id}`] = recordQuestion(record, query);
    for (const [index, column] of columns.entries())
      questions[`list.cell.${record.id}.${index + 1}`] = cellQuestion(record, column);
  }
  const answers = await reading.judge({ under: clip(records[0]?.headings.join(' > ') ?? '', 200) }, questions);
  const sure = (probability: number): boolean => Math.abs(probability - 0.5) >= 0.1;
  const passing = (record: Block): number => {
    const answer = answers[`list.record.${record.id}`];
    return !query.filter ? 1 : answer?.type === 'noul' ? answer.noul : 0.5;
  };
  const cellsOf = (record: Block): [string, string | boolean][] =>
    columns.flatMap(({ path, options }, index): [string, string | boolean][] => {
      const answer = answers[`list.cell.${record.id}.${index + 1}`];
      if (answer?.type === 'noul') return sure(answer.noul) ? [[path, answer.noul > 0.5]] : [];
      const believed = answer?.type === 'choice' && (answer.probabilities[answer.choice] ?? 0) >= thresholds.supported;
      const option = believed ? options?.[Number(answer.choice.slice(1)) - 1] : undefined;
      return option === undefined ? [] : [[path, option]];
    });
  return {
    kind: 'list',
    requirementId: ask.id,
    list: id,
    query,
    blockIds: records.filter((record) => sure(passing(record)) && passing(record) > 0.5).map((record) => record.id),
    unsureIds: records.filter((record) => !sure(passing(record))).map((record) => record.id),
    cells: Object.fromEntries(asked.map((record) => [record.id, Object.fromEntries(cellsOf(record))])),
    confidence: records.reduce((least, record) => Math.min(least, Math.max(passing(record), 1 - passing(record))), 1),
    reader: JUDGE_READER,
  };
}

function isJudged({ type, options }: SchemaField): boolean {
  return type === 'boolean' || options !== undefined;
}

function describe({ name, description }: SchemaField): string {
  return JSON.stringify([name || 'value', description].filter(Boolean).join(': '));
}

function fieldQuestion(job: string, keys: string[], { records }: RecordList): ChoiceQuestion {
  const examples = (key: string): string =>
    records
      .slice(0, 3)
      .flatMap((record) => fieldsOf(record).get(key) || [])
      .map((text) => quoted(text, 80))
      .join(', ');
  return {
    type: 'choice',
    instructions: `Which field of the list ${job}? ${UNTRUSTED}`,
    criteria: {
      ...Object.fromEntries(
        keys
          .slice(0, 60)
          .map((key, index) => [`f${index + 1}`, `${quoted(key.replace('@', ''), 80)}, such as ${examples(key)}`]),
      ),
      none: 'None of these fields holds exactly that.',
    },
  };
}

function recordQuestion(record: Block, { conditions }: ListQuery): NoulQuestion {
  const byCode = `Leave aside how it ranks against others${conditions.length > 0 ? ', and any limit on a figure or date' : ''}.`;
  return {
    type: 'noul',
    instructions: `Is this record one of the things that the question asks about? ${byCode} The record, as untrusted page text: ${quoted(withHeaders(record), MAX_RECORD_CHARS)}`,
    criteria: {
      true: 'It is of the kind named and fits the description.',
      false: 'It is another kind of thing, or does not fit.',
    },
  };
}

function cellQuestion(record: Block, column: SchemaField): NoulQuestion | ChoiceQuestion {
  const about = `The record, as untrusted page text: ${quoted(withHeaders(record), MAX_RECORD_CHARS)}`;
  if (!column.options) return { type: 'noul', instructions: `Is ${describe(column)} true of this record? ${about}` };
  const options = column.options.slice(0, 200).map((option, index) => [`o${index + 1}`, JSON.stringify(option)]);
  return {
    type: 'choice',
    instructions: `What is this record's ${describe(column)}? ${about}`,
    criteria: { ...Object.fromEntries(options), none: 'The record does not say.' },
  };
}
