import { type Ask, type Requirement, stem, terms } from '@fastbrowse/core';
import { isFigure, parseListQuestion } from '../lists/question.ts';
import { columnsOf, partsOf, type Shape } from '../schema/shape.ts';

/** Something to find, with its place in the answer. */
export interface Slot {
  ask: Ask;
  requirement: Requirement;
  required: boolean;
  /** For an array of the schema: its path. */
  array?: string;
  /** The whole schema describes the one record that wins a comparison, if the page turns out to hold a list. */
  winner?: boolean;
}

/** What to read for a requirement: itself, or each value and array of the schema. */
export function slotsOf(requirement: Requirement, shape: Shape | undefined): Slot[] {
  if (!shape) return [{ ask: requirement, requirement, required: true }];
  const parts = partsOf(shape.root);
  const arrays = parts.filter(({ kind }) => kind === 'array');
  const { operation } = parseListQuestion(requirement.text) ?? {};
  const figures = parts.filter((part) => part.kind === 'value' && ['number', 'integer'].includes(part.field.type));
  const computed = figures.length === 1 && isFigure(operation) ? figures[0] : undefined;
  const slots = parts.map((part): Slot => {
    const common = { id: requirement.id + part.path, kind: 'answer' as const };
    const whole = parts.length === 1 || part === computed;
    if (part.kind === 'value') {
      const text = whole ? requirement.text : [part.name, part.field.description].filter(Boolean).join(': ');
      return { ask: { ...common, text, field: part.field }, requirement, required: part.required };
    }
    const isSubject = whole || (arrays.length === 1 && part.item.kind === 'object');
    const others = parts.flatMap((other) => (other === part ? [] : terms(other.name)));
    const text = isSubject
      ? requirement.text.replace(/\p{L}+/gu, (word) => (others.includes(stem(word.toLowerCase())) ? '' : word))
      : `List the ${part.name}`;
    return {
      ask: { ...common, text, columns: columnsOf(part.item) },
      requirement,
      required: part.required,
      array: part.path,
    };
  });
  if (arrays.length > 0 || (operation !== 'min' && operation !== 'max')) return slots;
  const ask = { ...requirement, id: `${requirement.id}#winner`, columns: columnsOf(shape.root) };
  return [{ ask, requirement, required: false, winner: true }, ...slots];
}
