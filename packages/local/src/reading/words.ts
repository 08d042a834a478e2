import { fold, stem } from '@fastbrowse/core';
import { keys } from '../language/keys.ts';
import { GRAMMAR } from '../language/vocabulary.ts';
import { withUnsaid } from './unsaid.ts';

/** An option or a placeholder, a figure with its decimals, a word, or an identifier such as `max_length`. */
export const WORD =
  /(?<![\w%-])(?:--?|%)[a-zA-Z][\w-]*|v\d+(?:\.\d+)+|\d+(?:[.,]\d+)+|(?:[eE]|[wW]i)-\p{L}+|[\p{L}\p{N}\p{M}_]+(?:['’]t\b)?/gu;
const SEAM = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\d)(?=\p{L})|(?<=\p{L})(?=\d)|[_%-]+/u;
const MAX_CACHED = 50_000;
const cache = new Map<string, string[]>();

export function isIdentifier(word: string): boolean {
  return /^[-%]|[\p{L}\d]_|_\p{L}|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}|\p{L}\d/u.test(word);
}

/** The words of a text that carry meaning, as written. */
export function wordsOf(text: string): string[] {
  return (withUnsaid(text).match(WORD) ?? []).filter((word) => keysOfWord(word).length > 0);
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
  if (/^(?:v\d+\.)?[\d.,]+$/.test(word)) return [word.replace(/[v,]/g, '')];
  if (/['’]t$/.test(word)) return ['not'];
  // `-s` and `-S` are two options.
  if (/^[-%]\w\w?$/.test(word)) return [word];
  if (isIdentifier(word) || /^\d+\p{L}/u.test(word)) return [stem(fold(word)), ...word.split(SEAM).flatMap(plainKeys)];
  return /^(?:\p{Lu}{2}|[B-HJ-Z]$)/u.test(word) ? keys(word) : plainKeys(word);
}

function plainKeys(word: string): string[] {
  const spelled = fold(word)
    .replace('-', '')
    .replace(/(?<=\w{3}[iy])s(?=e[drs]?$|ing$|ation)/, 'z')
    .replace(/(?<=\w{3})our/, 'or')
    .replace(/(?<=^(?:lic|def|off)en)c/, 's');
  return GRAMMAR.has(spelled) ? [] : keys(spelled);
}
