import { keys } from '../language/keys.ts';
import { withPlainVerbs } from './everyday-words.ts';
import { type Expectation, expectationOf } from './expectation.ts';
import type { Held } from './held.ts';
import { likenessTo } from './likeness.ts';
import { type Term, termsOf } from './terms.ts';

export interface Question extends Expectation {
  text: string;
  /** In the order of the question. */
  terms: Term[];
  /** The keys of the implied words. */
  hints: string[];
  /** The terms that say what is counted or measured: "eggs" in "how many eggs". */
  counted: number[];
  /** The term that says which property is wanted: "weight" in "the weight of the Arc Lamp" and "Arc Lamp weight". */
  focus: number | undefined;
  /** Undefined when the word matches no term. */
  match(word: string): Held | undefined;
}

/** The first noun phrase of "what is the …", or of a fragment that has no verb. */
const PROPERTY =
  /^(?:(?:wh(?:at|o)(?:['’]s| is| are| was)|.*\btell me|I['’]d like) (?=the |\S+['’]s )|(?!.*\b(?:wh\w+|how|is|are|do|does|did|can)\b))(.+?)(?: (?:of|for|on|in|at|to|with|from|per|that)\b|\W*$)/i;

function matcherOf(terms: Term[]): Question['match'] {
  const known = new Map<string, Held | null>();
  return (word) => {
    let held = known.get(word);
    if (held === undefined) {
      const likes = terms.map((term) => likenessTo(term, word));
      held = likes.some(Boolean) ? likes : null;
      known.set(word, held);
    }
    return held ?? undefined;
  };
}

/** Capitals mark names only when the small words have none. */
function withPlainCase(text: string): string {
  const small = text.match(/(?<= )(?:the|is|of|an?|does|do|for|to|in)(?= )/gi) ?? [];
  return small.length > 0 && !/(?<!\S)\p{Ll}/u.test(text) ? text.toLowerCase() : text;
}

function focusIn(text: string, terms: Term[]): number | undefined {
  const category = terms.findIndex(({ role }) => role === 'category');
  if (category >= 0) return category;
  const phrase = PROPERTY.exec(text)?.[1] ?? '';
  const place = terms.findLastIndex((term) => term.role === 'subject' && phrase.includes(term.text));
  return place < 0 ? undefined : place;
}

function parse(written: string, task: string): Question {
  const text = withPlainVerbs(withPlainCase(written));
  const expectation = expectationOf(text);
  const own = termsOf(text, expectation);
  const refers = /\b(?:it|its|they|their|he|she|his|her)\b/i.test(text) && !own.some(({ role }) => role === 'name');
  const earlier = refers ? termsOf(task.slice(0, Math.max(0, task.indexOf(written))), expectation) : [];
  const terms = [...own, ...earlier.filter(({ role }) => role === 'name').slice(-3)].filter(
    ({ key }, place, all) => all.findIndex((other) => other.key === key) === place,
  );
  const phrase = /\bhow (?:many|much) ((?:(?!(?:is|are|do|does|did|can|of|w\w+)\b)\S+ ?){1,2})/i.exec(text)?.[1] ?? '';
  const counted = terms.flatMap((term, place) =>
    term.role === 'subject' && phrase.includes(term.text) ? [place] : [],
  );
  return {
    ...expectation,
    text,
    terms,
    hints: keys(expectation.implied),
    counted,
    focus: focusIn(text, terms) ?? counted.at(-1),
    match: matcherOf(terms),
  };
}

let latest: { text: string; task: string; question: Question } | undefined;

/** Reads a question. One that says "it" takes the names in the rest of the task as its subject. */
export function parseQuestion(text: string, task: string = text): Question {
  // Every step of a lookup asks again, and the matches that a question has worked out are worth keeping.
  if (latest?.task !== task || latest.text !== text) latest = { text, task, question: parse(text, task) };
  return latest.question;
}
