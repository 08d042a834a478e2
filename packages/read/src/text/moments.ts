import { casual, type ParsedResult, type ParsingOption } from 'chrono-node/en';

/** A date or time has one of these. The library's first parse takes about 30 ms, which most tasks can skip. */
const SIGN = new RegExp(
  [
    '\\d|day|night|noon|morning|evening|morrow|week|month|year|quarter|hour|minute|second',
    '\\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun)\\b',
    'uary|march|april|june|july|august|ember|october',
    '\\b(?:now|tmr|secs?|mins?|hrs?|mos?|qtr|yr)\\b',
  ].join('|'),
  'i',
);

/** The dates and times in English text, counted from `reference`. */
export function findMoments(text: string, reference?: Date, options?: ParsingOption): ParsedResult[] {
  return SIGN.test(text) ? casual.parse(text, reference, options) : [];
}
