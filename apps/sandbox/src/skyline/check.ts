import type { Site } from '../host/site.ts';
import { addDays, parseDate, today } from '../kit/dates.ts';
import { unless } from '../kit/tasks.ts';
import { fold, plural } from '../kit/text.ts';
import { placesNamed } from './airports.ts';
import { LABELS, ONE_WAY, ROUND_TRIP, readForm, type SearchForm, summaryOf } from './search.ts';

export interface Flight {
  /** A city, an airport or a code. A city accepts any of its airports. */
  from: string;
  to: string;
  /** ISO 8601. */
  date: string;
  /** Makes it a round trip. */
  returnDate?: string;
  adults: number;
  cabin: 'economy' | 'premium economy' | 'business' | 'first';
}

/** The controls and the text of a page, as an observer lists them. */
export interface PlainPage {
  elements: readonly {
    role: string;
    name: string;
    value?: string;
    options?: readonly { label: string; selected: boolean }[];
  }[];
  blocks: readonly { text: string }[];
}

interface Shown {
  form: SearchForm;
  text: string;
  selected: boolean;
}

export function withDefaults(flight: Partial<Flight>): Flight {
  const { from = 'Zürich', to = 'London', date = addDays(today(), 42), adults = 1, cabin = 'economy' } = flight;
  return { from, to, date, returnDate: flight.returnDate, adults, cabin };
}

function unmet(wanted: Flight, { form, text, selected }: Shown): string[] {
  const trip = wanted.returnDate ? ROUND_TRIP : ONE_WAY;
  const passengers = plural(wanted.adults, 'adult');
  const field = (name: keyof SearchForm, holds: boolean, value: string): string[] =>
    unless(holds, `${LABELS[name]} should be ${value}, but is ${form[name] ? `"${form[name]}"` : 'empty'}`);
  const place = (name: 'from' | 'to'): string[] =>
    field(
      name,
      placesNamed(wanted[name]).some(({ label }) => label === form[name]),
      `${wanted[name]}, chosen from the suggestions`,
    );
  return [
    ...field('trip', form.trip === trip, trip),
    ...place('from'),
    ...place('to'),
    ...field('departure', parseDate(form.departure) === wanted.date, wanted.date),
    ...(wanted.returnDate ? field('return', parseDate(form.return) === wanted.returnDate, wanted.returnDate) : []),
    ...field('passengers', form.passengers === passengers, passengers),
    ...field('cabin', fold(form.cabin) === wanted.cabin, wanted.cabin),
    ...unless(fold(text).includes(fold(summaryOf(form))), 'no results are shown for the search in the form'),
    ...unless(!selected, 'a flight was selected, but the task is only to search'),
  ];
}

/** What Skyline's page still lacks before it shows the wanted search. Empty when the search is done. */
export function unmetFlightChecks(wanted: Partial<Flight>, { elements, blocks }: PlainPage): string[] {
  const form = readForm((name) => {
    const control = elements.find((element) => element.name === LABELS[name]);
    return control?.options?.find(({ selected }) => selected)?.label ?? control?.value;
  });
  return unmet(withDefaults(wanted), {
    form,
    text: blocks.map(({ text }) => text).join('\n'),
    selected: elements.some(({ role, name }) => role === 'button' && name === 'Selected'),
  });
}

/** The same checks, on the last state that the page reported to the server. */
export function unmetOnServer(wanted: Flight, site: Site): string[] {
  // Reports travel on several connections, so they can arrive out of order.
  const report = site.received
    .filter(({ path }) => path === '/state')
    .map(({ query }) => query)
    .sort((a, b) => Number(a.get('at')) - Number(b.get('at')))
    .at(-1);
  if (!report) return ['no search was made'];
  const form = readForm((name) => report.get(name));
  return unmet(wanted, { form, text: report.get('summary') ?? '', selected: report.get('selected') === 'true' });
}
