import type { Control, PageView } from '@fastbrowse/core';
import { isSearchField } from '@fastbrowse/read';
import { unpack } from '../language/keys.ts';
import { labelKeys } from '../language/mentions.ts';
import { KEEPS } from '../language/wording.ts';
import { alike, remembered } from '../remembered.ts';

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
  textarea: 'prose',
  editor: 'prose',
};

const BY_WORDING: [RegExp, Format][] = [
  [
    /\b(?:date|dob|birthday|check-?(?:in|out)|dd|yyyy)\b|^(?:depart|departing|departure|return|returning|arrival|due)\W*$/i,
    'date',
  ],
  [/^(?!.*\buser).*\be-?mail\b/i, 'email'],
  [/\b(?:phone|telephone|mobile)\b/i, 'phone'],
  [/\btime\b(?! ?zone)/i, 'time'],
  [/^\W*(?:url|link url|web address)\b(?! (?:slug|path|key))/i, 'url'],
  [/^(?!user).*\b(?:subject|title|message|comment|notes?|description|summary|reason|task|todo|address)\b/i, 'prose'],
];

/** Remembered, because each field of a form is compared with all the others. */
export const formatOf = remembered(findFormat);

function findFormat(field: Control): Format {
  if (field.role === 'slider' || field.role === 'spinbutton') return 'number';
  const typed = field.role === 'searchbox' ? undefined : BY_INPUT_TYPE[field.inputType ?? ''];
  const worded = typed ?? byWording(field);
  return !typed && worded !== 'date' && isSearchField(field) ? 'search' : (worded ?? 'text');
}

function byWording(field: Control): Format | undefined {
  for (const text of [field.name, field.placeholder, field.fieldName]) {
    const worded = BY_WORDING.find(([pattern]) => pattern.test(unpack(text ?? '').replaceAll('_', ' ')));
    if (worded) return worded[1];
  }
  return undefined;
}

/** Some forms give every value a text area, so that only its label says what it takes. */
export function wordedFormat(field: Control): Format | undefined {
  return isLongText(field) && field.name.split(' ').length <= 2 ? byWording(field) : undefined;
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

/** A text editor in a frame of its own belongs to the form around the frame, where its buttons are. */
export function withEditorsInForms(page: PageView): PageView {
  const elements = page.elements.map((control, place, all) => {
    const alone = isLongText(control) && !all.some((other) => other !== control && other.form === control.form);
    const before = all[place - 1];
    return alone && before?.form !== undefined && before.region === control.region
      ? { ...control, form: before.form }
      : control;
  });
  return { ...page, elements };
}

export function takesName({ name, fieldName }: Control): boolean {
  return /\b(?:title|(?:user)?name|subject|summary|what)\b/i.test(`${name} ${fieldName}`);
}

/** A text field for a year, or for a date in no stated format. */
export function takesYear(field: Control): boolean {
  return (
    field.inputType === 'text' && !field.placeholder && (formatOf(field) === 'date' || /\byear\b/i.test(field.name))
  );
}

export function takesMoney({ name }: Control): boolean {
  return /\b(?:amount|price|cost|how much)\b/i.test(name);
}

const typableIn = remembered((elements: readonly Control[]) =>
  remembered((form: string) => elements.filter((control) => (control.form ?? '') === form && isTypable(control))),
);

export function typableFields(form: string | undefined, { elements }: PageView): readonly Control[] {
  return typableIn(elements)(form ?? '');
}

/** The path that a form is sent to, which has the site's words for its record and its deed. */
export function addressOf(form: string | undefined, { forms }: PageView): string {
  return URL.parse(forms.find(({ id }) => id === form)?.action ?? '')?.pathname ?? '';
}

/** Whether the form has a button of its own for saving. */
export function hasSaveButton(form: string | undefined, { elements }: PageView): boolean {
  return (
    form !== undefined &&
    elements.some((button) => button.form === form && button.role === 'button' && KEEPS.test(button.name))
  );
}

/** Whether the form sends what is set in it to be stored, and has a button for that. */
export function isPosted(form: string | undefined, { forms, elements }: PageView): boolean {
  return (
    forms.some(({ id, method }) => id === form && method === 'POST') &&
    elements.some((button) => button.submits && button.form === form)
  );
}

export function isEmpty(field: Control): boolean {
  return !field.value && !field.filled;
}

/** The ways in which a task may name a field, each as keys. */
export const labelsOf = remembered((field: Control): string[][] => {
  const format = formatOf(field);
  const hint = field.name === '' || format === 'search' ? field.placeholder : undefined;
  const byFormat = format === 'text' || format === 'prose' || format === 'number' ? undefined : format;
  const group = field.name === '' ? field.context : undefined;
  const alias = takesYear(field) ? 'year' : format === 'phone' ? 'number' : undefined;
  // Of "issue[notes]", only the last part is the field's own.
  const internal = unpack(field.fieldName ?? '').replace(/.*\[(?=\p{L})/u, '');
  return [field.name === field.fieldName ? internal : field.name, hint, internal, byFormat, group, alias]
    .map((label) => labelKeys(label ?? ''))
    .filter((label) => label.length > 0);
});

export const FIRST_NAME = /\b(?:first|given) ?name|forename|^first\W*$/i;
export const LAST_NAME = /\b(?:last|family) ?name|surname|^last\W*$/i;

/** Whether a select lists what can be done to the rows that are ticked. */
export function listsActions({ options, name, fieldName, value }: Control): boolean {
  return options !== undefined && /\baction/i.test(`${name} ${fieldName} ${value}`);
}

const ofSameField = alike(({ form, fieldName }: Control) => `${form} ${fieldName}`);
const ofSameName = alike(({ form, name }: Control) => `${form} ${name}`);
const formsWithActions = remembered((elements: readonly Control[]) =>
  elements.filter(listsActions).map(({ form }) => form),
);

/** Whether a box only selects its row for some action, and says nothing about the record. */
export function selectsRow(box: Control, { elements }: PageView): boolean {
  if (box.role !== 'checkbox') return false;
  if (/^select\b/i.test(box.name) && !/\ball\b/i.test(box.name)) return true;
  const isOther = ({ key }: Control): boolean => key !== box.key;
  const isRepeated = box.fieldName !== undefined && ofSameField(box, elements).some(isOther);
  return isRepeated && (formsWithActions(elements).includes(box.form) || ofSameName(box, elements).some(isOther));
}
