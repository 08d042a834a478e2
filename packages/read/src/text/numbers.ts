import { DIGITS, RAISED_CENTS } from './patterns.ts';

const FIRST_NUMBER = new RegExp(
  `(?<minus>(?<![\\p{L}\\d])[-−](?:\\p{Sc} ?)?|^\\((?=\\p{Sc}?[\\d.,]+\\)$)\\p{Sc}?)?(?<digits>${DIGITS}|(?<![\\p{L}\\d])\\.\\d+)(?<power>[eE][-+]?\\d{1,3}\\b)?(?<scale> ?(?:thousand|million|billion|trillion|[Ll]akhs?|[Cc]rores?|Cr|Mio|Mrd)\\b|(?:k|K|M|bn|B)\\b)?`,
  'u',
);
const SCALES: Record<string, number> = {
  thousand: 3,
  k: 3,
  million: 6,
  m: 6,
  billion: 9,
  bn: 9,
  b: 9,
  trillion: 12,
  lakh: 5,
  crore: 7,
  cr: 7,
  mio: 6,
  mrd: 9,
};

const WITH_RAISED_CENTS = new RegExp(`((?:\\d\\.)?\\d{1,3})(${RAISED_CENTS})`, 'g');

export type DecimalMark = '.' | ',';

/** The text with ordinary digits, and a decimal mark before raised cents such as those of `$59⁹⁹`. */
export function plainDigits(text: string): string {
  const withMark = (whole: string, cents: string): string => `${whole}${whole.includes('.') ? ',' : '.'}${cents}`;
  return text.replace(WITH_RAISED_CENTS, (_, whole, cents) => withMark(whole, cents)).normalize('NFKC');
}

/** The decimal mark that a number shows by itself. `1,234` shows none, as it is a thousand or one and a bit. */
function evidentMark(digits: string): DecimalMark | undefined {
  const marks = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1) as DecimalMark | undefined;
  if (!last) return undefined;
  if (marks.length > 1) return marks[0] !== last ? last : last === '.' ? ',' : '.';
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) ? undefined : last;
}

const marksByLanguage = new Map<string, DecimalMark>();

function markOfLanguage(language: string | null): DecimalMark {
  const tag = language ?? 'en';
  let mark = marksByLanguage.get(tag);
  if (!mark) {
    mark = (1.5).toLocaleString(localeOf(tag)).includes(',') ? ',' : '.';
    marksByLanguage.set(tag, mark);
  }
  return mark;
}

/** A tag that `Intl` accepts. Pages carry all sorts of things in `lang`. */
export function localeOf(language: string | null): string {
  return /^[a-z]{2,3}(?:[-_][a-z]{2})?(?![a-z])/i.exec(language ?? '')?.[0].replace('_', '-') ?? 'en';
}

/** The decimal mark of a column of figures: the one that its values show, else the language's. */
export function decimalMarkOf(texts: readonly string[], language: string | null): DecimalMark {
  for (const text of texts) {
    const mark = evidentMark(FIRST_NUMBER.exec(text)?.groups?.digits ?? '');
    if (mark) return mark;
  }
  return markOfLanguage(language);
}

/** The first number in a text, in any locale's spelling. The language or mark decides only forms such as `1.234`. */
export function parseNumber(text: string, hint: string | null = null): number | undefined {
  const { minus, digits, power, scale } = FIRST_NUMBER.exec(plainDigits(text))?.groups ?? {};
  if (digits === undefined) return undefined;
  const mark = evidentMark(digits) ?? (hint === '.' || hint === ',' ? hint : markOfLanguage(hint));
  const [whole = '', fraction = '0', ...extra] = digits.split(mark);
  // Versions and dates, such as 3.11.2, are not numbers.
  if (extra.length > 0 || (/[.,]/.test(whole) && !/^\d{1,3}(?:[.,]\d{2,3})*[.,]\d{3}$/.test(whole))) return undefined;
  const exponent = Number(power?.slice(1) ?? 0) + (SCALES[scale?.trim().toLowerCase().replace(/s$/, '') ?? ''] ?? 0);
  const value = Number(`${whole.replace(/\D/g, '')}.${fraction}e${exponent}`);
  return Number.isFinite(value) ? (minus && value ? -value : value) : undefined;
}
