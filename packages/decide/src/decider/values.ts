import { type Control, MAX_TYPED_CHARS, type Value, type View } from '@fastbrowse/core';
import { quote } from '../fit.ts';
import { dateMask, formatDate, isoWeek, takesDate } from './dates.ts';
import type { Option } from './options.ts';

/** What goes into a field: text that is ready for it, or a secret by name. */
export type Entry = { text: string } | { secret: string };

const DATE = /^\d{4}-\d\d-\d\d$/;
const TIME = /^\d\d:\d\d$/;
const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** The layouts of the fields that take only one, in words for a writer. */
export const FORMATS: Record<string, string> = {
  date: 'YYYY-MM-DD',
  time: 'HH:MM',
  month: 'YYYY-MM',
  week: 'YYYY-Www',
  'datetime-local': 'YYYY-MM-DDTHH:MM',
  color: '#rrggbb',
  number: 'a number in digits',
  range: 'a number in digits',
};

/** The whole values and the secrets that a field can take. Without a control, the field is a prompt dialog. */
export function entryOptions(view: View, control?: Control): Option<Entry>[] {
  const values = control?.inputType === 'datetime-local' ? datesWithTimes(view.values) : view.values;
  // Equal values would split the probability between them.
  const byText = new Map<string, Option<Entry>>();
  for (const [index, value] of values.entries()) {
    const text = control ? textFor(control, value, view.page.language) : value.text;
    if (text === undefined || text.length > MAX_TYPED_CHARS) continue;
    const twin = byText.get(text);
    const weight = value.source === 'task' ? 0 : 1;
    if (twin) twin.text += value.name ? ` (input ${quote(value.name, 40)})` : '';
    else byText.set(text, { key: `v${index + 1}`, text: describeValue(value), value: { text }, weight });
  }
  return [...(control ? secretOptions(view, control) : []), ...byText.values(), ...endsOfRange(control)];
}

function describeValue({ text, normalized, name }: Value): string {
  const meaning = normalized && normalized !== text ? ` (${normalized})` : '';
  return `${quote(text)}${meaning}${name ? ` (input ${quote(name, 40)})` : ''}`;
}

/** The value as the field wants it, or undefined when the field cannot take it. */
function textFor(control: Control, value: Value, language: string | null): string | undefined {
  const plain = value.normalized ?? value.text;
  const when = (fits: boolean, text = plain): string | undefined => (fits ? text : undefined);
  if (control.role === 'slider') return when(NUMBER.test(plain));
  switch (control.inputType) {
    case 'date':
      return when(DATE.test(plain));
    case 'time':
      return when(TIME.test(plain));
    case 'month':
      return when(/^\d{4}-\d\d(?:-\d\d)?$/.test(plain), plain.slice(0, 7));
    case 'week':
      return DATE.test(plain) ? isoWeek(plain) : when(/^\d{4}-W\d\d$/.test(plain));
    case 'datetime-local':
      return when(/^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(plain));
    case 'color':
      return when(/^#[\da-f]{6}$/i.test(plain), plain.toLowerCase());
    case 'email':
      return when(value.text.includes('@') || value.source === 'input' || value.kind === 'quoted', value.text);
    case 'number':
      if (!DATE.test(plain)) return when(NUMBER.test(plain));
      return when(
        /^(?:dd|mm|yyyy)$/.test(dateMask(control, language) ?? ''),
        typedDate(control, value, plain, language),
      );
    default:
      if (DATE.test(plain)) return typedDate(control, value, plain, language);
      // The task's "two" is typed in digits, but an input is typed as given.
      return value.source === 'task' && value.kind === 'number' && !/\d/.test(value.text) ? plain : value.text;
  }
}

function typedDate(control: Control, { text, kind }: Value, iso: string, language: string | null): string {
  const mask = dateMask(control, language);
  if (mask) return formatDate(iso, mask);
  // Quotes or digits alone show the layout that the user wants. "Next Friday" means nothing to a date field.
  const literal = kind === 'quoted' || /^[\d./-]+$/.test(text);
  return !literal && takesDate(control) ? iso : text;
}

function datesWithTimes(values: Value[]): Value[] {
  const matching = (pattern: RegExp): Value[] => values.filter(({ normalized = '' }) => pattern.test(normalized));
  const joined = matching(DATE).flatMap((date) =>
    matching(TIME).map((time) => ({
      ...date,
      text: `${date.text} ${time.text}`,
      normalized: `${date.normalized}T${time.normalized}`,
    })),
  );
  return [...values, ...joined];
}

function secretOptions({ secrets }: View, { operations }: Control): Option<Entry>[] {
  if (!operations.includes('type')) return [];
  return secrets.map((secret, index) => ({
    key: `s${index + 1}`,
    text: `secret ${quote(secret, 60)}`,
    value: { secret },
    weight: 2,
  }));
}

function endsOfRange(control: Control | undefined): Option<Entry>[] {
  if (control?.role !== 'slider' || !control.range) return [];
  const { min, max } = control.range;
  return [
    { key: 'min', text: `"${min}" (its minimum)`, value: { text: String(min) } },
    { key: 'max', text: `"${max}" (its maximum)`, value: { text: String(max) } },
  ];
}
