import { fold, stem } from '@fastbrowse/core';
import { keys, unpack } from '../language/keys.ts';
import { GRAMMAR } from '../language/vocabulary.ts';

/** A word, a figure with its decimals, or an identifier such as `max_length`. */
const WORD = /\d+(?:[.,]\d+)+|(?:[eE]|[wW]i)-\p{L}+|[\p{L}\p{N}\p{M}_]+/gu;
const MAX_CACHED = 50_000;
const cache = new Map<string, string[]>();

export function isIdentifier(word: string): boolean {
  return /[\p{L}\d]_|_\p{L}|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u.test(word);
}

/** The words of a text that carry meaning, as written. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).filter((word) => keysOfWord(word).length > 0);
}

/** A word's own key, then for an identifier the keys of its parts. Grammar has none. */
export function keysOfWord(word: string): string[] {
  let found = cache.get(word);
  if (!found) {
    if (cache.size >= MAX_CACHED) cache.clear();
    found = cut(word);
    cache.set(word, found);
  }
  return found;
}

function cut(word: string): string[] {
  if (/^[\d.,]+$/.test(word)) return [word.replaceAll(',', '')];
  if (isIdentifier(word)) return [stem(fold(word)), ...keys(unpack(word))];
  return GRAMMAR.has(word.toLowerCase()) && !/^\p{Lu}{2}/u.test(word) ? [] : keys(word.replace('-', ''));
}
