import { stemmer } from 'stemmer';

export const OMISSION_MARK = '[…]';

/** Collapses white space. */
export function squash(text: string): string {
  // A lone space is left alone, so that most text is not copied.
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Patterns with Unicode classes take milliseconds to compile and run slowly, and most text needs none. */
export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

/** Drops case, accents and extra space, for comparing what people would call the same text. */
export function fold(text: string): string {
  return squash((isAscii(text) ? text : text.normalize('NFKD').replace(/\p{M}/gu, '')).toLowerCase());
}

/** Cuts to at most `max` UTF-16 units, never inside a character. The cut is marked; without room for that, it is empty. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text.toWellFormed();
  if (max < OMISSION_MARK.length) return '';
  const kept = text.slice(0, max - OMISSION_MARK.length).replace(/[\uD800-\uDBFF]$/, '');
  return kept.toWellFormed() + OMISSION_MARK;
}

// Scripts written without spaces count one character as a word.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}])+/gu;

/** The folded words of a text. */
export function words(text: string): string[] {
  return (isAscii(text) ? text.toLowerCase().match(/[a-z\d]+/g) : fold(text).match(WORD)) ?? [];
}

const FUNCTION_WORDS = new Set(
  `a an the and or of to in on at by for from with as into about is are was were be been am do does did has have had
   i me my we our you your it its this that these those there what which who whom whose when where why how please can
   could would should will s`.split(/\s+/),
);

const MAX_CACHED_STEMS = 50_000;
const stems = new Map<string, string>();

/** The stem of a folded word. Stemming dominates ranking a long page, and pages repeat their words. */
export function stem(word: string): string {
  let found = stems.get(word);
  if (found === undefined) {
    if (stems.size >= MAX_CACHED_STEMS) stems.clear();
    found = stemmer(word);
    stems.set(word, found);
  }
  return found;
}

/** The stems of the words that carry meaning. */
export function terms(text: string): string[] {
  return words(text)
    .filter((word) => !FUNCTION_WORDS.has(word))
    .map(stem);
}

/** A short, fast digest (two 32-bit multiplicative hashes) for telling states apart. Not for security. */
export function digest(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x85ebca6b) ^ (high >>> 15);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

/** Makes untrusted text safe to print on one line: no escape codes, line breaks or direction overrides. */
export function printable(text: string): string {
  return squash(text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, ' '));
}
