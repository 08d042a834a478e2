import type { Choice, Control, View } from '@fastbrowse/core';
import type { Goal } from '../language/goals.ts';
import type { Token } from '../language/tokens.ts';

/** One reading of a part of the task: this field should end up so. */
export interface Binding {
  field: Control;
  wanted: { text: string; date?: string } | { secret: string } | { options: string[] } | { checked: boolean };
  /** The tokens that give the value. No two bindings share one. */
  value: Token[];
  /** The tokens that say which field is meant. */
  cue: Token[];
  /** The name of the caller's input or secret that gives the value. */
  supply?: string;
  score: number;
}

/** The fields of one form, and the words of the task that are still to be placed. */
export interface Setting {
  view: View;
  goals: readonly Goal[];
  tokens: Token[];
  /** Those of them that led to the page. They may name a field again, but are no value for one. */
  spent?: readonly Token[];
  fields: Control[];
  /** The keys of the words that describe the form as a whole, such as its title and buttons. */
  ambient: string[];
}

/** The edit that brings a field to what is wanted, or undefined when it is there already. */
export function editFor({ field, wanted }: Binding): Choice | undefined {
  const target = field.id;
  if ('secret' in wanted) return { operation: 'type', target, secret: wanted.secret };
  if ('checked' in wanted) {
    if (field.checked === wanted.checked) return undefined;
    return field.operations.includes('toggle')
      ? { operation: 'toggle', target, ...wanted }
      : { operation: 'click', target };
  }
  if ('options' in wanted) {
    const chosen = field.options?.filter(({ selected }) => selected).map(({ label }) => label) ?? [];
    const same = chosen.length === wanted.options.length && wanted.options.every((label) => chosen.includes(label));
    return same ? undefined : { operation: 'select', target, ...wanted };
  }
  if ((field.value ?? '') === wanted.text && field.inputType !== 'password') return undefined;
  const typed = field.operations.includes('type');
  if (field.operations.includes('set_value') && (!typed || field.inputType !== 'text')) {
    return { operation: 'set_value', target, value: wanted.text };
  }
  return typed ? { operation: 'type', target, text: wanted.text } : { operation: 'click', target };
}
