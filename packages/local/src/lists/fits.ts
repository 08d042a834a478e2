import { type Ask, type Block, fold, type ListQuery, type PageView, stem, terms, words } from '@fastbrowse/core';
import {
  type DraftQuery,
  fieldsOf,
  type ListQuestion,
  priceIn,
  QUANTITY,
  type RecordList,
  withHeaders,
} from '@fastbrowse/read';
import { isOperator, REFERS_TO } from './filter.ts';
import { STOCK } from './stock.ts';
import { continues, isCategory, surroundings } from './subject.ts';

const GENERIC = new Set(
  terms('item product result record row entry thing one anything listing link address url option'),
);
const COUNTED =
  /\b(?:how many|count(?: the| all)?|number of)(?: of the)? (?!(?:are|is|were|have|has|do|costs?)\b)(.+?)(?= (?:are|is|work|live|reports?|earn|since|before|after|between|above|below|do|does|did|have|has|had|were|was|can|will|costs?|weighs?|in|on|with|without|by|from|under|over|that|which|there|for|at|\w+ed)\b|[?.,]|$)/i;

function isProperty({ cells = [], text }: Block): boolean {
  return cells.length === 1 && text.startsWith(`${cells[0]?.header}\n`);
}

/** Bare links, one of which leads to this very page. */
function isMenu({ records }: RecordList, { url }: PageView): boolean {
  return (
    records.every(({ text, links = [] }) => links[0]?.text === text) &&
    records.some(({ links = [] }) => links[0]?.href === url)
  );
}

export function fits(ask: Ask, question: ListQuestion, list: RecordList, draft: DraftQuery, page: PageView): boolean {
  if (draft.needsMeasure) return false;
  // Terms and the rows of an infobox are the properties of one thing.
  const describesOne =
    list.records[0]?.kind === 'definition' || list.records.filter(isProperty).length > list.records.length / 2;
  if (!ask.columns && (describesOne || isMenu(list, page))) return false;
  const named = (word: string): boolean => GENERIC.has(stem(word)) || surroundings(list, page).has(stem(word));
  if (ask.columns && ask.columns[0]?.path !== '') return Object.keys(draft.query.columns).length > 0;
  if (question.operation === 'list' && (draft.query.conditions.length > 0 || REFERS_TO.test(ask.text))) return true;
  if (question.operation === 'list' || question.operation === 'last') {
    const heading = new Set(terms(list.records[0]?.headings.at(-1) ?? ''));
    const isPlain = list.records[0]?.kind === 'item' && !list.records[0].links;
    return words(ask.text).some((word) =>
      isPlain ? heading.has(stem(word)) : named(word) || isCategory(word, list.records),
    );
  }
  if (question.per && question.operation === 'count') return draft.query.per !== undefined || named(question.per);
  if (question.operation !== 'count')
    return list.records.length > 1 || question.operation === 'total' || continues(list, page);
  if (asksForCell(ask, draft.query, list.records)) return false;
  const noun = countedIn(ask);
  if (noun === 'times') return words(ask.text).some((word) => isCategory(word, list.records));
  if (noun === undefined || /^(?:are|is|of|them)$/.test(noun)) return true;
  if (isCategory(noun, list.records) && list.records[0]?.cells?.some(({ header }) => QUANTITY.test(header)))
    return false;
  // "How many ports" asks for a figure that a record gives, not for the number of records.
  if (list.records.some((record) => givesFigureFor(noun, record))) return false;
  return (
    named(noun) ||
    isCategory(noun, list.records) ||
    list.records.every((record) => terms(fieldsOf(record).get('@name') ?? '').includes(stem(noun))) ||
    list.records[0]?.cells?.some(({ header }) => terms(header)[0] === stem(noun)) === true
  );
}

/** The noun that is counted: `pages` in "how many pages of results". */
export function countedIn({ text }: Ask): string | undefined {
  return words(COUNTED.exec(text)?.[1]?.split(' of ')[0] ?? '').at(-1);
}

/** A "how many" that names one record, or a column of figures, asks for a figure that the list gives. */
function asksForCell({ text }: Ask, { filter, conditions }: ListQuery, records: readonly Block[]): boolean {
  if (conditions.length > 0) return false;
  const asked = ` ${words(text).join(' ')} `;
  const names = records.map((record) => ` ${words(fieldsOf(record).get('@name') ?? '').join(' ')} `);
  if (names.filter((name) => asked.includes(name)).length === 1) return !REFERS_TO.test(text);
  const wanted = terms(filter).filter((term) => term !== STOCK);
  const matching = records.filter((record) => wanted.every((term) => terms(record.text).includes(term)));
  if (matching.length === 1 && wanted.length > 0 && records[0]?.cells?.some(({ header }) => QUANTITY.test(header)))
    return true;
  const figures = records[0]?.cells?.filter((cell) => /^[\d.,\s]+$/.test(cell.text)) ?? [];
  return words(filter).some((word) => word !== STOCK && figures.some(({ header }) => words(header).includes(word)));
}

function givesFigureFor(noun: string, record: Block): boolean {
  if (
    !record.cells &&
    words(record.text).includes(noun) &&
    new RegExp(`\\d ${noun}\\b`).test(fold(record.text).replace(fold(fieldsOf(record).get('@name') ?? ''), ''))
  )
    return true;
  return [...fieldsOf(record)].some(
    ([key, value]) => !key.startsWith('@') && words(key).includes(noun) && /^\d/.test(value ?? ''),
  );
}

/** Whether too much of the question is about something else than the list. Running text is no catalogue, so it bears less. */
export function isAboutElse({ text }: Ask, { filter }: ListQuery, list: RecordList, page: PageView): boolean {
  const { records } = list;
  const asked = terms(filter).filter((term) => term !== STOCK && !isOperator(term));
  if (asked.length === 0) return false;
  const known = new Set([...surroundings(list, page), ...records.flatMap((record) => terms(withHeaders(record)))]);
  const strange = asked.filter((term) => !known.has(term));
  const most = (holds: (record: Block) => unknown): boolean => records.filter(holds).length > records.length / 2;
  const [priced, tabled] = [most((record) => priceIn(record.text)), most(({ kind }) => kind === 'row')];
  if (!priced && !tabled && asked.length > 3) return true;
  // Goods may lack a quality and a table a name, and then the answer is that there are none.
  const names = terms(text.match(/(?<=\s)\p{Lu}\p{Ll}+/gu)?.join(' ') ?? '');
  const unexplained = strange.filter((term) => !tabled || !names.includes(term));
  return unexplained.length > Number(priced) && !continues(list, page);
}
