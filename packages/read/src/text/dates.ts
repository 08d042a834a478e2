import { fold } from '@fastbrowse/core';
import { localeOf } from './numbers.ts';

const MONTH =
  '(?:jan|ene|gen|feb|fév|fev|mar|mär|maa|mrt|apr|avr|abr|may|mai|mag|mei|jun|juin|giu|jul|juil|lug|aug|aoû|ago|sep|set|oct|okt|ott|out|nov|dec|dez|déc|dic)(?:uary|uar|uari|vier|ero|eiro|naio|ruary|ruar|ruari|rier|rero|ereiro|braio|ch|z|zo|ço|s|rt|il|ile|o|gio|e|i|io|ho|gno|y|let|lio|ust|ustus|t|sto|tember|tembre|tiembre|embro|ober|obre|ubre|ubro|ember|embre|iembre|v|r)?\\.?(?!\\p{L})';
const DAY = '\\d{1,2}(?:st|nd|rd|th|er|\\.)?';

/** A date in digits, or with a month name in a major European language. */
export const DATE = new RegExp(
  `(?<![\\p{L}\\d./-])(?:\\d{4}([-/.])\\d\\d?\\1\\d\\d?|\\d\\d?([-/.])\\d\\d?\\2\\d{4}|\\d\\d?/\\d\\d?/\\d\\d|\\d{4}年\\d\\d?月\\d\\d?日|${DAY}[ -](?:of |de )?${MONTH}(?:,?[ -](?:de )?\\d{4})?|${MONTH} (?:${DAY},? \\d{4}|\\d{4}|\\d{1,2}(?:st|nd|rd|th)?))(?!\\d)`,
  'giu',
);

export type DateOrder = 'day_first' | 'month_first';

const NUMERIC = /(?<![\d./-])(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/;
const FALLBACK_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const monthNames = new Map<string, string[][]>();

function monthsOf(locale: string): string[][] {
  let names = monthNames.get(locale);
  if (!names) {
    const formats = (['long', 'short'] as const).map(
      (month) => new Intl.DateTimeFormat(locale, { day: 'numeric', month }),
    );
    names = Array.from({ length: 12 }, (_, month) =>
      formats.map((format) => {
        const parts = format.formatToParts(new Date(2001, month, 15));
        return fold(parts.find(({ type }) => type === 'month')?.value ?? '').replace('.', '');
      }),
    );
    monthNames.set(locale, names);
  }
  return names;
}

function monthIn(text: string, language: string | null): number | undefined {
  // A weekday comes first and may look like a month, as the French "mar." does.
  const names = (fold(text).match(/\p{L}{3,}/gu) ?? []).toReversed();
  if (names.length === 0) return undefined;
  for (const locale of [localeOf(language), ...FALLBACK_LANGUAGES]) {
    for (const name of names) {
      const index = monthsOf(locale).findIndex(([long, short]) => name === short || long?.startsWith(name));
      if (index >= 0) return index + 1;
    }
  }
  return undefined;
}

/** How a column writes `01/02/2024`: as its values show, else as its language does. Plain `en` does not say. */
export function dateOrderOf(texts: readonly string[], language: string | null): DateOrder | undefined {
  for (const text of texts) {
    const [whole = '', first, second] = NUMERIC.exec(text) ?? [];
    if (Number(first) > 12 || whole.includes('.')) return 'day_first';
    if (Number(second) > 12) return 'month_first';
  }
  const locale = localeOf(language);
  if (locale.toLowerCase() === 'en') return undefined;
  return /^en-(?:us|ph)$/i.test(locale) ? 'month_first' : 'day_first';
}

/** The date in a text as `YYYY-MM-DD`. Undefined when it has no year, does not exist or could be either of two days. */
export function parseDate(
  text: string,
  language: string | null = null,
  order: DateOrder | undefined = dateOrderOf([text], language),
): string | undefined {
  const yearFirst = /(?<!\d)(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?!\d)/.exec(text);
  if (yearFirst) return isoDate(Number(yearFirst[1]), Number(yearFirst[2]), Number(yearFirst[3]));
  const [, first, second, year] = (NUMERIC.exec(text) ?? []).map(Number);
  if (first !== undefined && second !== undefined && year !== undefined) {
    if (!order && first !== second) return undefined;
    const fullYear = year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
    return order === 'month_first' ? isoDate(fullYear, first, second) : isoDate(fullYear, second, first);
  }
  const written = /(?<!\d)\d{4}(?!\d)/.exec(text);
  const month = written ? monthIn(text.slice(0, written.index), language) : undefined;
  if (!written || !month) return undefined;
  const day =
    text
      .slice(0, written.index)
      .match(/(?<![\d:])\d\d?(?![\d:])/g)
      ?.at(-1) ?? '1';
  return isoDate(Number(written[0]), month, Number(day));
}

function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}
