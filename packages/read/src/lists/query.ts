import { type Ask, type Block, fold, type ListQuery, type SchemaField, stem, terms } from '@fastbrowse/core';
import { askedColumns, isYesOrNoColumn, schemaColumns } from './columns.ts';
import { fieldsOf, keyFor, namesValue } from './fields.ts';
import { filterOf, withoutColumnList } from './filter.ts';
import { conditionFor, conditionLike, groupFor, isMostlyNegative, measureFor, SPENDING } from './measures.ts';
import { isFigure, type ListQuestion, parseListQuestion } from './question.ts';
import { keysOf, measuresOf } from './records.ts';

/** A query as far as code could build it, with what a reader still has to settle. */
export interface DraftQuery {
  query: ListQuery;
  /** The operation needs a measure, and the wording does not single one out. */
  needsMeasure: boolean;
  /** A comparison in the wording fits no field, so it is left in the filter. */
  loose: boolean;
  /** The schema's columns that no field plainly holds. */
  openColumns: SchemaField[];
}

const MEASURED = new Set(['total', 'average', 'median', 'difference', 'range', 'min', 'max']);

/** The list question that an ask holds. An array of a schema always is one. */
export function listQuestionOf(ask: Ask): ListQuestion | undefined {
  const question = parseListQuestion(ask.text, ask.columns !== undefined);
  const gathers = question && isFigure(question.operation);
  return ask.columns && gathers ? { ...question, operation: 'list', measure: undefined } : question;
}

/** Ties a question's words to the fields of a list's records. */
export function draftQuery(
  ask: Ask,
  question: ListQuestion,
  records: readonly Block[],
  language: string | null,
): DraftQuery {
  const keys = keysOf(records);
  const measures = measuresOf(records, language);
  const measure = question.measure === undefined ? undefined : measureFor(question, measures);
  const conditions = question.comparisons.map((comparison) =>
    comparison.named ? conditionLike(comparison, measures, records) : conditionFor(comparison, measures),
  );
  // A column of yes and no that the question names, as in "the cheapest vegetarian dish", picks records out.
  const told = keys.filter((key) => !isYesOrNoColumn(key, records));
  const columns = ask.columns ? schemaColumns(ask.columns, records, measures) : askedColumns(question, told, measures);
  const per = groupFor(
    question,
    keys.filter((key) => !measures.has(key)),
  );
  const used = [measure, per, ...conditions.map((condition) => condition?.field), ...Object.values(columns)];
  const names = (ask.columns ?? []).filter(({ type }) => type !== 'boolean').flatMap(({ name }) => terms(name));
  // "Paid" can mean the amount, but picks records out where it is a status.
  const values = new Set(records.flatMap((record) => [...fieldsOf(record).values()].map((value) => fold(value ?? ''))));
  const accounted = (word: string): boolean =>
    !values.has(word) &&
    (names.includes(stem(word)) || used.some((key) => key !== undefined && keyFor(word, [key]) === key));
  const loose = conditions.includes(undefined);
  const { limit, skip, among } = question;
  // The oldest person has the highest age, and the earliest date.
  const byAge = measure === 'age' && question.measure === 'date';
  // A statement shows what was spent as negative amounts, among positive ones that are income.
  const debits = SPENDING.test(ask.text) && measure !== undefined && isMostlyNegative(records, measure);
  if (debits) conditions.push({ field: measure, is: '<', value: '0' });
  const isReversed = (byAge || debits) && ['min', 'max'].includes(question.operation);
  const operation = isReversed ? (question.operation === 'min' ? 'max' : 'min') : question.operation;
  // "The most orders" counts each customer's records, unless it names a figure that the records lack.
  const countsGroups = per !== undefined && !namesValue(question.measure ?? '');
  const filter = loose ? ask.text : filterOf(withoutColumnList(question.rest, ask.columns), accounted);
  return {
    query: {
      operation,
      measure,
      per,
      limit,
      skip,
      among,
      conditions: conditions.flatMap((found) => found ?? []),
      filter,
      columns,
    },
    needsMeasure:
      (MEASURED.has(operation) && measure === undefined && !countsGroups) ||
      (operation === 'difference' && among?.length !== 2),
    loose,
    openColumns: (ask.columns ?? []).filter(({ path }) => columns[path] === undefined),
  };
}
