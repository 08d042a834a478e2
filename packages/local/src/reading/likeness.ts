import { isDoer } from '../language/related.ts';
import { sameMeaning } from './synonyms.ts';
import type { Term } from './terms.ts';
import { keysOfWord } from './words.ts';

/** What a word is worth as a match for a term, by how it differs. */
const LIKE = { part: 0.9, misspelt: 0.9, synonym: 0.75, partOfName: 0.6, shortened: 0.6, compound: 0.5 };

/** Whether one letter too few or too many, or two in the wrong order, part two long words. */
function isSlip(first: string, second: string): boolean {
  if (Math.min(first.length, second.length) < 6 || Math.abs(first.length - second.length) > 1) return false;
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  if (at < 2) return false;
  if (first.length !== second.length)
    return first.slice(at + 1) === second.slice(at) || first.slice(at) === second.slice(at + 1);
  return first[at] === second[at + 1] && first[at + 1] === second[at] && first.slice(at + 2) === second.slice(at + 2);
}

/** Whether a key names who does a verb, or to whom it is done. Only what is known to be a verb may be short: "own", not "off". */
function isDoerOf(noun: string, verb: string, least = 4): boolean {
  return verb.length >= least && (isDoer(noun, verb) || noun === `${verb}e`);
}

/** Whether a word opens or ends a longer one, as "home" does `homedir`. */
function isPartOf(part: string, whole: string): boolean {
  return (
    part.length >= 4 &&
    !/^(?:over|under|with|down|back)$/.test(part) &&
    whole.length >= part.length + 3 &&
    (whole.startsWith(part) || whole.endsWith(part))
  );
}

/** How well a word of a page stands for a term of a question, from 0 to 1. */
export function likenessTo({ key, role, word: asked }: Term, word: string): number {
  const [whole = '', ...parts] = keysOfWord(word);
  // `TIME_OUT` and `time_out` may be two things, though people who ask often leave out the capitals.
  if (whole === key) return /^[A-Z]+_[A-Z_]+$/.test(asked) && word !== asked ? 0 : 1;
  if (/^[A-Z]{3}$/.test(asked) && sameMeaning(key, whole)) return LIKE.synonym;
  if (role === 'name') return LIKE.partOfName * Number(parts.includes(key));
  if (parts.includes(key)) return LIKE.part;
  if (isSlip(asked.toLowerCase(), word.toLowerCase())) return LIKE.misspelt;
  if (
    keysOfWord(word).some(
      (other) => sameMeaning(key, other) || isDoerOf(key, other) || isDoerOf(other, key, role === 'verb' ? 3 : 4),
    )
  )
    return LIKE.synonym;
  if (parts.some((part) => part.length >= 3 && key.startsWith(part))) return LIKE.shortened;
  return LIKE.compound * Number(isPartOf(key, whole) || (isPartOf(whole, key) && key.startsWith(whole)));
}
