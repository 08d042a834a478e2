import { fold, literalPattern } from '@fastbrowse/core';

const GAP = '(?:[-/.,\\s]{1,3}|\\sof\\s)';
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** Each part of `YYYY-MM-DD` by its letters in a layout. */
function partsOf(iso: string): Record<string, string> {
  const [yyyy = '', mm = '', dd = ''] = iso.split('-');
  const day = Number(dd);
  const mmmm = MONTHS[Number(mm) - 1] ?? '';
  const dddd = WEEKDAYS[new Date(iso).getUTCDay()] ?? '';
  const suffix = (Math.floor(day / 10) !== 1 && ['th', 'st', 'nd', 'rd'][day % 10]) || 'th';
  const short = { yy: yyyy.slice(2), mmm: mmmm.slice(0, 3), ddd: dddd.slice(0, 3) };
  return { yyyy, mmmm, mm, m: `${Number(mm)}`, dddd, dd, d: `${day}`, dth: day + suffix, ...short };
}

export function writeDate(iso: string, layout: string): string {
  const parts = partsOf(iso);
  return layout.replace(/dth|y+|m+|d+/g, (letters) => parts[letters] ?? letters);
}

// Where a day or month has two digits anyway, the first layout that fits is the more usual one.
const ORDERS = [
  ...['dddd ', 'ddd ', ''].flatMap((weekday) =>
    [' yyyy', ''].flatMap((year) =>
      ['mmmm', 'mmm'].flatMap((month) =>
        ['d', 'dd', 'dth'].flatMap((day) => [`${weekday}${day} ${month}${year}`, `${weekday}${month} ${day}${year}`]),
      ),
    ),
  ),
  ...[
    'yyyy mm dd',
    'dd mm yyyy',
    'mm dd yyyy',
    'd m yyyy',
    'm d yyyy',
    'dd mm yy',
    'mm dd yy',
    'mmmm yyyy',
    'mmm yyyy',
  ],
].map((order) => order.split(' '));

/** Where a text writes the date, and in which layout. `hint` settles day and month where they are the same number. */
export function findDate(text: string, iso: string, hint: string): { written: string; layout: string } | undefined {
  const parts = partsOf(iso);
  const folded = text.toLowerCase();
  const found = ORDERS.filter((order) => order.every((letters) => folded.includes(fold(parts[letters] ?? ''))))
    .flatMap((order) => {
      const pattern = order.map((letters) => literalPattern(parts[letters] ?? '')).join(`(${GAP})`);
      const [written, ...gaps] = new RegExp(`(?<![a-z\\d])${pattern}(?![a-su-z\\d])`, 'i').exec(text) ?? [];
      return written ? [{ written, layout: order.map((letters, at) => letters + (gaps[at] ?? '')).join('') }] : [];
    })
    .sort((first, second) => second.written.length - first.written.length);
  const [best] = found;
  if (!best || parts.d !== parts.m || /mmm|^y/.test(best.layout)) return best;
  return found.find(({ layout }) => fold(hint).includes(layout));
}

/** Whether the text is one part of the date by itself, such as a calendar's bare day. */
export function isDatePart(text: string, iso: string): boolean {
  const { yy: _, ...parts } = partsOf(iso);
  return Object.values(parts).some((part) => fold(part) === fold(text));
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000;
}

export function addDays(iso: string, days: number): string {
  return new Date(Date.parse(iso) + days * 86_400_000).toISOString().slice(0, 10);
}
