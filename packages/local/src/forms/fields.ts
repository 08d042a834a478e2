import type { Control, PageView } from '@fastbrowse/core';
import { unpack } from '../language/keys.ts';
import { labelKeys } from '../language/mentions.ts';

/** What sort of value a field takes. */
export type Format = 'email' | 'phone' | 'url' | 'date' | 'time' | 'number' | 'password' | 'search' | 'prose' | 'text';

const BY_INPUT_TYPE: Record<string, Format> = {
  email: 'email',
  tel: 'phone',
  url: 'url',
  date: 'date',
  month: 'date',
  'datetime-local': 'date',
  time: 'time',
  number: 'number',
  range: 'number',
  password: 'password',
  search: 'search',
  textarea: 'prose',
  editor: 'prose',
};

const BY_WORDING: [RegExp, Format][] = [
  [
    /\b(?:date|dob|birthday|check-?(?:in|out)|dd|yyyy)\b|^(?:depart|departing|departure|return|returning|arrival|due)\W*$/i,
    'date',
  ],
  [/^(?!.*\b(?:from|to|city|airport|country)\b).*\b(?:search|filter|keywords?|query)\b|^q$/i, 'search'],
  [/^(?!.*\buser).*\be-?mail\b/i, 'email'],
  [/\b(?:phone|telephone|mobile)\b/i, 'phone'],
  [/\btime\b(?! ?zone)/i, 'time'],
  [/\b(?:subject|title|message|comment|notes?|description|summary|reason|task|todo|address)\b/i, 'prose'],
];

export function formatOf(field: Control): Format {
  if (field.role === 'slider' || field.role === 'spinbutton') return 'number';
  if (field.role === 'searchbox') return 'search';
  const typed = BY_INPUT_TYPE[field.inputType ?? ''];
  if (typed) return typed;
  for (const text of [field.name, field.placeholder, field.fieldName]) {
    const worded = BY_WORDING.find(([pattern]) => pattern.test(unpack(text ?? '').replaceAll('_', ' ')));
    if (worded) return worded[1];
  }
  return 'text';
}

export function can(control: Control, operation: Control['operations'][number]): boolean {
  return control.operations.includes(operation);
}

export function isTypable(control: Control): boolean {
  return can(control, 'type') || can(control, 'set_value');
}

/** A field whose options or calendar appear only once it is clicked. */
export function isPicker(control: Control): boolean {
  if (isTypable(control) || can(control, 'select') || !can(control, 'click')) return false;
  const readOnlyDate = control.role === 'textbox' && formatOf(control) === 'date';
  return control.role === 'combobox' || control.popup === 'listbox' || readOnlyDate;
}

export function isCheckable(control: Control): boolean {
  return control.checked !== undefined && (can(control, 'toggle') || can(control, 'click'));
}

export function isField(control: Control): boolean {
  return isTypable(control) || isPicker(control) || can(control, 'select') || isCheckable(control);
}

export function isLongText({ inputType }: Control): boolean {
  return inputType === 'textarea' || inputType === 'editor';
}

/**
 * Joins the parts of a form that the markup leaves apart: an editor in a frame of its own, and fields or a button that
 * stand alone in the rows of a layout.
 */
export function withWholeForms(page: PageView): PageView {
  const sizes = new Map<string | undefined, number>();
  for (const { form } of page.elements) sizes.set(form, (sizes.get(form) ?? 0) + 1);
  const loose = new Set(page.forms.filter(({ method }) => method === null).map(({ id }) => id));
  const isStray = (control: Control | undefined): boolean =>
    control?.form !== undefined &&
    sizes.get(control.form) === 1 &&
    loose.has(control.form) &&
    formatOf(control) !== 'search';
  const elements: Control[] = [];
  for (const [place, control] of page.elements.entries()) {
    const [before, given] = [elements.at(-1), page.elements[place - 1]];
    const follows = isStray(control) && isStray(given) && given !== undefined && isField(given);
    const joins = (isLongText(control) && sizes.get(control.form) === 1) || follows;
    elements.push(
      joins && before?.form !== undefined && before.region === control.region
        ? { ...control, form: before.form }
        : control,
    );
  }
  return { ...page, elements };
}

/** A text field for a year, or for a date in no stated format. */
export function takesYear(field: Control): boolean {
  return (
    field.inputType === 'text' && !field.placeholder && (formatOf(field) === 'date' || /\byear\b/i.test(field.name))
  );
}

export function isEmpty(field: Control): boolean {
  return !field.value && !field.filled;
}

/** The ways in which a task may name a field, each as keys. */
export function labelsOf(field: Control): string[][] {
  const format = formatOf(field);
  const hint = field.name === '' || format === 'search' ? field.placeholder : undefined;
  const byFormat = format === 'text' || format === 'prose' || format === 'number' ? undefined : format;
  const group = field.name === '' ? field.context : undefined;
  const year = takesYear(field) ? 'year' : undefined;
  return [field.name, hint, unpack(field.fieldName ?? ''), byFormat, group, year]
    .map((label) => labelKeys(label ?? ''))
    .filter((label) => label.length > 0);
}

export const FIRST_NAME = /\b(?:first|given) ?name|forename/i;
export const LAST_NAME = /\b(?:last|family) ?name|surname/i;
