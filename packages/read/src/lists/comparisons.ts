import type { ListQuery } from '@fastbrowse/core';
import { DATE } from '../text/dates.ts';
import { NUMBER_WORD, wholeNumber } from '../text/number-words.ts';
import { CURRENCY, DIGITS } from '../text/patterns.ts';
import type { ListQuestion } from './question.ts';
import type { Wording } from './wording.ts';

export type Comparison = ListQuery['conditions'][number]['is'];

const COMPARATORS: [string, Comparison, string?][] = [
  ['at least|no less than|not less than|since|on or after|>=', '>='],
  ['at most|no more than|not more than|up to|until|on or before|<=', '<='],
  ['exactly', '='],
  ['cheaper than', '<', 'price'],
  ['more expensive than', '>', 'price'],
  ['lighter than', '<', 'weight'],
  ['heavier than', '>', 'weight'],
  ['under|below|before|(?:less|fewer|lower|smaller|shorter|earlier) than|<', '<'],
  ['over|above|after|exceeding|exceeds?|(?:more|greater|higher|larger|longer|later) than|>', '>'],
];
const UNIT =
  '(?:%|(?:dollars?|euros?|francs?|[kmgt]b|[kcm]?m|[km]?g|lbs?|oz|[ap]m|h|hours?|min|minutes?|days?|miles?)\\b)';
const VALUE = `(${DATE.source.replace(/\((?!\?)/g, '(?:').replace(/\\[12]/g, '[-/.]')}|\\d\\d?:\\d\\d(?: ?[ap]m)?|(?:${CURRENCY} ?)?${DIGITS}(?:k\\b| million| billion)?(?: ?(?:${CURRENCY}|${UNIT}))?|${NUMBER_WORD}\\b)`;
const COMPARES_TWO = /^(?:is|was|does|did|are(?! there| any)|how much)\b/i;

export function takeComparisons(wording: Wording): ListQuestion['comparisons'] {
  const found: ListQuestion['comparisons'] = [];
  const near = ({ index }: RegExpExecArray): string => {
    const before = wording.text.slice(0, index).trim().split(' ').slice(-3);
    return [...before, ...wording.text.slice(index).trim().split(' ').slice(0, 2)].join(' ');
  };
  const add = (is: Comparison, value = '', context = ''): void => {
    found.push({ is, value: /\d/.test(value) ? value : String(wholeNumber(value)), near: context });
  };
  if (!/\d|than|least|most|over|under/i.test(wording.text)) return found;
  const between = wording.take(`\\bbetween ${VALUE} and ${VALUE}`, 'between');
  if (between) for (const [index, is] of (['>=', '<='] as const).entries()) add(is, between[index + 1], near(between));
  for (const [words, is] of [
    ['more|higher|above|over|better|later|up', '>='],
    ['less|fewer|lower|below|under|earlier', '<='],
  ] as const) {
    const match = wording.take(
      `${VALUE}( \\p{L}+)? (?:or|and) (?:${words})\\b(?! than| \\p{Sc}?\\d)`,
      ` (?:or|and) (?:${words})`,
    );
    if (match) add(is, match[1], `${near(match)}${match[2] ?? ''}`);
  }
  for (const [words, is, measure] of COMPARATORS) {
    const source = `(?<!\\p{L})(?:${words}) ?${VALUE}`;
    for (let match = wording.take(source, words); match; match = wording.take(source, words))
      add(is, match[1], measure ?? near(match));
    // "Is A cheaper than B" compares two records, and picks none out.
    const record =
      !COMPARES_TWO.test(wording.text) &&
      wording.take(`(?<!\\p{L})(?:${words})(?<=than) (?:the )?(\\p{L}[^?,]{1,80}?)\\W*$`, `(?:${words})(?<=than)`);
    if (record) found.push({ is, value: record[1] ?? '', near: measure ?? near(record), named: true });
  }
  return found;
}
