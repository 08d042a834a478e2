import { createHash } from 'node:crypto';
import { messageOf, parseTemplate, type TemplatePart } from '@fastbrowse/core';
import { usageError } from '../../exit-code.ts';
import { addressOf } from '../../run/address.ts';
import type { Errand, Row } from '../row.ts';
import { csvRecords } from './csv.ts';
import { jsonRecords } from './json-lines.ts';
import { columnName, type InputRecord, readRowsText } from './records.ts';

const MAX_ROWS = 100_000;

/** What the flags say of every row. `task` and `start` may hold placeholders such as `{city}`. */
export interface Common {
  task?: string;
  start?: string;
  inputs?: Record<string, string>;
  /** Any JSON. When it changes, the rows count as other rows. */
  schema?: unknown;
}

const keyOf = (name: string): string => columnName(name).toLowerCase();

function fill(parts: TemplatePart[], inputs: Map<string, string>, encode: (value: string) => string = String): string {
  const values = new Map([...inputs].map(([name, value]) => [keyOf(name), value]));
  const textOf = (part: TemplatePart, index: number): string => {
    if (typeof part === 'string') return part;
    const value = values.get(keyOf(part.name));
    if (value === undefined) throw usageError(`The row has no ${part.name}. Fill it in.`);
    // A placeholder that opens an address stands for the address or its site, not for one segment of it.
    return index === 0 ? value : encode(value);
  };
  return parts.map(textOf).join('');
}

function errandOf(values: Map<string, string>, common: Common): Errand {
  const inputs = new Map([...Object.entries(common.inputs ?? {}), ...values]);
  const task = common.task === undefined ? values.get('task') : fill(parseTemplate(common.task), inputs);
  if (!task) throw usageError('The row has no task. Fill it in, or give --task.');
  const start = values.get('start') ?? (common.start && fill(parseTemplate(common.start), inputs, encodeURIComponent));
  if (common.task === undefined) inputs.delete('task');
  inputs.delete('start');
  return { task, start: start ? addressOf(start) : undefined, inputs: Object.fromEntries(inputs) };
}

function neededColumns({ task, start, inputs = {} }: Common): string[] {
  const slots = [task, start].flatMap((text) => parseTemplate(text ?? '')).filter((part) => typeof part !== 'string');
  const formatted = slots.find(({ format }) => format !== undefined);
  if (formatted) throw usageError(`The placeholder for ${formatted.name} takes no format. Write {${formatted.name}}.`);
  const given = Object.keys(inputs).map(keyOf);
  const names = slots.map(({ name }) => keyOf(name)).filter((name) => !given.includes(name));
  return task === undefined ? ['task', ...names] : names;
}

/** Names a row by what it asks, so that it is known again wherever it has moved to. Equal rows are counted apart. */
function namer(schema: unknown): (errand: Errand) => string {
  const seen = new Map<string, number>();
  const schemaJson = JSON.stringify(schema ?? null);
  return ({ task, start, inputs }) => {
    const named = Object.entries(inputs).map(([name, value]) => `${keyOf(name)}=${value}`);
    const content = JSON.stringify([task, start, named.sort()]);
    const hash = createHash('sha256').update(content).update(schemaJson).digest('hex').slice(0, 24);
    const count = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, count);
    return `${hash}-${count}`;
  };
}

/** Rows that were copied from a chat or a README come inside a Markdown code fence. */
function withoutFence(text: string): string {
  const trimmed = text.trim();
  return trimmed.startsWith('```') ? trimmed.replace(/^.*/, '').replace(/```$/, '') : text;
}

/** The rows of a CSV or JSON Lines file. A fault of the whole file throws; a fault of one row is its `problem`. */
export async function readRows(path: string, common: Common): Promise<Row[]> {
  const needed = neededColumns(common);
  const text = withoutFence(await readRowsText(path));
  const isJson = /\.(jsonl?|ndjson)$/i.test(path) || /^\s*\{/.test(text);
  const records = isJson ? jsonRecords(text, path) : await csvRecords(text, path, needed);
  if (records.length === 0) throw usageError(`${path} has no rows.${isJson ? '' : ' Its first line is the header.'}`);
  if (records.length > MAX_ROWS) throw usageError(`${path} has more than ${MAX_ROWS} rows. Split it.`);

  const nameOf = namer(common.schema);
  const rowOf = (record: InputRecord, index: number): Row => {
    const number = index + 1;
    const unread = { number, key: `unread-${number}`, task: '' };
    if ('problem' in record) return { ...unread, inputs: {}, problem: record.problem };
    try {
      const errand = errandOf(record.values, common);
      return { number, key: nameOf(errand), ...errand };
    } catch (error) {
      const { task = '', start, ...inputs } = Object.fromEntries(record.values);
      return { ...unread, task, start, inputs, problem: messageOf(error) };
    }
  };
  return records.map(rowOf);
}
