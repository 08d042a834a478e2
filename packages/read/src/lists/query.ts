import { type Ask, type Block, fold, type ListQuery, type SchemaField, stem, terms, words } from '@fastbrowse/core';
import { yesOrNo } from '../schema/coerce.ts';
import { parseNumber } from '../text/numbers.ts';
import { amountOf, notationOf } from './amounts.ts';
import { fieldsOf, keyFor, namesValue } from './fields.ts';
import { type ListQuestion, parseListQuestion } from './question.ts';
import { keysOf, measuresOf, SERIAL } from './records.ts';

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

// Words of asking and of being a list, which say nothing about any one record.
const FILLER = new Set(
  terms(`list listed find tell show give get return report extract collect enumerate name all every each any one ones item
    product result record row entry thing option there total much many currently now right here page site website shop store
    catalog catalogue table file document know let them their they along together include including detail cost priced json
    array data sell sold offer offered carry shown displayed overall whole entire just only also buy see out up would actually
    spend spent earn work live made placed located based belong far altogether combined expense write wrote written posted anything exactly
    people person`),
);
const KEPT = /^(?:not|no|non|without|except|excluding|or)$/;
const SPENDING = /\b(?:spen[dt]|spending|expenses?)\b/i;
export const QUANTITY = /^(?:qty|quantity)\b/i;
const EARNS = /\b(?:earn|spen[dt]|paid|pays?\b)/i;
const SIZED_BY_MONEY = /^\s*(?:order|payment|invoice|transaction|purchase|expense|donation|bill|sale|refund)s?\b/i;
const MEASURED = new Set(['total', 'average', 'median', 'difference', 'range', 'min', 'max']);

/** Whether the operation gives one figure, and not records. */
export function isFigure(operation: ListQuery['operation'] | undefined): boolean {
  return ['count', 'share', 'total', 'average', 'median', 'difference'].includes(operation ?? '');
}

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

/** In "every laptop with its price and whether it is in stock", the tail names columns and filters nothing. */
function withoutColumnList(rest: string, columns: SchemaField[] | undefined): string {
  if (!columns) return rest;
  const cut = rest.replace(
    /\b(?:with|including|and) (?:its|their|each one's)\b.*?(?=\b(?:of|for) (?:all|each|every)\b|$)|\b(?:whether|if) (?:it|they|each)\b.*$/gi,
    ' ',
  );
  const flags = columns.filter(({ type }) => type === 'boolean').flatMap(({ name }) => terms(name));
  return cut.replace(/\b(\p{L}+) (?:status|flag|level)\b|\bavailability\b/giu, (whole, word?: string) =>
    word === undefined || flags.includes(stem(word.toLowerCase())) ? ' ' : whole,
  );
}

function filterOf(rest: string, accounted: (word: string) => boolean): string {
  const text = rest
    .replace(/^\s*times\b/, '')
    .replace(/\b(?:apart from|other than|besides|not counting|ignoring)\b/gi, 'except')
    .replace(/(?<=^(?:what|which)(?:'s| is| are) the +)paid\b/i, 'not free')
    .replace(/\bcan (?:actually (?:buy|order|get)|(?:buy|order|get)(?= (?:right now|now|today)))\b/gi, 'stock')
    .replace(/\b(?:out of stock|sold out)\b/gi, 'not stock')
    .replace(/n['’]t\b/g, ' not');
  const kept = words(text).filter(
    (word) =>
      KEPT.test(word) || word === 'stock' || (terms(word).length > 0 && !FILLER.has(stem(word)) && !accounted(word)),
  );
  return kept
    .join(' ')
    .replace(/\bnot not\b/g, '')
    .trim();
}

function isMostlyNegative(records: readonly Block[], key: string): boolean {
  return (
    records.filter((record) => (parseNumber(fieldsOf(record).get(key) ?? '') ?? 0) < 0).length * 2 > records.length
  );
}

function groupFor({ per }: Pick<ListQuestion, 'per'>, keys: string[]): string | undefined {
  return per === undefined
    ? undefined
    : keys.find((key) => (key === '@author' || !key.startsWith('@')) && terms(key).includes(stem(per.toLowerCase())));
}

function measureFor(
  { measure = '', cue, operation }: Pick<ListQuestion, 'measure' | 'cue' | 'operation'>,
  measures: Map<string, string>,
): string | undefined {
  const isBig = /^(?:large|big|small)/i.test(cue ?? '');
  // "The biggest order placed" does not rank by the date of placing.
  const keys = [...measures].flatMap(([key, unit]) => (isBig && isMoment(unit) ? [] : [key]));
  const spent =
    SPENDING.test(measure) || (isBig && SIZED_BY_MONEY.test(measure)) ? keyFor('total amount', keys) : undefined;
  // Beside quantities, what a line comes to is its own total and not the price of one.
  const hasQuantities = operation === 'total' && keys.some((key) => QUANTITY.test(key));
  const lineTotal =
    hasQuantities && /cost|price|value|worth/i.test(measure) ? keys.find((key) => /total|amount/.test(key)) : undefined;
  if (hasQuantities && !lineTotal && /value|worth/i.test(measure))
    return keyFor(
      'value',
      keys.filter((key) => /value/.test(key)),
    );
  const named = lineTotal ?? spent ?? keyFor(measure, keys);
  if (named) return named;
  if (EARNS.test(measure) || (isBig && SIZED_BY_MONEY.test(measure))) return onlyKey(measures, isCurrency);
  if (isBig && !namesValue(measure)) return keyFor('size', keys);
  const units = {
    price: isCurrency,
    date: isMoment,
    duration: (unit: string) => unit === 's',
  };
  const wantsMoney =
    !cue &&
    operation === 'total' &&
    (terms(measure).every((term) => FILLER.has(term)) ||
      (/^(?:of|for) (?:all|my)\b/i.test(measure) && !namesValue(measure)));
  const fits = wantsMoney ? isCurrency : Object.entries(units).find(([word]) => words(measure).includes(word))?.[1];
  return fits && onlyKey(measures, fits);
}

function conditionFor(
  { is, value, near }: ListQuestion['comparisons'][number],
  measures: Map<string, string>,
): ListQuery['conditions'][number] | undefined {
  const amount = amountOf(value, notationOf([value], 'en'));
  if (!amount) return undefined;
  const fits = (unit: string): boolean => unit === amount.unit || (isCurrency(unit) && isCurrency(amount.unit));
  const candidates = [...measures].filter(([, unit]) => !amount.unit || !unit || fits(unit)).map(([key]) => key);
  const unitName = value.replace(/[^\p{L}]/gu, '');
  const field =
    (amount.unit ? onlyKey(measures, fits) : undefined) ??
    keyFor(`${near} ${isCurrency(amount.unit) ? 'price' : unitName}`, candidates) ??
    (amount.unit === '' && measures.size === 1 ? candidates[0] : undefined);
  return field === undefined ? undefined : { field, is, value };
}

/** A condition whose bound is the figure of the record that it names. */
function conditionLike(
  { is, value: name, near }: ListQuestion['comparisons'][number],
  measures: Map<string, string>,
  records: readonly Block[],
): ListQuery['conditions'][number] | undefined {
  const wanted = terms(name);
  const [record, twin] = records.filter((each) =>
    wanted.every((term) => terms(fieldsOf(each).get('@name') ?? '').includes(term)),
  );
  const field = measureFor({ operation: 'list', measure: near }, measures);
  const value = record && !twin && field && fieldsOf(record).get(field);
  return field && value ? { field, is, value } : undefined;
}

function isMoment(unit: string): boolean {
  return unit === 'date' || unit === 'time';
}

function isCurrency(unit: string): boolean {
  return /\p{Sc}|^[A-Z]{3}$|^(?:kr|Rs|zł|Kč|円|元)/u.test(unit);
}

function onlyKey(measures: Map<string, string>, fits: (unit: string) => boolean): string | undefined {
  const keys = [...measures].filter(([, unit]) => fits(unit)).map(([key]) => key);
  // A labelled price is also recognised as `@price`.
  const own = keys.filter((key) => !key.startsWith('@'));
  return own.length === 1 ? own[0] : keys.length === 1 ? keys[0] : undefined;
}

function schemaColumns(
  columns: readonly SchemaField[],
  records: readonly Block[],
  measures: Map<string, string>,
): Record<string, string> {
  const keys = keysOf(records);
  const numbered = keys.find((key) => records.every((record) => SERIAL.test(fieldsOf(record).get(key) ?? '')));
  const entries = columns.flatMap(({ path, name, description, format, type, options }): [string, string][] => {
    const formatKey = format === 'uri' ? '@link' : format === 'email' ? '@email' : '';
    const byKind = name === 'date' ? onlyKey(measures, isMoment) : /^(?:id|number)$/.test(name) ? numbered : undefined;
    const key =
      keyFor(name, keys) ?? byKind ?? keyFor(description ?? '', keys) ?? keys.find((own) => own === formatKey);
    // A yes or no, or one of some options, is a judgement unless the page has a column for it.
    const judged = (type === 'boolean' || options !== undefined) && key?.startsWith('@') !== false;
    const chosen = key ?? (path === '' && type === 'string' ? '@name' : undefined);
    return chosen === undefined || judged || !fitsLoosely(name, chosen) ? [] : [[path, chosen]];
  });
  return Object.fromEntries(entries);
}

/** `seller name` is not the record's name, and `old price` is not its price. */
function fitsLoosely(name: string, key: string): boolean {
  if (/\bcurrency$/.test(name)) return key.includes('currency');
  if (!/^@(?:name|price|link)$/.test(key)) return true;
  const own = terms(name).filter((term) => !FILLER.has(term) && !/^(?:usd|eur|gbp|chf|current|full)$/.test(term));
  return own.length <= 1 && own.every((term) => keyFor(term, [key]) === key);
}

function isYesOrNoColumn(key: string, records: readonly Block[]): boolean {
  const values = records.map((record) => fieldsOf(record).get(key) ?? '').filter((value) => !/^[—–-]?$/.test(value));
  return values.length > 0 && values.every((value) => !/\d/.test(value) && yesOrNo(value) !== undefined);
}

/** The fields that the question asks to be told, such as the addresses in "list all link addresses". */
function askedColumns(
  { operation, rest }: ListQuestion,
  keys: string[],
  measures: Map<string, string>,
): Record<string, string> {
  if (isFigure(operation)) return {};
  const named = words(rest).flatMap((word) =>
    word === 'stock' ? [] : word === 'when' ? (onlyKey(measures, isMoment) ?? []) : (keyFor(word, keys) ?? []),
  );
  // "Which park" is answered by the park, even where another column comes first.
  const subject = groupFor(
    { per: /^(?:which|what) (\p{L}+)/iu.exec(rest)?.[1] },
    keys.filter((key) => !measures.has(key)),
  );
  return Object.fromEntries([...(subject ? [['@name', subject]] : []), ...named.map((key) => [key, key])]);
}
