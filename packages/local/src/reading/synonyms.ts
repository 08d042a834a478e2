import { relatedKeys } from '../language/related.ts';
import { SAME_IN_TEXT, SAME_TOPIC } from '../language/synonyms.ts';
import { EVERYDAY_WORDS } from './everyday-words.ts';
import { keysOfWord } from './words.ts';

const keysOfGroup = (group: string): string[] => group.match(/\w+/g)?.flatMap(keysOfWord) ?? [];
const meanings = relatedKeys(`${SAME_IN_TEXT}\n${EVERYDAY_WORDS}`, keysOfGroup);
const topics = relatedKeys(SAME_TOPIC, keysOfGroup);

export function sameMeaning(first: string, second: string): boolean {
  return meanings(first)?.has(second) ?? false;
}

/** The keys of the words that a site would file these under. */
export function topicsOf(keys: string[]): Set<string> {
  return new Set(keys.flatMap((key) => [...(topics(key) ?? [])]));
}
