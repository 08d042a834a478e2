import { Chrono, casual } from 'chrono-node/en';

type Unit = 'year' | 'month' | 'day' | 'weekday' | 'hour' | 'minute';

interface Moment {
  get(unit: Unit): number | null;
  /** Whether the text says it, as opposed to its being filled in. */
  isCertain(unit: Unit): boolean;
}

interface Mention {
  text: string;
  index: number;
  start: Moment;
  end?: Moment;
}

// The library compiles its patterns on first use, which takes over 100 ms for all of them. Most tasks need few or none.

/** A length of time, as in "two days ago". Its parsers take most of that. */
const LENGTH =
  /(?:second|minute|hour|week|month|quarter|year)s?\b|(?<![a-z])(?:days?|secs?|mins?|hrs?|mo[ns]?|qtr|yr)\b|\d ?[smhdwy]\b/i;
const POINT =
  /\d|day|night|noon|morning|evening|morrow|weekend|uary|march|april|june|july|august|ember|october|\b(?:now|tmrw?|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|tues?|wed|thu|thurs?|fri|sat|sun)\b/i;

const withoutLengths = new Chrono({
  parsers: casual.parsers.filter((parser) => !parser.constructor.name.includes('TimeUnit')),
  refiners: casual.refiners,
});

/** The dates and times in English text, counted from `reference`. */
export function findMoments(text: string, reference?: Date, options?: { forwardDate: boolean }): Mention[] {
  if (LENGTH.test(text)) return casual.parse(text, reference, options);
  return POINT.test(text) ? withoutLengths.parse(text, reference, options) : [];
}
