import { DATE, type DateOrder, dateOrderOf, parseDate } from '../text/dates.ts';
import { type DecimalMark, decimalMarkOf, parseNumber, plainDigits } from '../text/numbers.ts';
import { CURRENCY, DIGITS } from '../text/patterns.ts';

/** A figure that can be compared with others of the same unit. */
export interface Amount {
  value: number;
  /** A currency sign, a base unit such as `g`, `date`, `time` of day, or empty. */
  unit: string;
}

/** How one column writes its figures. */
export interface Notation {
  language: string | null;
  mark: DecimalMark;
  order: DateOrder | undefined;
}

const BASE_UNITS: Record<string, Record<string, number>> = {
  g: { mg: 0.001, g: 1, kg: 1_000, t: 1e6, lb: 453.59237, lbs: 453.59237, oz: 28.349523125 },
  m: { mm: 0.001, cm: 0.01, m: 1, km: 1_000, mi: 1_609.344, mile: 1_609.344, miles: 1_609.344, ft: 0.3048 },
  byte: { bytes: 1, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30, tib: 2 ** 40 },
  l: { ml: 0.001, cl: 0.01, l: 1 },
};
const UNITS = new Map(
  Object.entries(BASE_UNITS).flatMap(([unit, sizes]) =>
    Object.entries(sizes).map(([name, size]) => [name, { unit, size }] as const),
  ),
);
const SECONDS: [RegExp, number][] = [
  [/^(?:s|secs?|seconds?)$/, 1],
  [/^(?:m|mins?|minutes?)$/, 60],
  [/^(?:h|hrs?|hours?)$/, 3_600],
  [/^(?:d|days?)$/, 86_400],
  [/^weeks?$/, 604_800],
  [/^months?$/, 2_629_800],
  [/^years?$/, 31_557_600],
];
const SIGNS: Record<string, string> = {
  USD: '$',
  US$: '$',
  EUR: '€',
  GBP: '£',
  JPY: '¥',
  'Fr.': 'CHF',
  INR: '₹',
  Rs: '₹',
  'Rs.': '₹',
};
const NAMES: Record<string, string> = { dollar: '$', euro: '€', franc: 'CHF' };
const SIGN = new RegExp(CURRENCY, 'u');
const WITH_UNIT = new RegExp(`(${DIGITS})\\s?-?(\\p{L}+)`, 'gu');
const SPREADSHEET_ERROR = /^#[A-Z]/;
const DAY_MS = 86_400_000;

export function notationOf(texts: readonly string[], language: string | null): Notation {
  return { language, mark: decimalMarkOf(texts, language), order: dateOrderOf(texts, language) };
}

/** A price, date, time, duration, measure or plain number, in its base unit. */
export function amountOf(written: string, { language, mark, order }: Notation): Amount | undefined {
  const text = plainDigits(written)
    .replace(/^today$/i, '0 days ago')
    .replace(/^yesterday$/i, '1 day ago');
  if (/^(?:free|gratis|kostenlos|gratuit)$/i.test(text)) return { value: 0, unit: '' };
  if (!/\d/.test(text) || SPREADSHEET_ERROR.test(text)) return undefined;
  const sign = SIGN.exec(text)?.[0] ?? NAMES[/\b(dollar|euro|franc)s?\b/i.exec(text)?.[1]?.toLowerCase() ?? ''];
  if (sign) return withUnit(parseNumber(text, mark), SIGNS[sign] ?? sign);
  const date = text.match(DATE)?.[0];
  const minutes = minutesOfDay(text);
  if (date) {
    const day = Date.parse(parseDate(date, language, order) ?? '') / DAY_MS;
    return withUnit(day + (minutes ?? 0) / 1_440, 'date');
  }
  if (minutes !== undefined) return { value: minutes, unit: 'time' };
  const parts = [...text.matchAll(WITH_UNIT)].map(([, digits = '', name = '']) => ({ digits, name }));
  const [first] = parts;
  const value = parseNumber(text, mark);
  if (!first || value === undefined || /^[MB]$/.test(first.name) || text.search(/\d/) !== text.indexOf(first.digits)) {
    return withUnit(value, '');
  }
  const known = UNITS.get(first.name.toLowerCase());
  if (known) return { value: value * known.size, unit: known.unit };
  const seconds = parts.map(({ digits, name }) => (parseNumber(digits, mark) ?? 0) * secondsIn(name.toLowerCase()));
  if (secondsIn(first.name.toLowerCase()) === 0) return { value, unit: '' };
  // "3 days ago" is earlier than "2 hours ago".
  const sum = seconds.reduce((all, part) => all + part, 0);
  return /\bago\b/.test(text) ? { value: -sum, unit: 'ago' } : { value: sum, unit: 's' };
}

function secondsIn(name: string): number {
  return SECONDS.find(([pattern]) => pattern.test(name))?.[1] ?? 0;
}

function minutesOfDay(text: string): number | undefined {
  const [, hour, minute = '0', half] = /\b(\d\d?)(?::(\d\d)|(?= ?[ap]m\b))(?: ?([ap])\.?m\b)?/i.exec(text) ?? [];
  if (hour === undefined) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  return hours * 60 + Number(minute);
}

function withUnit(value: number | undefined, unit: string): Amount | undefined {
  return value === undefined || Number.isNaN(value) ? undefined : { value, unit };
}

/** A computed value, written in the manner of `example`: with its unit, its marks and at least its decimals. */
export function writeLike(value: number, example: string, notation: Notation): string {
  const sample = plainDigits(example);
  const digits = new RegExp(DIGITS).exec(sample)?.[0] ?? '';
  const base = amountOf(sample, notation);
  const own = parseNumber(digits, notation.mark);
  if (base?.unit === 's') return writeDuration(value);
  const scaled = base?.value && own ? (value * own) / Math.abs(base.value) : value;
  const decimals = digits.split(notation.mark)[1]?.length ?? 0;
  const least = SIGN.test(sample) && !Number.isInteger(Number(scaled.toFixed(6))) ? Math.max(decimals, 2) : decimals;
  const written = Math.abs(scaled).toLocaleString(notation.mark === ',' ? 'de' : 'en', {
    minimumFractionDigits: Math.min(least, 12),
    maximumFractionDigits: Math.min(Math.max(least, SIGN.test(sample) ? 2 : 3), 12),
  });
  const [before = '', after = ''] = sample.split(digits);
  const prefix = new RegExp(`${CURRENCY}\\s?$`, 'u').exec(before.replace(/[-−]/, ''))?.[0] ?? '';
  const suffix = /^\s?[\p{L}\p{Sc}%]+/u.exec(after)?.[0] ?? '';
  return `${scaled < 0 ? '-' : ''}${prefix}${written}${suffix}`;
}

function writeDuration(total: number): string {
  const seconds = Math.round(total);
  const parts = { h: Math.floor(seconds / 3_600), min: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return (
    Object.entries(parts)
      .flatMap(([unit, size]) => (size ? [`${size} ${unit}`] : []))
      .join(' ') || '0 s'
  );
}
