import { type Ask, type Block, type ListFinding, type ListQuery, words } from '@fastbrowse/core';
import { fieldsOf, type RecordList } from '@fastbrowse/read';
import { judgeCell } from './cells.ts';
import { clausesOf, holds, passes, REFERS_TO, stems } from './filter.ts';
import { isStockColumn, STOCK, UNMARKED_STOCK } from './stock.ts';
import { every, type Truth } from './truth.ts';

export const SURE = 0.9;

/** A yes or no for each record, by the words that it holds. */
export function judgeRecords(ask: Ask, { id, records }: RecordList, query: ListQuery): ListFinding {
  const clauses = clausesOf(words(query.filter), ask.text);
  // A manager's own row has the name too, but is not among those that report to them.
  const isMeant = (record: Block): boolean =>
    REFERS_TO.test(ask.text) &&
    Boolean(record.cells) &&
    stems(query.filter).includes(stems(fieldsOf(record).get('@name') ?? ''));
  const answers = records.map((record) => !isMeant(record) && every(clauses.map((clause) => passes(record, clause))));
  const idsWith = (answer: Truth): string[] =>
    records.filter((_, index) => answers[index] === answer).map((record) => record.id);
  const judged = (ask.columns ?? []).filter((column) => isStockColumn(column) || !query.columns[column.path]);
  const cellsOf = (record: Block): [string, string | boolean][] =>
    judged.flatMap((column) => {
      const value = judgeCell(record, column, records);
      return value === undefined ? [] : [[column.path, value]];
    });
  // A word that no record holds may only be the site's word for something else, and many words may be
  // several names, so "none" is then a guess.
  const grounded = clauses
    .flatMap(({ phrases }) => phrases)
    .every(
      (phrase) => [STOCK, UNMARKED_STOCK].includes(phrase) || records.some((record) => holds(record, phrase) !== false),
    );
  return {
    kind: 'list',
    requirementId: ask.id,
    list: id,
    query,
    blockIds: idsWith(true),
    unsureIds: idsWith(undefined),
    cells: Object.fromEntries(records.map((record) => [record.id, Object.fromEntries(cellsOf(record))])),
    confidence: grounded && clauses.filter(({ negated }) => !negated).length <= 2 ? SURE : 0.3,
    reader: 'local',
  };
}
