import { type Ask, type Block, type FactFinding, type PageView, terms } from '@fastbrowse/core';
import { isBesideCue, keyFor, type ListQuestion, listsOf, parseNumber, priceIn } from '@fastbrowse/read';

const NAMES_QUALITIES = /^(?:|features?|plans?|compare\b.*)$/i;

/** The heading of the column with the least or the most in a row. Undefined on a tie, or when a cell has no figure. */
function winnerIn({ cells = [] }: Block, operation: 'min' | 'max'): { header: string; text: string } | undefined {
  const values = cells.slice(1);
  const amounts = values.map(({ text }) => (/^free$/i.test(text) ? 0 : (parseNumber(text) ?? Number.NaN)));
  const units = new Set(values.flatMap(({ text }) => (/\d/.test(text) ? text.replace(/[\d\s.,]|s\b/g, '') : [])));
  const [winner, tie] = values.filter((_, place) => amounts[place] === Math[operation](...amounts));
  return tie || units.size > 1 ? undefined : winner;
}

/** Compares the columns of a table that has a thing in each column and a quality in each row, as price plans do. */
export function compareColumns(
  { id, field, columns }: Ask,
  question: ListQuestion,
  page: PageView,
): FactFinding | undefined {
  const { operation, measure = '', limit, skip, among, comparisons, rest } = question;
  if (operation !== 'min' && operation !== 'max') return undefined;
  if (field || columns || limit || skip || among || comparisons.length > 0) return undefined;
  const rows = listsOf(page)
    .flatMap(({ records }) => records)
    .filter(({ cells = [] }) => cells.length > 2 && NAMES_QUALITIES.test(cells[0]?.header ?? '') && cells[1]?.header);
  const measured = rows.filter(({ cells: [quality, ...values] = [] }) => {
    const named =
      keyFor(measure, [quality?.text ?? '']) !== undefined && !isBesideCue(question.cue, quality?.text ?? '');
    return measure === 'price'
      ? (named || /month|year|annual/i.test(quality?.text ?? '')) && values.some(({ text }) => priceIn(text))
      : named;
  });
  const [row] = measured;
  const [winner, ...others] = measured.map((each) => winnerIn(each, operation));
  // Any word beyond the things' own noun and the row's label may rule some of them out.
  const told = terms(measured.map(({ text }) => text).join(' '));
  const unread = terms(rest).filter((term) => !told.includes(term));
  if (!row || !winner || unread.length > 1 || others.some((other) => other?.header !== winner.header)) return undefined;
  const statement = `${winner.header} (${winner.text})`;
  return { kind: 'fact', requirementId: id, blockIds: [row.id], statement, confidence: 0.9, reader: 'local' };
}
