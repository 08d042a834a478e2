import { html } from 'hono/html';
import type { StepTruth } from '../task.ts';
import type { Html } from './layout.ts';

export interface Field {
  name: string;
  label: string;
  /** A select where there are `options`, else a text input, unless this says otherwise. */
  type?: 'email' | 'tel' | 'password' | 'textarea' | 'radio' | 'checkbox';
  options?: readonly string[];
  /** What it holds at first. */
  value?: string;
  placeholder?: string;
  autocomplete?: string;
  required?: boolean;
}

/** A field, and what a task wants in it. A ticked checkbox holds `on` and any other is empty. */
export interface Entry extends Field {
  wanted: string;
}

function attributesOf({ name, placeholder, autocomplete, required }: Field): Html {
  return html`id="${name}" name="${name}" ${placeholder && html`placeholder="${placeholder}"`}
    ${autocomplete && html`autocomplete="${autocomplete}"`} ${required && 'required'}`;
}

function control(of: Field): Html {
  const { type = 'text', options, value, placeholder } = of;
  if (type === 'textarea') return html`<textarea ${attributesOf(of)} rows="3">${value}</textarea>`;
  if (!options) return html`<input ${attributesOf(of)} type="${type}" value="${value}">`;
  return html`<select ${attributesOf({ ...of, placeholder: undefined })}>
    ${placeholder && html`<option value="">${placeholder}</option>`}
    ${options.map((option) => html`<option>${option}</option>`)}</select>`;
}

export function field(of: Field): Html {
  const { name, label, type, options = [], value } = of;
  const choice = (text: string, sent: string): Html =>
    html`<label class="choice"><input type="${type}" name="${name}" value="${sent}" ${value === sent && 'checked'}
      ${of.required && 'required'}> ${text}</label>`;
  if (type === 'checkbox') return choice(label, 'on');
  if (type === 'radio') {
    return html`<fieldset><legend>${label}</legend><div class="row">${options.map((o) => choice(o, o))}</div></fieldset>`;
  }
  return html`<div class="field"><label for="${name}">${label}</label>${control(of)}</div>`;
}

function stepFor({ label, type, options, wanted }: Entry): StepTruth {
  if (type === 'radio') return { operation: 'click', control: { role: 'radio', name: wanted } };
  const control = { name: label };
  if (type === 'checkbox') return { operation: 'toggle', control, value: String(wanted === 'on') };
  return { operation: options ? 'select' : 'type', control, value: wanted };
}

/** A step for each field that does not already hold what is wanted. */
export function stepsToFill(page: string, entries: readonly Entry[]): StepTruth[] {
  return entries.filter(({ value = '', wanted }) => value !== wanted).map((entry) => ({ page, ...stepFor(entry) }));
}

export function wantedValues(entries: readonly Entry[]): Record<string, string> {
  return Object.fromEntries(entries.map(({ name, wanted }) => [name, wanted]));
}
