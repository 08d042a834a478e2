import type { Control } from '@fastbrowse/core';
import type { Goal } from '../language/goals.ts';
import { heldBy, labelKeys } from '../language/mentions.ts';
import { numberOf } from '../language/tokens.ts';
import type { Binding, Setting } from './binding.ts';

// "Raise the price by 2" gives a step, which is no new value.

const UP = /^(?:increase|raise|bump|extend|postpone)$/;
const NUMBER = /^(-?\d+)(?:\.(\d+))?$/;
const DOWN = /^(?:decrease|lower|reduce)$/;

function isNamed({ name }: Control, { tokens }: Goal): boolean {
  return tokens.some((token) => !token.verb && heldBy(token, labelKeys(name)) > 0);
}

/** Whether the task gives these words as a step from what the field holds. */
function isStep(goal: Goal, { field, value: [first] }: Binding, { view }: Setting): boolean {
  const { verb, tokens } = goal;
  const wordAt = (offset: number): string | undefined =>
    tokens.find(({ index }) => index === (first?.index ?? 0) + offset)?.word;
  // In "add 2 to the cart", the number is all of the quantity.
  const isAdded = view.page.elements.some(({ form, name }) => form === field.form && /^add to\b/i.test(name));
  const isToField = wordAt(1) === 'to' && isNamed(field, goal) && !isAdded;
  if (verb?.word === 'add') return wordAt(-1) === 'add' && isToField && NUMBER.test(field.value ?? '');
  return [UP, DOWN].some((verbs) => verbs.test(verb?.word ?? '')) && [wordAt(-1), wordAt(0)].includes('by');
}

/** The reading with its step applied to the field's number. A step that cannot be worked out is no reading. */
export function stepped(binding: Binding, setting: Setting): Binding[] {
  const { goals, fields, view } = setting;
  const { field, value } = binding;
  const goal = goals.find((each) => value[0] && each.tokens.includes(value[0]));
  if (!goal || !isStep(goal, binding, setting)) return [binding];
  if (!isNamed(field, goal) && fields.some((other) => isNamed(other, goal))) return [];
  const [amount, unit] = value;
  const [, whole, decimals = ''] = NUMBER.exec(field.value ?? '') ?? [];
  if (!amount || unit || !whole || numberOf(amount) === undefined) return [];
  const held = Number(field.value);
  const isShare = amount.text.endsWith('%') || view.task.includes(`by ${amount.text} %`);
  const step = Number(numberOf(amount)) * (isShare ? held / 100 : 1);
  const sum = Number(
    (held + (DOWN.test(goal.verb?.word ?? '') ? -step : step)).toFixed(isShare ? Math.max(2, decimals.length) : 6),
  );
  const padded = sum.toFixed(decimals.length);
  return [{ ...binding, wanted: { text: Number(padded) === sum ? padded : String(sum) } }];
}
