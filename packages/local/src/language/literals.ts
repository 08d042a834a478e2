import type { Value, View } from '@fastbrowse/core';
import { findMoments } from '@fastbrowse/read';

const CLOCK = /\b\d\d?(?:[:.]\d\d)? ?[ap](?:\.m\.|m\b)|\b\d\d?:\d\d\b|\b(?:noon|midnight)\b/gi;
const RANGE = /\s*(?:\b(?:to|until|till|through)\b|\s-\s|–)\s*|(?<=^\S*\s?\d\d?)-(?=\d\d?\b)/;
/** ISO dates, and those with dots, where the day comes first. */
const NUMERIC = /\b[0-3]?\d\.(?:0?\d|1[0-2])\.\d{4}\b|\b\d{4}-[01]\d-[0-3]\d\b/g;
const NOT_A_DATE = /^(?:for|within)\s|^[\d.]+ ?(?:min|h|day|week|month|year)\w*$|^(?:now|sun|sat|mon|wed)$/i;

type Moment = ReturnType<typeof findMoments>[number]['start'];

function digits(moment: Moment, units: ('year' | 'month' | 'day' | 'hour' | 'minute')[], mark: string): string {
  return units.map((unit) => String(moment.get(unit)).padStart(2, '0')).join(mark);
}

function isMonth(moment: Moment): boolean {
  return moment.isCertain('year') && moment.isCertain('month') && !moment.isCertain('day');
}

/** The dates and times in a text, each with the very words that give it, so that its neighbours can be told. */
function momentsIn(text: string, today: string): Value[] {
  const reference = new Date(`${today}T12:00`);
  const times = (text.match(CLOCK) ?? []).flatMap((written): Value[] => {
    const moment = findMoments(written, reference)[0]?.start;
    return moment
      ? [{ text: written, source: 'task', kind: 'time', normalized: digits(moment, ['hour', 'minute'], ':') }]
      : [];
  });
  const numeric = [...text.matchAll(NUMERIC)].map(([written]): Value => {
    const parts = written.includes('.') ? written.split('.').reverse() : written.split('-');
    return {
      text: written,
      source: 'task',
      kind: 'date',
      normalized: parts.map((part) => part.padStart(2, '0')).join('-'),
    };
  });
  const dates = findMoments(text.replace(CLOCK, '|').replace(NUMERIC, '|'), reference, { forwardDate: true }).flatMap(
    (result): Value[] => {
      if (NOT_A_DATE.test(result.text)) return [];
      const whole = result.text.replace(/^(?:on|from|in)\s+|\W+$/gi, '');
      const written = result.end ? whole.split(RANGE) : [whole];
      if (!result.end && isMonth(result.start))
        return [
          { text: whole, source: 'task', kind: 'date', normalized: digits(result.start, ['year', 'month'], '-') },
        ];
      return [result.start, result.end].flatMap((moment, position): Value[] =>
        moment && (moment.isCertain('day') || moment.isCertain('weekday'))
          ? [
              {
                text: written[position] ?? '',
                source: 'task',
                kind: 'date',
                normalized: digits(moment, ['year', 'month', 'day'], '-'),
              },
            ]
          : [],
      );
    },
  );
  return [...times, ...numeric, ...dates];
}

/** The parts of a sentence that must stay whole, longest first. */
export function literalsIn(text: string, { values, today }: Pick<View, 'values' | 'today'>): Value[] {
  const addresses = values.filter(({ source, kind }) => source === 'task' && ['email', 'phone', 'url'].includes(kind));
  return [...addresses, ...momentsIn(text, today)]
    .filter((value) => value.text !== '')
    .sort((first, second) => second.text.length - first.text.length);
}
