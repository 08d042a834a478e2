import { type Block, type SchemaField, terms, words } from '@fastbrowse/core';
import { yesOrNo } from '../schema/coerce.ts';
import { fieldsOf, keyFor } from './fields.ts';
import { FILLER } from './filter.ts';
import { groupFor, isMoment, onlyKey } from './measures.ts';
import { isFigure, type ListQuestion } from './question.ts';
import { keysOf, SERIAL } from './records.ts';

export function schemaColumns(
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

export function isYesOrNoColumn(key: string, records: readonly Block[]): boolean {
  const values = records.map((record) => fieldsOf(record).get(key) ?? '').filter((value) => !/^[—–-]?$/.test(value));
  return values.length > 0 && values.every((value) => !/\d/.test(value) && yesOrNo(value) !== undefined);
}

/** The fields that the question asks to be told, such as the addresses in "list all link addresses". */
export function askedColumns(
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
