import { RECORD_NOUN } from '@fastbrowse/read';
import type { Goal } from './goals.ts';
import { creates, subjectOf } from './roles.ts';
import { followsBreak, type Token } from './tokens.ts';
import { ordinalIndex, TICKING } from './vocabulary.ts';

// A record need not be called by its title. A few of its words or its number will do, beside a noun for its kind.

const KIND = new RegExp(`^${RECORD_NOUN}s?(?:'s)?$`);
/** An edit may mean a field by these: "the billing email". */
const ALSO_FIELD = /^(?:e?mail|message|note|project|topic|milestone|product|folder)/;
const NUMBERED = /^(?:order|invoice|row|record|item|entry|id|number|no)$/;

export function isRecordNoun(word: string): boolean {
  return KIND.test(word);
}

/** The words between the article and the noun. */
function modifiersOf(before: Token[], noun: Token): Token[] {
  const start = before.findLastIndex(({ sort, verb }) => sort === 'filler' || verb);
  const run = before.slice(start + 1);
  return /^(?:the|my|our|that)$/.test(before[start]?.word ?? '') && ![...run, noun].some(followsBreak) ? run : [];
}

/** The words after "about", up to the next part of the order. */
function topicOf([link, ...rest]: Token[]): Token[] {
  const end = rest.findIndex((token) => followsBreak(token) || /^(?:to|as|and|with|from|in|on)$/.test(token.word));
  return /^(?:about|regarding|concerning)$/.test(link?.word ?? '') ? rest.slice(0, end < 0 ? undefined : end) : [];
}

/** Lets the words that describe a record stand as its name. */
export function markReferences(goal: Goal): void {
  if (creates(goal) || !['do', 'set', 'open', 'search'].includes(goal.intent) || goal.verb?.word === 'search') return;
  const subject = subjectOf(goal);
  for (const [place, token] of subject.entries()) {
    const previous = goal.tokens.find(({ index }) => index === token.index - 1)?.word ?? '';
    if (/^#\d+$/.test(token.text) || (/^\d+$/.test(token.text) && (KIND.test(previous) || NUMBERED.test(previous))))
      token.points = 'number';
    if (token.sort === 'value' || !KIND.test(token.word) || /[^']s$/.test(token.word)) continue;
    const topic = topicOf(subject.slice(place + 1));
    const isField = goal.intent === 'set' && ALSO_FIELD.test(token.word) && !token.word.endsWith("'s");
    const words = [...(isField ? [] : modifiersOf(subject.slice(0, place), token)), ...topic].filter(
      ({ sort, word }) =>
        sort === 'value' || (sort === 'plain' && ordinalIndex(word) === undefined && !TICKING.has(word)),
    );
    if (words.length > 0 || /^#?\d+$/.test(subject[place + 1]?.text ?? '')) token.points = 'kind';
    for (const word of words) if (word.sort === 'plain') Object.assign(word, { sort: 'value', points: 'description' });
  }
}

/** Whether a caption gives the number as a record's, which "2 minutes ago" and "Open: 2" do not. */
export function bearsNumber(caption: string, { text }: Token): boolean {
  const number = text.replace('#', '');
  return new RegExp(`^\\W?${number}(?:$|[:.)] | [-–·])|#${number}\\b|\\p{L}[ -]?0*${number}\\b(?! \\p{Ll})`, 'u').test(
    caption,
  );
}

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b';
/** Dates, times of day, ages and sums. */
const NO_IDENTIFIER = new RegExp(
  String.raw`(?:\d\d? ${MONTH}|\b${MONTH} \d\d?\b)(?:,? \d{4})?|\d{4}-\d\d-\d\d|\d+(?:[:.,/]\d+)+|\d+ (?:sec|min|hour|day|week|month|year)|[$€£]\d+`,
  'gi',
);

/** Whether the number is a row's own: its first, one with a hash, or one too long to be there by chance. */
export function holdsNumber(row: string, { text }: Token): boolean {
  const number = text.replace(/^#?0*/, '');
  return [...row.replace(NO_IDENTIFIER, ' ').matchAll(/(#?)0*(\d+)/g)].some(
    ([, hash, digits], place) => digits === number && (place === 0 || hash || number.length > 2),
  );
}
