import { type Control, fold } from '@fastbrowse/core';

export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const PATTERN = /\b(dd?|mm?|yy(?:yy)?)([-/. ])(dd?|mm?m?)\2(dd?|yy(?:yy)?)\b/i;

/** The pattern that a field shows in its hint, or that its present value follows. */
function patternOf(field: Control, language: string | null): string | undefined {
  const hints = [field.placeholder, field.name, field.description].join(' ');
  const stated = PATTERN.exec(hints)?.[0];
  if (stated) return stated.toLowerCase();
  const [, first, mark, second] = /\b(\d\d?)([/.])(\d\d?)\2\d{4}\b/.exec(`${hints} ${field.value ?? ''}`) ?? [];
  if (!mark) return undefined;
  const american = mark === '/' && /^en(?:-us)?$/i.test(language ?? 'en');
  const monthFirst = Number(first) <= 12 && (Number(second) > 12 || american);
  return (monthFirst ? ['mm', 'dd', 'yyyy'] : ['dd', 'mm', 'yyyy']).join(mark);
}

/** Writes `YYYY-MM-DD` as the field wants it. Without a hint it stays so, the one form that cannot be misread. */
export function formatDate(iso: string, field: Control, language: string | null): string {
  if (field.inputType === 'month') return iso.slice(0, 7);
  if (field.inputType === 'date') return iso;
  const [yyyy = '', mm = '', dd = ''] = iso.split('-');
  const month = MONTHS[Number(mm) - 1] ?? '';
  const mmm = month.charAt(0).toUpperCase() + month.slice(1, 3);
  const parts: Record<string, string> = {
    yyyy,
    yy: yyyy.slice(2),
    mmm,
    mm,
    m: `${Number(mm)}`,
    dd,
    d: `${Number(dd)}`,
  };
  return patternOf(field, language)?.replace(/y+|m+|d+/g, (part) => parts[part] ?? part) ?? iso;
}

/** The month from 1 to 12 that a text names in full or in short, or 0. */
export function monthIn(text: string): number {
  const found = fold(text).match(/[a-z]{3,}/g) ?? [];
  return MONTHS.findIndex((month) => found.some((word) => month.startsWith(word))) + 1;
}

/** Whether a text such as "Tuesday, March 9th, 2027" names the date. */
export function namesDate(text: string, iso: string): boolean {
  if (text.includes(iso)) return true;
  const [year, month, day] = iso.split('-').map(Number);
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  return monthIn(text) === month && numbers.includes(day ?? 0) && numbers.every((each) => each < 1000 || each === year);
}

/** The option of a select for the day, month or year that stands for that part of the date. */
export function datePartOption(select: Control, iso: string): string | undefined {
  const [year, month, day] = iso.split('-').map(Number);
  const part = /day|month|year/i
    .exec(`${select.name} ${select.fieldName}`.replace(/birthday/gi, ''))?.[0]
    .toLowerCase();
  const wanted = { day, month, year }[part ?? ''];
  if (wanted === undefined) return undefined;
  return select.options?.find(({ label }) => (Number(label) || monthIn(label)) === wanted)?.label;
}

/** Whether an option such as "7:30 PM" names the time `HH:MM`. */
export function namesTime(text: string, time: string): boolean {
  const [, hours, minutes = '00', half] = /^(\d\d?)(?:[:.](\d\d))?\s*(?:([ap])\.?m\.?)?$/i.exec(text.trim()) ?? [];
  if (hours === undefined || /^\d+$/.test(text.trim())) return false;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}` === time;
}
