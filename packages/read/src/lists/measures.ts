import { type Block, type ListQuery, stem, terms, words } from '@fastbrowse/core';
import { parseNumber } from '../text/numbers.ts';
import { amountOf, notationOf } from './amounts.ts';
import { fieldsOf, keyFor, namesValue } from './fields.ts';
import { FILLER } from './filter.ts';
import type { ListQuestion } from './question.ts';

export const SPENDING = /\b(?:spen[dt]|spending|expenses?)\b/i;
export const QUANTITY = /^(?:qty|quantity)\b/i;
const EARNS = /\b(?:earn|spen[dt]|paid|pays?\b)/i;
const SIZED_BY_MONEY = /^\s*(?:order|payment|invoice|transaction|purchase|expense|donation|bill|sale|refund)s?\b/i;

export function isMostlyNegative(records: readonly Block[], key: string): boolean {
  return (
    records.filter((record) => (parseNumber(fieldsOf(record).get(key) ?? '') ?? 0) < 0).length * 2 > records.length
  );
}

export function groupFor({ per }: Pick<ListQuestion, 'per'>, keys: string[]): string | undefined {
  return per === undefined
    ? undefined
    : keys.find((key) => (key === '@author' || !key.startsWith('@')) && terms(key).includes(stem(per.toLowerCase())));
}

/** The length of a contract or a warranty says nothing of which is fastest. */
export function isBesideCue(cue: string | undefined, key: string): boolean {
  return /^(?:fast|quick)/i.test(cue ?? '') && /length|contract|term|warranty/i.test(key);
}

export function measureFor(
  { measure = '', cue, operation }: Pick<ListQuestion, 'measure' | 'cue' | 'operation'>,
  measures: Map<string, string>,
): string | undefined {
  const isBig = /^(?:large|big|small)/i.test(cue ?? '');
  // "The biggest order placed" does not rank by the date of placing, nor "the newest member" by posts.
  const isOff = (key: string, unit: string): boolean =>
    isMoment(unit) ? isBig : isBesideCue(cue, key) || (measure === 'date' && /[^r]s$/.test(key));
  const keys = [...measures].flatMap(([key, unit]) => (isOff(key, unit) ? [] : [key]));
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

export function conditionFor(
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
export function conditionLike(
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

export function isMoment(unit: string): boolean {
  return unit === 'date' || unit === 'time';
}

function isCurrency(unit: string): boolean {
  return /\p{Sc}|^[A-Z]{3}$|^(?:kr|Rs|zł|Kč|円|元)/u.test(unit);
}

export function onlyKey(measures: Map<string, string>, fits: (unit: string) => boolean): string | undefined {
  const keys = [...measures].filter(([, unit]) => fits(unit)).map(([key]) => key);
  // A labelled price is also recognised as `@price`.
  const own = keys.filter((key) => !key.startsWith('@'));
  return own.length === 1 ? own[0] : keys.length === 1 ? keys[0] : undefined;
}
