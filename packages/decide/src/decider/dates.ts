import type { Control } from '@fastbrowse/core';

// The letters for day, month and year in English, German, French, Spanish, Portuguese and Dutch masks.
const PART = '(?:dd?|tt|jj(?!j)|m{1,4}|y{4}|yy|a{4}|aa|j{4})';
const MASK = new RegExp(`(?<![a-z])${PART}(?:[-/., ]{1,3}${PART}){1,2}(?![a-z])`, 'i');
const EXAMPLE = /(?<!\d)(\d\d?)([-/.])(\d\d?)\2\d{4}(?!\d)/;
const LONE_PARTS: [RegExp, string][] = [
  [/^(?:dd|(?:(?:birth|expiry|expiration) )?day)$/i, 'dd'],
  [/^(?:mm|(?:(?:birth|expiry|expiration) )?month)$/i, 'mm'],
  [/^(?:yyyy|(?:(?:birth|expiry|expiration) )?year)$/i, 'yyyy'],
];
const DATE_WORDS =
  /date|depart|return|arriv|check.?(?:in|out)|birth|\b(?:when|due|deadline|start|end|from|to|until)\b/i;

/** The layout that a text field asks for, such as `dd/mm/yyyy`, from its own hints. */
export function dateMask(control: Control, language: string | null): string | undefined {
  const { placeholder = '', name, description = '', invalid = '', value = '' } = control;
  const hints = [placeholder, name, description, invalid].join(' | ');
  const lone = LONE_PARTS.find(([pattern]) => pattern.test(placeholder) || pattern.test(name));
  return lone?.[1] ?? MASK.exec(hints)?.[0] ?? maskOfExample(`${hints} | ${value}`, language);
}

export function takesDate({ name, placeholder = '', fieldName = '' }: Control): boolean {
  return DATE_WORDS.test(`${name} ${placeholder} ${fieldName}`);
}

/** Writes `YYYY-MM-DD` in the layout of a mask. */
export function formatDate(iso: string, mask: string): string {
  const [year = '', month = '', day = ''] = iso.split('-');
  return mask.toLowerCase().replace(/([a-z])\1*/g, (part, letter: string) => {
    if ('ya'.includes(letter) || part === 'jjjj') return year.slice(-part.length);
    if (part.length > 2) {
      const style = part.length === 3 ? 'short' : 'long';
      return new Date(iso).toLocaleString('en-US', { month: style, timeZone: 'UTC' });
    }
    const digits = letter === 'm' ? month : day;
    return part.length === 1 ? String(Number(digits)) : digits;
  });
}

/** The ISO 8601 week of `YYYY-MM-DD`, which is the week of its Thursday. */
export function isoWeek(iso: string): string {
  const thursday = new Date(iso);
  thursday.setUTCDate(thursday.getUTCDate() + 4 - (thursday.getUTCDay() || 7));
  const year = thursday.getUTCFullYear();
  const days = (thursday.getTime() - Date.UTC(year, 0, 1)) / 86_400_000;
  return `${year}-W${String(Math.floor(days / 7) + 1).padStart(2, '0')}`;
}

function maskOfExample(text: string, language: string | null): string | undefined {
  const [, first, separator, second] = EXAMPLE.exec(text) ?? [];
  if (!separator) return undefined;
  const american = separator === '/' && /^en(?:-US)?$/i.test(language ?? 'en');
  const monthFirst = Number(second) > 12 || (Number(first) <= 12 && american);
  return (monthFirst ? ['mm', 'dd', 'yyyy'] : ['dd', 'mm', 'yyyy']).join(separator);
}
