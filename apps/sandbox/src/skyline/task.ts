import type { Host } from '../host/host.ts';
import { type DateStyle, parseDate, spellings } from '../kit/dates.ts';
import { cycle } from '../kit/dice.ts';
import { click, pageAt, select, taskOn, type } from '../kit/tasks.ts';
import { fold, plural } from '../kit/text.ts';
import type { SandboxTask, StepTruth } from '../task.ts';
import { placesNamed } from './airports.ts';
import { type Flight, unmetOnServer, withDefaults } from './check.ts';
import { CABINS, LABELS, ONE_WAY, PASSENGERS, problemWith, ROUND_TRIP, type SearchForm } from './search.ts';
import { skyline } from './site.ts';

export interface FlightOptions extends Partial<Flight> {
  /** A tip covers the Search button until it is dismissed. */
  popover?: boolean;
  /** Results take 2.6 seconds. */
  slow?: boolean;
  /** Which of the wordings to use, from 0. Each writes dates in its own style. */
  wording?: number;
}

/** A flight in words. `back` is empty for a one-way trip. */
type Words = Record<'from' | 'to' | 'out' | 'back' | 'kind' | 'adults' | 'count' | 'cabin', string>;

const WORDINGS: [DateStyle, (words: Words) => string][] = [
  [
    'american',
    (w) =>
      `Find ${w.kind} flights from ${w.from} to ${w.to} on ${w.out}${w.back && `, returning on ${w.back}`}, for ${w.adults} in ${w.cabin}. Stop when matching flights are shown.`,
  ],
  [
    'british',
    (w) =>
      `Search for a ${w.kind} ${w.cabin} flight from ${w.from} to ${w.to}, leaving ${w.out}${w.back && ` and coming back ${w.back}`}, for ${w.adults}.`,
  ],
  ['iso', (w) => `${w.from} to ${w.to}, ${w.kind}, ${w.out}${w.back && ` to ${w.back}`}, ${w.count}, ${w.cabin}`],
  [
    'full',
    (w) =>
      `I need to get to ${w.to} from ${w.from} on ${w.out}${w.back && ` and fly home on ${w.back}`}. Show me ${w.kind} fares for ${w.adults} in ${w.cabin} class, but don't select anything.`,
  ],
  [
    'short',
    (w) =>
      `Look up ${w.cabin} flights for ${w.count} departing ${w.from} on ${w.out} and arriving in ${w.to}, ${w.back ? `with a return on ${w.back}` : 'one way'}.`,
  ],
  [
    'dotted',
    (w) =>
      `Please pull up ${w.kind} flights. From: ${w.from}. To: ${w.to}. Departure: ${w.out}.${w.back && ` Return: ${w.back}.`} ${w.count}, ${w.cabin}.`,
  ],
];

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six'];

function inWords(flight: Flight, wording: number): string {
  const [style, write] = cycle(WORDINGS, wording);
  const count = plural(flight.adults, 'adult');
  return write({
    ...flight,
    out: spellings(flight.date)[style],
    back: flight.returnDate ? spellings(flight.returnDate)[style] : '',
    kind: flight.returnDate ? 'round-trip' : 'one-way',
    adults: count.replace(/\d/, cycle(NUMBER_WORDS, flight.adults - 1)),
    count,
  });
}

function labelOf(name: string): string {
  const [place] = placesNamed(name);
  if (!place) throw new RangeError(`Skyline does not fly to "${name}". Name a large city or its airport code.`);
  return place.label;
}

/** The form as it stands when the flight has been entered. */
function filledForm({ from, to, date, returnDate, adults, cabin }: Flight): SearchForm {
  const passengers = PASSENGERS[adults - 1];
  if (!passengers) throw new RangeError(`Skyline takes 1 to ${PASSENGERS.length} adults, not ${adults}.`);
  const cabinLabel = CABINS.find((label) => fold(label) === cabin);
  if (!cabinLabel) throw new RangeError(`Skyline has no cabin "${cabin}". Use one of: ${fold(CABINS.join(', '))}.`);
  const odd = [date, returnDate ?? date].find((text) => parseDate(text) !== text);
  if (odd !== undefined) throw new RangeError(`"${odd}" is not a date. Write it as YYYY-MM-DD.`);
  const trip = returnDate ? ROUND_TRIP : ONE_WAY;
  const places = { from: labelOf(from), to: labelOf(to) };
  const form = { trip, passengers, cabin: cabinLabel, ...places, departure: date, return: returnDate ?? '' };
  const problem = problemWith(form);
  if (problem) throw new RangeError(`Skyline would refuse this search: ${problem}`);
  return form;
}

function stepsFor(page: string, flight: Flight, form: SearchForm): StepTruth[] {
  const defaults = [ROUND_TRIP, PASSENGERS[0], CABINS[0]];
  const selects = (['trip', 'passengers', 'cabin'] as const).filter((name) => !defaults.includes(form[name]));
  const dates = (['departure', 'return'] as const).filter((name) => form[name]);
  return [
    ...selects.map((name) => select(page, LABELS[name], form[name])),
    ...(['from', 'to'] as const).flatMap((name) => [
      { ...type(page, LABELS[name], flight[name]), control: { role: 'combobox', name: LABELS[name] } },
      click(page, 'option', form[name]),
    ]),
    ...dates.map((name) => type(page, LABELS[name], Object.values(spellings(form[name])))),
    { ...click(page, 'button', 'Got it'), optional: true },
    click(page, 'button', 'Search flights'),
  ];
}

export function flightTask(host: Host, options: FlightOptions = {}): SandboxTask {
  const flight = withDefaults(options);
  const form = filledForm(flight);
  const site = host.mount('skyline', skyline, null);
  const switches = (['popover', 'slow'] as const).filter((name) => options[name]).map((name) => `${name}=1`);
  const page = pageAt(site, '/');
  return taskOn(site, {
    family: 'form',
    text: inWords(flight, options.wording ?? 0),
    path: switches.length > 0 ? `/?${switches.join('&')}` : '/',
    truth: { steps: stepsFor(page, flight, form), end: { page, text: 'flights found' } },
    failures: () => unmetOnServer(flight, site),
  });
}
