import { type Fact, fold, terms, type Value, words } from '@fastbrowse/core';
import { findMoments } from '../text/moments.ts';
import { NUMBER_WORD, wholeNumber } from '../text/number-words.ts';
import { parseNumber } from '../text/numbers.ts';
import { DIGITS, EMAIL, maskLiterals, PHONE, QUOTED, trimAddress, WEB_ADDRESS } from '../text/patterns.ts';

export interface ValueSources {
  task: string;
  inputs?: Record<string, string>;
  notes?: readonly Pick<Fact, 'text'>[];
  /** `YYYY-MM-DD`: what "tomorrow" and "next Friday" are counted from. */
  today: string;
}

type Cut = Omit<Value, 'source'>;

const MAX_TASK_VALUES = 48;
const MAX_NOTE_VALUES = 12;
const MAX_PHRASE_CHARS = 300;
const NAME =
  /(?<![\p{L}\d'’-])(?:\d+[a-z]? )?\p{Lu}[\p{L}\d'’&+-]*(?:(?:(?<=\b(?:St|Dr|Mr|Ms|Mrs|\p{Lu}))\.)? (?:(?:de|van|von|der|da|la|of|am|upon) )?(?:\p{Lu}[\p{L}\d'’&+-]*|\d+[a-z]?\b(?![:/.-]\d)))*/gu;
const CODE = /(?<![\w.-])(?=[\w.-]{0,40}\d)(?=[\w.-]{0,40}[a-z])\w+(?:[-./]\w+)*|(?<!\w)#[\da-f]{6}\b/giu;
const POSTCODE = /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]\b|\b\d{4} [A-Z]{2}\b/g;
const NUMBER = new RegExp(`(?<![\\p{L}\\d.,:/-])-?${DIGITS}(?![\\d:/-])|\\b${NUMBER_WORD}\\b`, 'giu');
const CUE =
  /\b(?:for|to|from|as|named|called|titled|about|is|be|with|in|at|on|of|by|saying|says|type|enter|search|add|find|look up|select|choose|name|username|user|title|subject|message|comment|note|city|address|street|company|code|query|reason|description)\b:?\s+|[:=]\s*/giu;
const CLAUSE_END = /[;!?\n\uE000]|[.,](?:\s|$)|\s(?:and then|then)\s/u;
const PHRASE_END = /\s(?:and|from|to|on|in|into|for|with|at|as|by|under|using|departing|leaving|returning)\s|\s\(/iu;

/** Whole candidates for what to type or set, the most plausible first. */
export function cutValues({ task, inputs = {}, notes = [], today }: ValueSources): Value[] {
  const given = Object.entries(inputs).map(
    ([name, text]): Value => ({ ...classify(text, today), source: 'input', name }),
  );
  const fromTask = taskValues(task, today);
  const fromNotes = notes
    .slice(-MAX_NOTE_VALUES)
    .map(({ text }): Value => ({ ...classify(text, today), source: 'note' }));
  return [...given, ...distinct([...fromTask.map((cut): Value => ({ ...cut, source: 'task' })), ...fromNotes])];
}

let lastCut: { task: string; today: string; cuts: Cut[] } | undefined;

/** A run asks about one task many times, so the last result is kept. */
function taskValues(task: string, today: string): Cut[] {
  if (lastCut?.task !== task || lastCut.today !== today) {
    lastCut = { task, today, cuts: distinct(cutTask(task, today)).slice(0, MAX_TASK_VALUES) };
  }
  return lastCut.cuts;
}

function cutTask(task: string, today: string): Cut[] {
  const wording = maskLiterals(task);
  const unquoted = task.replace(QUOTED, ' ');
  const moments = cutMoments(wording, today);
  const phones = matches(wording, PHONE).filter((text) => !moments.some((moment) => moment.text.includes(text)));
  // The day of a date is no quantity, and its month is no name.
  const rest = [...moments.map(({ text }) => text), ...phones].reduce(
    (all, text) => all.replace(text, '\uE000'),
    wording,
  );
  return [
    ...matches(task, QUOTED).map((text): Cut => ({ ...classify(text.slice(1, -1), today), kind: 'quoted' })),
    ...matches(unquoted, EMAIL).map((text): Cut => ({ text, kind: 'email' })),
    ...matches(unquoted, WEB_ADDRESS).map((text): Cut => ({ text: trimAddress(text), kind: 'url' })),
    ...phones.map((text): Cut => ({ text, kind: 'phone' })),
    ...moments,
    ...[...matches(rest, POSTCODE), ...cutNames(rest), ...matches(rest, CODE)].map(phrase),
    ...matches(rest, NUMBER).map(number),
    ...[...cutPhrases(rest), ...cutSubjects(rest)].map(phrase),
  ];
}

function cutNames(text: string): string[] {
  const names = [...text.matchAll(NAME)].flatMap(({ 0: name, index }) => {
    const opensSentence = index === 0 || /[.!?\n]\s*$/.test(text.slice(Math.max(0, index - 3), index));
    // A sentence's first word may be a verb, unless a route or a list goes on from it.
    const standsAlone = /^\S+$/.test(name) && !/^(?: to \p{Lu}|,| [-–→] )/u.test(text.slice(index + name.length));
    const candidates = opensSentence ? [name.split(' ').slice(1).join(' '), ...(standsAlone ? [] : [name])] : [name];
    // "Ada King of Acme" may be one name or two.
    return candidates.flatMap((each) => [each, ...(each.includes(' of ') ? each.split(' of ') : [])]);
  });
  const whole = names.map((name) => name.replace(/['’]s$/, '')).filter((name) => name.length > 1);
  // A form may want a first and a last name apart.
  return [...whole, ...whole.filter((name) => /^\D+ \D+$/.test(name)).flatMap(firstAndRest)];
}

function firstAndRest(name: string): string[] {
  const space = name.indexOf(' ');
  return [name.slice(0, space), name.slice(space + 1)];
}

/** What follows a cue word: first up to the next linking word, then up to the end of the clause. */
function cutPhrases(text: string): string[] {
  const clauses = [...text.matchAll(CUE)].map(({ 0: cue, index }) => {
    const [clause = ''] = text.slice(index + cue.length, index + cue.length + MAX_PHRASE_CHARS).split(CLAUSE_END);
    return clause;
  });
  const items = text
    .split(/,\s+(?:and\s+)?/)
    .slice(1)
    .map((item) => item.split(CLAUSE_END)[0] ?? '');
  const short = [...clauses, ...items].map((clause) => ` ${clause} `.split(PHRASE_END)[0] ?? '');
  const afterColon = /:\s+([^\uE000]+)$/u.exec(text)?.[1] ?? '';
  return [...short, afterColon, ...clauses.filter((clause) => !/^(?:for|to|from|in|on|as|with)\s/i.test(clause))]
    .map((part) => part.trim().replace(/^(?:the|an?|my)(?:\s+|$)/, ''))
    .filter((part) => words(part).length > 0 && !/^(?:it|them|me|this|that)$/i.test(part));
}

/** What a question is about, for a site's search box: the first two words after each article. */
function cutSubjects(text: string): string[] {
  if (!text.includes('?')) return [];
  return [...text.matchAll(/\b(?:the|an?) (\p{L}+)(?: (\p{L}+))?/giu)].map(([, first, second = '']) =>
    terms(second).length > 0 ? `${first} ${second}` : `${first}`,
  );
}

/** The dates and times in a text. A range gives both of its ends. */
export function cutMoments(text: string, today: string): Cut[] {
  return findMoments(text, new Date(`${today}T12:00`), { forwardDate: true }).flatMap((result) => {
    // "For 3 nights" is a length of time, and "now" is a figure of speech.
    if (/^(?:for|within)\s|^(?:now|sun|sat|may|mar)$/i.test(result.text)) return [];
    // "At 13 Mill Lane" is an address.
    if (/^at \d+$/i.test(result.text) && /^ \p{Lu}/u.test(text.slice(result.index + result.text.length))) return [];
    const written = result.text.replace(/^(?:on|at|from)\s+/i, '');
    return [result.start, result.end].flatMap((moment): Cut[] => {
      if (!moment) return [];
      const pad = (unit: 'month' | 'day' | 'hour' | 'minute'): string => String(moment.get(unit)).padStart(2, '0');
      const date = `${moment.get('year')}-${pad('month')}-${pad('day')}`;
      const time = `${pad('hour')}:${pad('minute')}`;
      const hasDate = moment.isCertain('day') || moment.isCertain('weekday');
      const hasTime = moment.isCertain('hour');
      const alone = !result.end && hasDate !== hasTime;
      return [
        ...(hasDate ? [{ text: alone ? written : date, kind: 'date' as const, normalized: date }] : []),
        ...(hasTime ? [{ text: alone ? written : time, kind: 'time' as const, normalized: time }] : []),
      ];
    });
  });
}

function classify(text: string, today: string): Cut {
  if (text.length > MAX_PHRASE_CHARS) return phrase(text);
  const is = (pattern: RegExp): boolean => matches(text, pattern)[0] === text;
  if (is(EMAIL)) return { text, kind: 'email' };
  if (is(WEB_ADDRESS)) return { text, kind: 'url' };
  if (is(PHONE) && /\D/.test(text)) return { text, kind: 'phone' };
  if (is(NUMBER)) return number(text);
  return cutMoments(text, today).find((moment) => moment.text === text) ?? phrase(text);
}

function number(text: string): Cut {
  const value = /\d/.test(text) ? parseNumber(text, 'en') : wholeNumber(text);
  // A postcode or a PIN keeps its leading zeros.
  return { text, kind: 'number', normalized: /^\d+$/.test(text) ? text : String(value ?? text) };
}

function phrase(text: string): Cut {
  return { text, kind: 'phrase' };
}

function matches(text: string, pattern: RegExp): string[] {
  return text.match(pattern) ?? [];
}

function distinct<T extends Cut>(cuts: T[]): T[] {
  const seen = new Set<string>();
  return cuts.filter(({ text, kind }) => {
    const key = kind === 'quoted' ? text : fold(text);
    return text.trim() !== '' && !seen.has(key) && seen.add(key).add(fold(text));
  });
}
