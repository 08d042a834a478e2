import { fold, stem, words } from '@fastbrowse/core';
import { WEIGHTS } from '../weights.ts';
import { isDoer } from './related.ts';
import { GRAMMAR, NUMBER_WORDS, sameMeaning } from './vocabulary.ts';

const SPELLINGS: [RegExp, string][] = [
  [/\b(?:log|sign)(?:ged|ed)?[ -]?(?:(?:me|us) )?(?:in|on)(?:to)?\b/g, 'signin'],
  [/\b(?:log|sign)(?:ged|ed)?[ -]?(?:(?:me|us) )?(?:out|off)\b/g, 'signout'],
  [/\bsign[ -]?(?:(?:me|us) )?up\b/g, 'signup'],
  [/\b(?:family|last)[ _-]name\b|\bsurname\b/g, 'last name'],
  [/\b(?:given|first)[ _-]?name\b|\bforename\b/g, 'first name'],
  [/\b(?:old(?:er)?|earlier|previous|past) (?:versions|revisions)\b/g, 'history'],
  [/\bcheck out\b/g, 'checkout'],
  [/\b(phone|telephone|mobile) number\b|\b(e-?mail) address\b/g, '$1$2'],
  [/\bget rid of\b/g, 'delete'],
  [/\buser[ _-]name\b/g, 'username'],
  [/\b(e|non|check)-(?=\p{L})/gu, '$1'],
  [/\bpost(?:al)? code\b|\bzip code\b/g, 'postcode'],
  [/['’]s\b/g, ''],
  [/n['’]t\b/g, ' not'],
  // The stemmer takes the last letter of these for a plural's.
  [/\bnews\b/g, 'newsitem'],
  [/\b(status|bonus|campus|virus|alias)es\b/g, '$1'],
  // A decimal or a version is one word: 3.7 says nothing about 7.
  [/(?<=\d)\.(?=\d)/g, 'p'],
];

function plainWords(text: string): string[] {
  return words(SPELLINGS.reduce((result, [pattern, spelling]) => result.replace(pattern, spelling), fold(text)));
}

function keyOf(word: string): string {
  return NUMBER_WORDS.get(word) ?? stem(word);
}

/** The forms in which words are compared: stems, with numbers in digits and one spelling for each compound. */
export function keys(text: string): string[] {
  return plainWords(text).map(keyOf);
}

/** The keys of the words that carry meaning, or of all the words when none does, as in a field named "To". */
export function contentKeys(text: string): string[] {
  const all = plainWords(text);
  const content = all.filter((word) => !GRAMMAR.has(word));
  return (content.length > 0 ? content : all).map(keyOf);
}

/** Opens an identifier such as `firstName` into words. */
export function unpack(identifier: string): string {
  return identifier.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
}

/** 1 when `key` is among `others`, less when only a word of the same meaning is, and otherwise 0. */
export function likeness(key: string, others: readonly string[]): number {
  if (others.includes(key)) return 1;
  return others.some(
    (other) => sameMeaning(key, other) || (key.length > 3 && (isDoer(other, key) || isDoer(key, other))),
  )
    ? WEIGHTS.synonym
    : 0;
}

/** The share of `wanted` that `found` holds. */
export function share(wanted: readonly string[], found: readonly string[]): number {
  return wanted.length === 0 ? 0 : sum(wanted, (key) => likeness(key, found)) / wanted.length;
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** The item with the highest score above zero; the earliest of equals. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = 0;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [winner, highest] = [item, score];
  }
  return winner;
}
