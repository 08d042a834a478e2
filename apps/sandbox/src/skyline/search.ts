import { parseDate, spellings, today } from '../kit/dates.ts';
import { plural } from '../kit/text.ts';
import { PLACES } from './airports.ts';

export const ONE_WAY = 'One way';
export const ROUND_TRIP = 'Round trip';
export const CABINS = ['Economy', 'Premium economy', 'Business', 'First'];
export const PASSENGERS = [1, 2, 3, 4, 5, 6].map((count) => plural(count, 'adult'));

export const LABELS = {
  trip: 'Trip type',
  passengers: 'Passengers',
  cabin: 'Cabin class',
  from: 'From',
  to: 'To',
  departure: 'Departure date',
  return: 'Return date',
};

/** The search form, as the text that each field shows. */
export type SearchForm = Record<keyof typeof LABELS, string>;

export function readForm(read: (name: keyof SearchForm) => string | null | undefined): SearchForm {
  const names = Object.keys(LABELS) as (keyof SearchForm)[];
  return Object.fromEntries(names.map((name) => [name, read(name) ?? ''])) as SearchForm;
}

export function problemWith(form: SearchForm): string | undefined {
  const [from, to] = [form.from, form.to].map((text) => PLACES.find(({ label }) => label === text));
  if (!from) return 'Choose where you are flying from in the list of suggestions.';
  if (!to) return 'Choose where you are flying to in the list of suggestions.';
  if (from.city === to.city) return 'Choose two different cities.';
  const departure = parseDate(form.departure);
  if (!departure) return 'Enter a departure date.';
  if (departure < today()) return 'The departure date has passed.';
  if (form.trip === ONE_WAY) return undefined;
  const back = parseDate(form.return);
  if (!back) return 'Enter a return date, or change the trip type to one way.';
  return back < departure ? 'The return date is before the departure date.' : undefined;
}

/** The line above the results, which says what was searched for. */
export function summaryOf(form: SearchForm): string {
  const typed = form.trip === ONE_WAY ? [form.departure] : [form.departure, form.return];
  const dates = typed.flatMap((text) => parseDate(text) ?? []).map((date) => spellings(date).full);
  return [`${form.from} to ${form.to}`, dates.join(' – '), form.trip, form.passengers, form.cabin].join(' · ');
}
