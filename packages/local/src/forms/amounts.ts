import type { Goal } from '../language/goals.ts';
import { heldBy, labelKeys } from '../language/mentions.ts';
import { numberOf } from '../language/tokens.ts';
import type { Binding, Setting } from './binding.ts';

// "Raise the price by 2" gives a step, which is no new value.

const UP = /^(?:increase|raise|bump|extend|postpone)$/;
const NUMBER = /^(-?\d+)(?:\.(\d+))?$/;
const DOWN = /^(?:decrease|lower|reduce)$/;

/** Whether the task gives these words as a step from what the field holds. */
function isStep({ verb, tokens }: Goal, { field, value: [first] }: Binding): boolean {
  const wordAt = (offset: number): string | undefined =>
    tokens.find(({ index }) => index === (first?.index ?? 0) + offset)?.word;
  // In "add 2 to the cart", the number is all of the quantity.
  const isToField =
    wordAt(1) === 'to' && tokens.some((token) => !token.verb && heldBy(token, labelKeys(field.name)) > 0);
  if (verb?.word === 'add') return wordAt(-1) === 'add' && isToField && NUMBER.test(field.value ?? '');
  return [UP, DOWN].some((verbs) => verbs.test(verb?.word ?? '')) && [wordAt(-1), wordAt(0)].includes('by');
}

/** The reading with its step applied to the field's number. A step that cannot be worked out is no reading. */
export function stepped(binding: Binding, { goals }: Setting): Binding[] {
  const { field, value } = binding;
  const goal = goals.find((each) => value[0] && each.tokens.includes(value[0]));
  if (!goal || !isStep(goal, binding)) return [binding];
  const [amount, unit] = value;
  const [, whole, decimals = ''] = NUMBER.exec(field.value ?? '') ?? [];
  if (!amount || unit || !whole || numberOf(amount) === undefined) return [];
  const held = Number(field.value);
  const step = Number(numberOf(amount)) * (amount.text.endsWith('%') ? held / 100 : 1);
  const sum = Number((held + (DOWN.test(goal.verb?.word ?? '') ? -step : step)).toFixed(6));
  const padded = sum.toFixed(decimals.length);
  return [{ ...binding, wanted: { text: Number(padded) === sum ? padded : String(sum) } }];
}
