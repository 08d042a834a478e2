import { share, sum } from '../language/keys.ts';
import type { Question } from './question.ts';
import { keysOfWord, wordsOf } from './words.ts';

/** For each term of a question, how well something holds it, from 0 to 1. */
export type Held = number[];

/** How well some words, or those of a text, hold each term of a question. */
export function heldIn({ terms, match }: Question, text: string | string[]): Held {
  let held = terms.map(() => 0);
  for (const word of typeof text === 'string' ? wordsOf(text) : text) {
    const likes = match(word);
    if (likes) held = strongest(held, likes);
  }
  return held;
}

/** Whether a text has a word that the question implies. */
export function hasHint({ hints }: Question, text: string): boolean {
  return hints.length > 0 && wordsOf(text).some((word) => share(keysOfWord(word), hints) > 0);
}

/** The share of a heading's or label's words that the question has. Numbering and parameters do not count. */
export function fitOf({ match, hints }: Question, text: string): number {
  const words = wordsOf(bareTitle(text));
  const fit = (word: string): number => {
    const [whole = '', ...parts] = keysOfWord(word);
    const held = match(word) ?? [];
    if (held.includes(1) || parts.length === 0) return Math.max(share([whole], hints), ...held);
    return Math.min(1, sum(held, (like) => like) / parts.length);
  };
  return sum(words, (word) => fit(word) / words.length);
}

export function bareTitle(text: string): string {
  return text.replace(/(?<=\w)(?: ?\(|=| <| ?\[).*|\s[#¶]$/s, '').replace(/^(?:[A-Z]\.)?[\d.]+\s/, '');
}

/** For each term, the best that any of them holds it. */
export function strongest(first: Held, ...others: (Held | undefined)[]): Held {
  const most = [...first];
  for (const other of others)
    for (let term = 0; other && term < most.length; term++) most[term] = Math.max(most[term] ?? 0, other[term] ?? 0);
  return most;
}

/** The sum of the weights of the terms, each as far as it is held. */
export function weighed(held: Held, weights: number[]): number {
  return weights.reduce((all, weight, term) => all + weight * (held[term] ?? 0), 0);
}

/** The weighted share of the terms that is held. */
export function coverage(held: Held, weights: number[]): number {
  const total = sum(weights, (weight) => weight);
  return total === 0 ? 1 : weighed(held, weights) / total;
}
