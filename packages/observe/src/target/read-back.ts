import { fold } from '@fastbrowse/core';

/** What masks add and remove: spacing, grouping, brackets, placeholders and units. */
const DRESSING = /[\s\p{Pd}\p{Sc}\p{Cf}()/.,:_+%'’]/gu;
const AMOUNT = /^[\p{Sc}\s]*(-?)[\p{Sc}\s]*([\d\s,.'’]*\d)[\p{Sc}\s%]*$/u;
const DIALLING_CODE = /^\+\d{1,3}/;

/** The numbers that a text may stand for, with a point or a comma as its decimal mark. */
function amountsOf(text: string): number[] {
  const [, sign, digits] = AMOUNT.exec(text) ?? [];
  // Leading zeros belong to a code, such as a postcode, and must not be lost.
  if (digits === undefined || /^0\d/.test(digits)) return [];
  return [[/[\s,'’](?=\d{3}(\D|$))/g, '.'] as const, [/[\s.'’](?=\d{3}(\D|$))/g, ','] as const]
    .map(([grouping, mark]) => Number(sign + digits.replace(grouping, '').replace(mark, '.')))
    .filter(Number.isFinite);
}

/** Whether a field's value is the typed text, or a mere reformatting of it. */
export function holdsText(value: string, text: string): boolean {
  if (value === text) return true;
  const [wanted, held] = [amountsOf(text), amountsOf(value)];
  // Punctuation is dressing in a phone number, but 1.5 is not 15.
  if (wanted.length > 0 && held.length > 0) return wanted.some((amount) => held.includes(amount));
  const bare = (each: string): string => fold(each).replace(DRESSING, '');
  if (bare(text) === '') return bare(value) === '' && (text.trim() === '' || value.includes(text.trim()));
  if (/\p{L}/u.test(text) && /[@/]/.test(text)) return fold(value) === fold(text);
  const code = DIALLING_CODE.exec(value)?.[0] ?? '';
  const extra = bare(value).length - bare(text).length;
  return bare(value).endsWith(bare(text)) && extra <= Math.max(0, code.length - 1);
}
