import {
  literalPattern,
  parseTemplate,
  type Slot,
  type TemplatePart,
  terms,
  type Value,
  writeTemplate,
} from '@fastbrowse/core';
import { cutValues } from '@fastbrowse/read';
import { addDays, daysBetween, findDate, writeDate } from './dates.ts';

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
// A date without a year also moves as time passes, but only by a whole year.
const MAX_DRIFT_DAYS = 300;

/** A value that can differ from one run to the next: an input, or a date that the task counts from today. */
export interface NamedValue {
  name: string;
  text?: string;
  date?: string;
  /** Set when the date moves with today. */
  daysAhead?: number;
}

export function slotsIn(template: string): Slot[] {
  return parseTemplate(template).filter((part) => typeof part !== 'string');
}

/** A template without its slots. */
export function wordingOf(template: string): string {
  return parseTemplate(template)
    .map((part) => (typeof part === 'string' ? part : ' … '))
    .join('');
}

export function namedValues(taskTemplate: string, inputs: Record<string, string>, today: string): NamedValue[] {
  const cut = (day: string): Value[] =>
    cutValues({ task: wordingOf(taskTemplate), inputs, today: day }).filter(({ normalized = '' }) =>
      ISO_DATE.test(normalized),
    );
  const now = cut(today);
  const later = now.length > 0 ? cut(addDays(today, 35)) : [];
  const dates = now.map(({ name, normalized: date = '' }, index) => {
    const drift = daysBetween(date, later[index]?.normalized ?? date);
    return { name, date, ...(drift > 0 && drift < MAX_DRIFT_DAYS && { daysAhead: daysBetween(today, date) }) };
  });
  const moving = dates.filter(({ name, daysAhead }) => name === undefined && daysAhead !== undefined);
  return [
    ...Object.entries(inputs).map(([name, text]) => ({ ...dates.find((each) => each.name === name), name, text })),
    ...moving.map((date, index) => ({ ...date, name: `task date ${index + 1}` })),
  ];
}

function slotText({ name, format }: Slot, values: NamedValue[]): string | undefined {
  const { text, date } = values.find((value) => value.name === name) ?? {};
  if (format === undefined) return text;
  if (format !== 'first' && format !== 'last') return date && writeDate(date, format);
  // With a third word, which part it belongs to is a judgement.
  const halves = text?.trim().split(/\s+/);
  return halves?.length === 2 ? halves[format === 'first' ? 0 : 1] : undefined;
}

/** Undefined when this run lacks one of the values. */
export function fill(template: string, values: NamedValue[]): string | undefined {
  const texts = parseTemplate(template).map((part) => (typeof part === 'string' ? part : slotText(part, values)));
  return texts.includes(undefined) ? undefined : texts.join('');
}

interface Sighting {
  start: number;
  end: number;
  slot: Slot;
}

export interface Naming {
  /** The label of the field, which tells apart two inputs that have the same value. */
  label?: string;
  /** Values below this length are named only where they are the whole text. */
  minLength?: number;
}

function sightingsOf(text: string, value: NamedValue, { label = '', minLength = 1 }: Naming): Sighting[] {
  const { name } = value;
  const at = (written: string | undefined, slot: Slot, isWhole: boolean): Sighting[] => {
    if (!written?.trim() || written.length > text.length) return [];
    if (written.toLowerCase() === text.toLowerCase()) return [{ start: 0, end: text.length, slot }];
    if (isWhole || written.length < minLength) return [];
    const apart = `(?<![\\p{L}\\p{N}]|\\d[.,:])${literalPattern(written)}(?![\\p{L}\\p{N}]|[.,:]\\d)`;
    const matches = [...text.matchAll(new RegExp(apart, 'giu'))];
    return matches.map(({ 0: match, index }) => ({ start: index, end: index + match.length, slot }));
  };
  const date = value.date ? findDate(text, value.date, label) : undefined;
  // The date's layout outlasts the way that this run's input happens to be written.
  const asDate = date ? at(date.written, { name, format: date.layout }, false) : [];
  if (asDate.length > 0) return asDate;
  const halves = ['first', 'last'].flatMap((format) => at(slotText({ name, format }, [value]), { name, format }, true));
  return [...at(value.text, { name }, false), ...(value.date ? [] : halves)];
}

/** Writes a text with its values by name. `sure` is false where two inputs fit one place equally well. */
export function nameValues(
  text: string,
  values: NamedValue[],
  naming: Naming = {},
): { template: string; sure: boolean } {
  const labelTerms = new Set(terms(naming.label ?? ''));
  const fit = ({ slot }: Sighting): number =>
    2 * terms(slot.name.replace(/(?<=\p{Ll})\p{Lu}/gu, ' $&')).filter((term) => labelTerms.has(term)).length -
    (slot.format === 'first' || slot.format === 'last' ? 1 : 0);
  const sightings = values
    .filter(({ name }) => /^[^{}|#]+$/.test(name))
    .flatMap((value) => sightingsOf(text, value, naming))
    .sort((a, b) => a.start - b.start || b.end - a.end || fit(b) - fit(a));
  const parts: TemplatePart[] = [];
  let done = 0;
  let sure = true;
  for (const [index, sighting] of sightings.entries()) {
    if (sighting.start < done) continue;
    const rival = sightings[index + 1];
    if (rival?.start === sighting.start && rival.end === sighting.end && fit(rival) === fit(sighting)) sure = false;
    parts.push(text.slice(done, sighting.start), sighting.slot);
    done = sighting.end;
  }
  return { template: writeTemplate([...parts, text.slice(done)]), sure };
}
