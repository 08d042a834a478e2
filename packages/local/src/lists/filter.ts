import { type Block, stem, words } from '@fastbrowse/core';
import { DATE, oldPriceIn, parseDate, yesOrNo } from '@fastbrowse/read';
import { MONTHS } from '../forms/dates.ts';
import { inStock, STOCK, UNMARKED_STOCK } from './stock.ts';
import { every, not, type Truth } from './truth.ts';

const NEGATION = /^(?:not|no|non|without|except|excluding)$/;
const REDUCED = /^(?:sale|discount(?:ed)?|reduced)$/;
const NAME = /\p{Lu}\S*(?: [\p{Lu}\d]\S*)+/gu;
/** The question names one record as the value of others. */
export const REFERS_TO = /\b(?:reports?(?:ing)? to|managed by|(?:work(?:s|ing)?) (?:for|under)|direct reports)\b/i;

export function isOperator(word: string): boolean {
  return word === 'or' || NEGATION.test(word);
}

/** Met when the record holds any of the phrases or, if negated, none. */
interface Clause {
  negated: boolean;
  phrases: string[];
}

export function clausesOf(filter: string[], question: string): Clause[] {
  // A figure belongs with its unit: "16 gb" is not met by "16 inch, 8 GB".
  const phrases = filter.join(' ').match(/\d+ (?:[kmgt]b|inch|in|cm|mm|kg|stars?|stops?)\b|\S+/g) ?? [];
  const names = (question.match(NAME) ?? []).map((name) => ` ${words(name).join(' ')} `);
  const excluded = ` ${words(/\b(?:except|excluding|apart from|other than|not counting)\b.*/i.exec(question)?.[0] ?? '').join(' ')} `;
  const clauses: Clause[] = [];
  for (const [index, phrase] of phrases.entries()) {
    if (isOperator(phrase)) continue;
    const before = phrases[index - 1] ?? '';
    const last = clauses.at(-1);
    const longer = `${last?.phrases.at(-1)} ${phrase}`;
    if (before === 'or' && last) last.phrases.push(phrase);
    // "Except Ann Lee" leaves out the whole name, and "except pending and cancelled" both states.
    else if (last?.negated && names.some((name) => name.includes(` ${longer} `))) last.phrases.splice(-1, 1, longer);
    else if (last?.negated && excluded.includes(` ${before} and ${phrase} `)) last.phrases.push(phrase);
    else clauses.push({ negated: NEGATION.test(before), phrases: [phrase] });
  }
  return clauses;
}

export function passes(record: Block, { negated, phrases }: Clause): Truth {
  const none = every(phrases.map((phrase) => not(holds(record, phrase))));
  return negated ? none : not(none);
}

export function holds(record: Block, phrase: string): Truth {
  if (phrase === STOCK) return inStock(record);
  if (phrase === UNMARKED_STOCK) return inStock(record) ?? true;
  if (REDUCED.test(phrase) && oldPriceIn(record.text)) return true;
  const wanted = stems(phrase);
  const column = record.cells?.find(({ header }) => stems(header).includes(wanted));
  if (column) return yesOrNo(column.text) ?? (/^[—–-]?$/.test(column.text) ? false : undefined);
  if (MONTHS.includes(phrase) && record.text.search(DATE) >= 0) return isInMonth(record, phrase);
  // A cell that spans several rows is in the text of only the first.
  const text = stems([record.text, ...(record.cells ?? []).map((cell) => cell.text)].join(' | '));
  return (
    text.includes(wanted) &&
    !['no', 'not', 'non', 'without'].some((word) => text.includes(` ${word}${wanted}`)) &&
    !text.includes(`${wanted}no `)
  );
}

function isInMonth({ text }: Block, month: string): Truth {
  if (words(text).includes(month)) return true;
  const dates = (text.match(DATE) ?? []).map((written) => parseDate(written, null));
  return not(every(dates.map((date) => (date ? MONTHS[Number(date.slice(5, 7)) - 1] !== month : undefined))));
}

/** Stems between spaces, so that `includes` matches whole words. "16GB" and "16 GB" come out alike. */
export function stems(text: string): string {
  return ` ${words(text.replace(/(?<=\d)(?=\p{L})/gu, ' '))
    .map(stem)
    .join(' ')} `;
}
