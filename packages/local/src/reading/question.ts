import { keys, likeness, share } from '../language/keys.ts';
import { type Token, tokenize } from '../language/tokens.ts';
import { GRAMMAR, wordSet } from '../language/vocabulary.ts';
import { type Expectation, expectationOf } from './expectation.ts';
import { isIdentifier, keysOfWord, wordsOf } from './words.ts';

/**
 * A `name` must be in the evidence and a `subject` should be. A page may well put a `verb` otherwise, and need not
 * have a `light` word, the `category` of "which module", or a `setting` such as "according to the manual".
 */
export type Role = 'name' | 'subject' | 'verb' | 'light' | 'category' | 'setting';

export interface Term {
  key: string;
  /** The whole token that it was written in. */
  text: string;
  role: Role;
}

export interface Question extends Expectation {
  text: string;
  /** In the order of the question. */
  terms: Term[];
  /** The keys of the implied words. */
  hints: string[];
  /** The terms that say what is counted or measured: "eggs" in "how many eggs". */
  counted: number[];
  /** How well a word of a page matches each term; undefined when it matches none. */
  match(word: string): number[] | undefined;
}

export const ROLE_WEIGHTS: Record<Role, number> = {
  name: 1.3,
  subject: 1,
  verb: 0.8,
  light: 0.3,
  category: 0.3,
  setting: 0.1,
};

const FRAMING = wordSet(`tell find look know check see wondering wonder curious according remind forgot please kindly
  thanks thank hi hello hey like just now many much often whether exactly currently current roughly explain describe
  define identify determine listed stated mentioned says say here kind actually usually anyone someone moment meaning
  tells told otherwise unless instead section nothing something isn don doesn didn aren not any some too again`);
const LIGHT =
  wordSet(`use used uses using work works get gets need needs want take takes make makes made provide provides
  offer offers call called named mean means happen happens let lets allow allows allowed handle handles deal deals help
  helps come comes go goes going give gives contain contains include includes available name value one way thing live
  lives hold holds page site website company total located able put specify specified given people stand stands supply
  show shows shown appear appears becomes before after another all only information info details type documentation docs
  module function method package number`);
/** The adjective of "how tall", for which an answer of the right sort stands. */
const DEGREE = /^(?:tall|high|long|heavy|big|large|far|fast|old)$/;
const BEFORE_VERB = /^(?:to|i|you|we|it|that|who|they|he|she|not|don't|doesn't|can)$/;
const SETTING =
  /\b(?:according to|per (?=its|the)|(?:check|see|look in|search) the (?=\S+(?: \S+)?(?:[.:]|$| for\b)))[^,:?]*/i;

function isName({ text, sort }: Token, next: Token | undefined, question: string): boolean {
  const opensName = /^\p{Lu}/u.test(text) && next?.sort === 'value' && next.gap === ' ' && /^\d/.test(next.text);
  return (
    sort === 'value' ||
    isIdentifier(text) ||
    /\w\.\w|^\p{Lu}{2}/u.test(text) ||
    question.includes(`${text}()`) ||
    (opensName && !GRAMMAR.has(text.toLowerCase()))
  );
}

/** The noun that "which" or "what" asks for, with the words before it: "which environment variable". */
function categoryIn(tokens: Token[]): Token[] {
  const start = tokens.findIndex(({ word }) => word === 'which' || word === 'what') + 1;
  const rest = start > 0 ? tokens.slice(start) : [];
  const end = rest.findIndex(({ word }, place) => GRAMMAR.has(word) || (place > 0 && /[^s]s$|ed$/.test(word)));
  return rest.slice(0, end < 0 || end > 3 ? 1 : end);
}

/** In "the old ferry Marten" the name says which is meant, and the words before it need not be on the page. */
function describersOfName(tokens: Token[]): Token[] {
  const phrase = tokens.slice(tokens.findLastIndex(({ word }) => word === 'the') + 1);
  const start = phrase.findIndex(({ sort }) => sort !== 'plain');
  const named = start <= 2 && phrase.slice(start).every(({ text }) => /^\p{Lu}\p{Ll}+$/u.test(text));
  return named ? phrase.slice(0, Math.max(0, start)) : [];
}

function termsOf(question: string, hints: string[]): Term[] {
  const setting = SETTING.exec(question)?.[0] ?? '';
  const tokens = tokenize(question.replace(setting, ''));
  const category = categoryIn(tokens);
  const describers = describersOfName(tokens);
  function roleOf(token: Token, place: number): Role | undefined {
    const { word } = token;
    const before = tokens[place - 1];
    if (isName(token, tokens[place + 1], question)) return 'name';
    if (FRAMING.has(word.replace(/'.*/, '')) || (before?.word === 'how' && DEGREE.test(word))) return undefined;
    if (token.keys.every((key) => hints.includes(key))) return undefined;
    if (token === category.at(-1)) return 'category';
    if (describers.includes(token)) return 'setting';
    if (LIGHT.has(word)) return 'light';
    const follows = before !== undefined && (before === category.at(-1) || BEFORE_VERB.test(before.word));
    const ends = place === tokens.length - 1 && tokens.some((other) => /^(?:do|does|did)$/.test(other.word));
    const acts = before?.sort === 'value' && /^(?:does|did)$/.test(tokens[place - 2]?.word ?? '');
    return follows || acts || (ends && !/^(?:an?|the|for|of|in|on|at)$/.test(before?.word ?? '')) || /..ed$/.test(word)
      ? 'verb'
      : 'subject';
  }
  return [
    ...tokens.flatMap((token, place) => termsIn(token, roleOf(token, place))),
    ...tokenize(setting).flatMap((token) =>
      termsIn(token, FRAMING.has(token.word) ? undefined : /\w[._]\w/.test(token.text) ? 'name' : 'setting'),
    ),
  ];
}

function termsIn({ text }: Token, role: Role | undefined): Term[] {
  const written = text.replace(/['’]s$/, '');
  return role ? wordsOf(written).map((word) => ({ key: keysOfWord(word)[0] ?? '', text: written, role })) : [];
}

function matcherOf(terms: Term[]): Question['match'] {
  const known = new Map<string, number[] | undefined>();
  return (word) => {
    if (!known.has(word)) {
      const found = keysOfWord(word);
      // A name is matched whole, or as a part of an identifier, but never by a word of the same meaning.
      const likes = terms.map(({ key, role, text }) => {
        // `TIMEOUT` and `timeout` may be two things, though people who ask often leave out the capitals.
        if (found[0] === key) return /^[A-Z]+_[A-Z_]+$/.test(text) && word !== text ? 0.4 : 1;
        return role === 'name' ? 0.6 * Number(found.includes(key)) : Math.min(0.9, likeness(key, found));
      });
      known.set(word, likes.some(Boolean) ? likes : undefined);
    }
    return known.get(word);
  };
}

/** Reads a question. One that says "it" takes the names in the rest of the task as its subject. */
export function parseQuestion(text: string, task: string = text): Question {
  const expectation = expectationOf(text);
  const hints = keys(expectation.implied);
  const own = termsOf(text, hints);
  const refers = /\b(?:it|its|they|their|he|she|his|her)\b/i.test(text) && !own.some(({ role }) => role === 'name');
  const earlier = refers ? termsOf(task.slice(0, Math.max(0, task.indexOf(text))), []) : [];
  const terms = [...own, ...earlier.filter(({ role }) => role === 'name').slice(-3)].filter(
    ({ key }, place, all) => all.findIndex((other) => other.key === key) === place,
  );
  const phrase = /\bhow (?:many|much) ((?:(?!(?:is|are|do|does|did|can|of|w\w+)\b)\S+ ?){1,2})/i.exec(text)?.[1] ?? '';
  const counted = terms.flatMap((term, place) =>
    term.role === 'subject' && phrase.includes(term.text) ? [place] : [],
  );
  return { ...expectation, text, terms, hints, counted, match: matcherOf(terms) };
}

/** How well a text holds each term of a question, from 0 to 1. */
export function heldIn({ terms, match }: Question, text: string): number[] {
  return strongest(
    terms.map(() => 0),
    ...new Set(wordsOf(text).flatMap((word) => (match(word) ? [match(word) ?? []] : []))),
  );
}

/** Whether a text has a word that the question implies. */
export function hasHint({ hints }: Question, text: string): boolean {
  return wordsOf(text).some((word) => share(keysOfWord(word), hints) > 0);
}

/** For each term, the best that any of the texts holds it. */
export function strongest(first: number[], ...others: number[][]): number[] {
  return first.map((like, place) => others.reduce((most, other) => Math.max(most, other[place] ?? 0), like));
}

/** The weighted share of the terms that is held. */
export function coverage(held: number[], weights: number[]): number {
  const total = weights.reduce((all, weight) => all + weight, 0);
  return total === 0 ? 1 : weights.reduce((all, weight, place) => all + weight * (held[place] ?? 0), 0) / total;
}
