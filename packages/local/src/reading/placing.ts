import type { Features, Reading } from './features.ts';
import { bareTitle, coverage, heldIn, strongest } from './held.ts';
import type { Question } from './question.ts';
import type { Role } from './terms.ts';
import { WORD, wordsOf } from './words.ts';

// Where the question's words stand in a passage, and how it is phrased.

const NEGATION = /\b(?:not|no|never|without|cannot|nor)\b|n['’]t\b/i;
const ASKS_NOT = /\b(?:stop|prevent|disabl|skip|avoid|suppress|off\b|ignor|out of)/i;
const QUALIFIES = /^(?:however|note|but|otherwise|also|unless|although|because|similarly|in addition)\b/i;
const ASKS_WHAT = /^what(?:['’]s| is| are) (?!the )|\bmean(?:s|ing)?\b|^what (?:does|do) .* do\W*$|^define\b/i;
const EXPLAINS = /^(?:\S+ ){1,4}?(?=(?:is|are) (?:an?|the|simply|used)\b|means\b|refers\b)/;
const MAX_RUN = 5;

function written(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).map((word) => word.replace(/(?<=...)s$/, ''));
}

/** The most words in a row, small ones too, that the question and a text share. */
function longestRun({ text: asked }: Question, text: string): number {
  const [words, others] = [written(asked), written(text)];
  let runs = others.map(() => 0);
  let longest = 0;
  for (const word of words) {
    runs = others.map((other, at) => (other === word ? (runs[at - 1] ?? 0) + 1 : 0));
    longest = Math.max(longest, ...runs);
  }
  return longest;
}

/**
 * The subjects that a passage lacks and has another word in place of, as "night bus" has for "airport bus". The word
 * that they share follows when `side` is 1, and goes before when it is -1.
 */
export function swappedTerms({ survey: { question }, site }: Reading, side: 1 | -1): number[] {
  const { passage, own, topic, above, paragraph } = site;
  const close = strongest(own, topic, above, paragraph);
  const inOrder = (other: string, shared: string): string[] => (side === 1 ? [other, shared] : [shared, other]);
  return question.terms.flatMap(({ role, text }, term) => {
    const next = question.terms[term + side];
    if (role !== 'subject' || close[term] || !next || !question.text.includes(inOrder(text, next.text).join(' ')))
      return [];
    const isSwapped = [...passage.text.matchAll(/([\p{L}\d]+) (?=(\p{L}+))/gu)].some(([, first = '', second = '']) => {
      const [other = '', shared = ''] = inOrder(first, second);
      return question.match(shared)?.[term + side] && wordsOf(other).some((word) => !question.match(word));
    });
    return isSwapped ? [term] : [];
  });
}

export function phrasingFeatures(reading: Reading): Features {
  const { question, weights } = reading.survey;
  const { text, words, section } = reading.site.passage;
  const explained = ASKS_WHAT.test(question.text) ? (EXPLAINS.exec(text)?.[0] ?? '') : '';
  const denies = NEGATION.test(question.text) || ASKS_NOT.test(question.text);
  return {
    verbatim: Math.max(0, Math.min(MAX_RUN, longestRun(question, `${section.topic} ${text}`)) - 1) / MAX_RUN,
    early: coverage(heldIn(question, words.slice(0, 4)), weights),
    explains: explained ? coverage(heldIn(question, explained), weights) : 0,
    negated: -Number(NEGATION.test(text) && !denies),
    bothNegated: Number(denies && (NEGATION.test(text) || ASKS_NOT.test(text))),
    unnegated: -Number(denies && !NEGATION.test(text) && !ASKS_NOT.test(`${section.topic} ${text}`)),
    otherSort: -swappedTerms(reading, 1).length,
    otherThing: -swappedTerms(reading, -1).length,
    qualifies: -Number(QUALIFIES.test(text)),
  };
}

export function placeFeatures({ survey, site }: Reading): Features {
  const { question, weights, holders, title, rarity, inTopics } = survey;
  const { passage, own, topic, above, paragraph, entry, scope } = site;
  const close = strongest(own, topic, title);
  const wide = strongest(close, above, paragraph, entry);
  const only = (...roles: Role[]): number[] =>
    weights.map((weight, term) => weight * Number(roles.some((role) => question.terms[term]?.role === role)));
  const known = weights.map((weight, term) => weight * Number((holders[term] ?? 0) > 0 || (scope[term] ?? 0) > 0));
  const telling = only('name', 'subject', 'verb').map(
    (weight, term) => weight * (known[term] ? (rarity[term] ?? 0) : 0),
  );
  const inName = heldIn(question, bareTitle(passage.section.topic));
  return {
    inEntry: coverage(strongest(topic, entry, title), weights),
    allAround: coverage(wide, weights) ** 4,
    ofKnown: coverage(strongest(close, paragraph), known) ** 2,
    rarestHeld: wide[telling.indexOf(Math.max(...telling))] ?? 0,
    verbAway: coverage(wide, only('verb')) - 1,
    categoryInTopic: Number(
      question.terms.some(({ role }, term) => role === 'category' && (topic[term] || above[term])),
    ),
    entryElsewhere: -Number(
      question.terms.some(({ role }, term) => role === 'name' && inTopics[term] && !inName[term] && !above[term]),
    ),
    countedLacking: -Number(question.counted.length > 0 && !question.counted.some((term) => wide[term])),
  };
}
