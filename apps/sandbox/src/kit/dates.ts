const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const DAY_MS = 86_400_000;

function isoOf(date: Date): string {
  return date.toISOString().slice(0, 10);
}

export function today(): string {
  return isoOf(new Date(Date.now() - new Date().getTimezoneOffset() * 60_000));
}

export function addDays(iso: string, days: number): string {
  return isoOf(new Date(Date.parse(iso) + days * DAY_MS));
}

/** The ways in which people write an ISO date. */
export function spellings(iso: string): Record<'american' | 'british' | 'iso' | 'short' | 'dotted' | 'full', string> {
  const date = new Date(iso);
  const [day, year, month] = [date.getUTCDate(), date.getUTCFullYear(), MONTHS[date.getUTCMonth()] ?? ''];
  return {
    american: `${month} ${day}, ${year}`,
    british: `${day} ${month} ${year}`,
    iso,
    short: `${day} ${month.slice(0, 3)} ${year}`,
    dotted: iso.split('-').reverse().join('.'),
    full: `${WEEKDAYS[date.getUTCDay()]}, ${day} ${month} ${year}`,
  };
}

export type DateStyle = keyof ReturnType<typeof spellings>;

function existing(year = 0, month = 0, day = 0): string | undefined {
  if (year < 1000 || year > 9999 || month > 12 || day > 31) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? isoOf(date) : undefined;
}

/**
 * Reads a typed date as ISO. Figures are read day first where that gives a date.
 * A date with no year is the next such day.
 */
export function parseDate(text: string, from = today()): string | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const month = 1 + MONTHS.findIndex((name) => words.some((word) => name.toLowerCase().startsWith(word)));
  if (month > 0) numbers.splice(1, 0, month);
  if (numbers.length > 3) return undefined;
  const [first = 0, second, third] = numbers;
  if (first > 31) return existing(first, second, third);
  const thisYear = Number(from.slice(0, 4));
  const inYear = (year: number): string | undefined =>
    existing(year, second, first) ?? (month > 0 ? undefined : existing(year, first, second));
  if (third !== undefined) return inYear(third < 100 ? 2000 + third : third);
  return [thisYear, thisYear + 1].map(inYear).find((date) => date !== undefined && date >= from);
}
