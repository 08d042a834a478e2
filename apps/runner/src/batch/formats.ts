import type { JsonSchema } from '@fastbrowse/agent';
import papa from 'papaparse';
import { usageError } from '../exit-code.ts';
import { terminalJson } from '../terminal/result.ts';
import { WORKBOOK } from './input/records.ts';
import type { Row, RowResult } from './row.ts';

export interface Format {
  header: string;
  line(result: RowResult): string;
}

type Column = [name: string, read: (result: RowResult) => unknown];

/** How output in either format begins. */
export const OUTPUT_OPENING = /^\uFEFF?(\{"row":|"?row"?[,;]"?status)/;

export const JSON_LINES: Format = { header: '', line: (result) => `${terminalJson(result)}\n` };

// A spreadsheet that expects semicolons or tabs ignores our quotes, and starts a cell after each of those too.
const FORMULA_START = /(?<=^|[;\t\r\n])(?=["\p{Zs}\p{Cf}]*[=+\-@＝＋－＠])/gu;
const CONTROLS = /[^\P{Cc}\t\r\n]/gu;

function cellOf(value: unknown): string | number | boolean {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  const text = typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);
  return text.replace(CONTROLS, '').replace(FORMULA_START, "'");
}

/** Text that a spreadsheet would evaluate gets an apostrophe before it. */
export function csvLine(values: unknown[]): string {
  return `${papa.unparse([values.map(cellOf)], { escapeFormulae: true })}\r\n`;
}

function fieldColumns(group: 'inputs' | 'data', names: Iterable<string>): Column[] {
  const fieldOf = (holder: unknown, name: string): unknown => new Map(Object.entries(holder ?? {})).get(name);
  return [...names].map((name) => [`${group}.${name}`, (result): unknown => fieldOf(result[group], name)]);
}

/** Each input has a column of its own, and so has each property of an object schema. */
function csvFormat(rows: Row[], schema: JsonSchema | undefined): Format {
  const plain = (...names: (keyof RowResult)[]): Column[] =>
    names.map((name) => [name, (result): unknown => result[name]]);
  const properties = Object.keys(schema?.properties ?? {});
  const columns: Column[] = [
    ...plain('row', 'status', 'needsCheck', 'task', 'start'),
    ...fieldColumns('inputs', new Set(rows.flatMap(({ inputs }) => Object.keys(inputs)))),
    ...plain('answer'),
    ...(properties.length > 0 ? fieldColumns('data', properties) : plain('data')),
    ...plain('reasonCode', 'reason', 'finalUrl'),
    ['sources', ({ citations }): string => citations.map(({ deepLink }) => deepLink).join('\n')],
  ];
  return {
    header: csvLine(columns.map(([name]) => name)),
    line: (result) => csvLine(columns.map(([, read]) => read(result))),
  };
}

export function formatOf(path: string, rows: Row[], schema: JsonSchema | undefined): Format {
  if (WORKBOOK.test(path)) throw usageError('--out cannot write a workbook. Give a name that ends in .csv or .jsonl.');
  return /\.csv$/i.test(path) ? csvFormat(rows, schema) : JSON_LINES;
}
