import { type Block, type ListQuery, words } from '@fastbrowse/core';
import { type Amount, amountOf, type Notation, notationOf, writeLike } from './amounts.ts';
import { fieldsOf } from './fields.ts';
import { groupsOf } from './groups.ts';

export interface Judged {
  block: Block;
  /** Whether it passes the query's filter. */
  match: 'yes' | 'no' | 'unsure';
}

export interface Tally<T extends Judged> {
  /** What was worked out, such as a count. Absent where the records themselves are the answer. */
  figure?: string;
  /** The records that are the answer, or that make up the figure. */
  chosen: T[];
  /** Every record that passed the filter and the conditions. */
  considered: T[];
  /** Why the result cannot be trusted. */
  doubt?: string;
}

const COMPARE = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
  '=': (a: number, b: number) => a === b,
};

/** Applies a query to the distinct records of a list. */
export function tally<T extends Judged>(query: ListQuery, records: readonly T[], language: string | null): Tally<T> {
  const doubts: string[] = [];
  let passing = records.filter(({ match }) => match !== 'no');
  if (query.among) passing = named(query.among, records, doubts);
  for (const { field, is, value } of query.conditions) {
    const { amounts } = columnOf(passing, field, language, doubts);
    passing = passing.filter((record) => {
      const amount = amounts.get(record);
      return amount !== undefined && COMPARE[is](...comparable(inUnitOf(field, amount, value), value, doubts));
    });
  }
  const result =
    query.operation === 'share'
      ? { figure: `${Number(((100 * passing.length) / records.length).toFixed(1))}%`, chosen: passing }
      : (overGroups(query, passing, language, doubts) ?? operate(query, passing, language, doubts));
  const unsure = query.among ? [] : result.chosen.filter(({ match }) => match === 'unsure');
  if (unsure[0]) doubts.push(`it is unclear whether ${describe(unsure[0])} counts`);
  return { ...result, considered: passing, doubt: doubts[0] };
}

/** Counts or ranks the values of one field. Undefined when the records can be ranked as they are. */
function overGroups<T extends Judged>(
  query: ListQuery,
  records: T[],
  language: string | null,
  doubts: string[],
): Pick<Tally<T>, 'figure' | 'chosen'> | undefined {
  const { per, operation, measure, limit, skip = 0 } = query;
  const groups = per === undefined ? [] : groupsOf(records, per);
  if (groups.length === 0 || (measure && groups.length === records.length)) return undefined;
  if (operation === 'count') return { figure: String(groups.length), chosen: groups.flatMap(([, own]) => own) };
  const column = measure === undefined ? undefined : columnOf(records, measure, language, doubts);
  const sample = records.flatMap(({ block }) => fieldsOf(block).get(measure ?? '') || [])[0] ?? '0';
  const sums = groups.map(([name, own]) => {
    const value = own.reduce((sum, record) => sum + (column ? (column.amounts.get(record)?.value ?? 0) : 1), 0);
    return { own, value, text: `${name} (${column ? writeLike(value, sample, column.notation) : value})` };
  });
  const winners = winnersOf(sums, { operation, limit, skip });
  return { figure: winners.map(({ text }) => text).join('; '), chosen: winners.flatMap(({ own }) => own) };
}

/** Sorts the entries, best first, and picks the wanted places. A single winner comes with all that tie with it. */
function winnersOf<E extends { value: number }>(
  entries: E[],
  { operation, limit, skip = 0 }: Pick<ListQuery, 'operation' | 'limit' | 'skip'>,
): E[] {
  entries.sort((a, b) => (operation === 'min' ? a.value - b.value : b.value - a.value));
  return limit ? entries.slice(skip, skip + limit) : entries.filter(({ value }) => value === entries[skip]?.value);
}

function operate<T extends Judged>(
  { operation, measure, limit, skip = 0 }: ListQuery,
  records: T[],
  language: string | null,
  doubts: string[],
): Pick<Tally<T>, 'figure' | 'chosen'> {
  if (operation === 'count' || operation === 'share') return { figure: String(records.length), chosen: records };
  if (operation === 'list') return { chosen: records.slice(skip, limit && skip + limit) };
  if (operation === 'last') return { chosen: records.slice(-(limit ?? 1)) };
  const { amounts, notation } = columnOf(records, measure ?? '', language, doubts);
  const measured = [...amounts].map(([record, { value }]) => ({ record, value }));
  const [first] = measured;
  if (measured.length <= skip) doubts.push('too few records fit the question');
  if (!first) return { chosen: [] };
  if (operation === 'range') {
    const ends = (['min', 'max'] as const).flatMap((end) => winnersOf(measured, { operation: end }));
    return { chosen: [...new Set(ends.map(({ record }) => record))] };
  }
  if (operation !== 'min' && operation !== 'max') {
    const sum = measured.reduce((all, { value }) => all + value, 0);
    const written = measured.flatMap(({ record, value }) => (value && fieldsOf(record.block).get(measure ?? '')) || []);
    const decimals = (text: string): number => /^\d*/.exec(text.split(notation.mark)[1] ?? '')?.[0].length ?? 0;
    const sample = written.reduce(
      (finest, text) => (decimals(text) > decimals(finest) ? text : finest),
      written[0] ?? '0',
    );
    if (['date', 'time', 'ago'].includes(amounts.get(first.record)?.unit ?? ''))
      doubts.push('dates and times cannot be added up');
    if (operation === 'difference' && measured.length !== 2) doubts.push('a difference needs two figures');
    const sorted = measured.map(({ value }) => value).sort((a, b) => a - b);
    const median = ((sorted[sorted.length >> 1] ?? 0) + (sorted[(sorted.length - 1) >> 1] ?? 0)) / 2;
    const figures = { total: sum, median, average: sum / measured.length, difference: Math.abs(2 * first.value - sum) };
    return {
      figure: writeLike(figures[operation], sample, notation),
      chosen: [...amounts.keys()],
    };
  }
  const winners = winnersOf(measured, { operation, limit, skip });
  const ahead = measured.slice(0, skip).find(({ record }) => record.match === 'unsure');
  if (ahead) doubts.push(`it is unclear whether ${describe(ahead.record)} counts`);
  return { chosen: winners.map(({ record }) => record) };
}

/** The amounts of one field. A record without a figure, as with "Price on request", has none. */
function columnOf<T extends Judged>(
  records: readonly T[],
  field: string,
  language: string | null,
  doubts: string[],
): { amounts: Map<T, Amount>; notation: Notation } {
  const texts = records.map(({ block }) => fieldsOf(block).get(field));
  const notation = notationOf(
    texts.flatMap((text) => text ?? []),
    language,
  );
  const amounts = new Map<T, Amount>();
  const label = field.replace('@', '');
  for (const [index, record] of records.entries()) {
    const text = texts[index];
    const amount = text ? amountOf(text, notation) : undefined;
    if (amount) amounts.set(record, amount);
    else if (text === null) doubts.push(`${describe(record)} shows more than one ${label}`);
    else if (text && /\d/.test(text))
      doubts.push(`the ${label} ${JSON.stringify(text)} of ${describe(record)} can be read in more than one way`);
  }
  const units = new Set([...amounts.values()].map(({ unit }) => unit).filter(Boolean));
  if (units.size > 1) doubts.push(`the ${label} is given in different units (${[...units].join(', ')})`);
  if (amounts.size * 2 < records.length) doubts.push(`most records show no ${label}`);
  return { amounts, notation };
}

const QUESTION_NOTATION: Notation = { language: 'en', mark: '.', order: undefined };

/** A bare figure with the unit or scale that its header gives, as in "Weight (g)", if the bound is written that way. */
function inUnitOf(header: string, amount: Amount, written: string): Amount {
  const name = /(?:\(|\bin )(?:in )?(\p{L}+?)s?\b/u.exec(header)?.[1];
  const [one, bound] = [`1 ${name}`, written].map((text) => amountOf(text, QUESTION_NOTATION));
  if (amount.unit || !name || !one || !bound) return amount;
  const applies = one.unit ? one.unit === bound.unit : Math.abs(bound.value) >= Math.max(1_000, one.value / 100);
  return applies ? { value: amount.value * one.value, unit: one.unit } : amount;
}

/** A record's amount and a question's bound, on one scale. */
function comparable({ value, unit }: Amount, written: string, doubts: string[]): [number, number] {
  const bound = amountOf(written, QUESTION_NOTATION) ?? { value: Number.NaN, unit: '' };
  if (unit === 'date' && /^\d{4}$/.test(written)) return [new Date(value * 86_400_000).getUTCFullYear(), bound.value];
  if (unit === 'date' && bound.unit === 'date') return [Math.floor(value), bound.value];
  // A column of bare figures names its unit in the header, which the question's unit is taken to repeat.
  if (!unit && bound.unit)
    return [value, amountOf(written.replace(/[^\d.,]+$/, ''), QUESTION_NOTATION)?.value ?? Number.NaN];
  const needsUnit = ['g', 'm', 'byte', 'l', 's', 'date', 'time', 'ago'].includes(unit);
  if (Number.isNaN(bound.value) || (bound.unit ? bound.unit !== unit : needsUnit)) {
    doubts.push(`${JSON.stringify(written)} is not in the unit that the list uses`);
  }
  return [value, bound.value];
}

/** The one record for each name: the one with exactly that name, else the only one that mentions it. */
function named<T extends Judged>(names: string[], records: readonly T[], doubts: string[]): T[] {
  const spaced = (text: string): string => ` ${words(text).join(' ')} `;
  return names.flatMap((name) => {
    const mentions = records.filter(({ block }) => spaced(block.text).includes(spaced(name)));
    const exact = mentions.filter(({ block }) => spaced(fieldsOf(block).get('@name') ?? '') === spaced(name));
    const found = exact.length > 0 ? exact : mentions;
    if (found.length !== 1) doubts.push(`${found.length} records are called ${JSON.stringify(name)}`);
    return found;
  });
}

function describe({ block }: Judged): string {
  return JSON.stringify(fieldsOf(block).get('@name'));
}
