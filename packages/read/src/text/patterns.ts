/** Text in quotation marks. An apostrophe inside a word opens and closes nothing. */
export const QUOTED =
  /"[^"]{1,20000}"|“[^“”]{1,20000}”|„[^„“”]{1,2000}[“”]|«[^«»]{1,2000}»|`[^`]{1,2000}`|(?<![\p{L}\p{N}])['‘](?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,2000}['’](?![\p{L}\p{N}])/gu;
export const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+/gu;
export const WEB_ADDRESS = /\b(?:https?|file):\/\/[^\s<>"“”`]+/giu;
export const PHONE = /(?<![\w.-])(?!\d{4}-\d\d-\d\d)\+?\(?\d{1,4}\)?(?:[ .-]?\(?\d){6,13}(?![\w-])/gu;

export const CURRENCY =
  '(?:[A-Z]{0,2}\\p{Sc}|\\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|INR|CNY|BRL|MXN|HUF|ZAR|Fr\\.|Rs\\.?|kr\\.?)(?!\\p{L})|zł|Kč|円|元)';
/** Digits with any locale's grouping and decimal marks. */
export const DIGITS = "(?:\\d{1,3}(?:[ \\u00a0\\u202f\\u2009'’]\\d{3}(?!\\d))+(?:[.,]\\d+)?|\\d+(?:[.,]\\d+)*)";
export const RAISED_CENTS = '[⁰¹²³⁴-⁹]{2}';
export const MONEY = new RegExp(
  `(?:(?<![\\p{L}\\d])[-−])?(?:${CURRENCY}[^\\S\\n]?[-−]?${DIGITS}(?:[.,][-–]|${RAISED_CENTS})?(?: (?:thousand|million|billion|trillion|[Ll]akhs?|[Cc]rores?|Cr|Mio|Mrd)\\b|(?:k|m|M|bn|B)\\b)?|(?<![\\d.,\\p{L}])${DIGITS}(?:[.,][-–]|${RAISED_CENTS})?[^\\S\\n]?(?:${CURRENCY}(?![^\\S\\n]?\\d)|(?:dollars?|euros?|pounds?|francs?)\\b))`,
  'gu',
);

/** Drops the punctuation that a sentence leaves at the end of an address. */
export function trimAddress(address: string): string {
  const trimmed = address.replace(/[.,;:!?'’]{1,5}$/, '');
  return trimmed.endsWith(')') && !trimmed.includes('(') ? trimAddress(trimmed.slice(0, -1)) : trimmed;
}

/** The text with each quotation and address blanked to the same length, so that patterns see only the wording. */
export function maskLiterals(text: string): string {
  const blank = (match: string): string => '\uE000'.repeat(match.length);
  return text
    .replace(QUOTED, blank)
    .replace(WEB_ADDRESS, (match) => blank(trimAddress(match)) + match.slice(trimAddress(match).length))
    .replace(EMAIL, blank);
}
