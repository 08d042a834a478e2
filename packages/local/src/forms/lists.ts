import { type Control, fold } from '@fastbrowse/core';
import { deletes, NAMING } from '../language/roles.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { cuesFor } from './cues.ts';
import { formatOf, isLongText, isPicker } from './fields.ts';

// A line of items with commas or spaces between them, such as tags or recipients.

function itemsOf(field: Control): string[] {
  const isLine = !isLongText(field) && !isPicker(field) && formatOf(field) !== 'number';
  return isLine ? (field.value ?? '').split(separatorOf(field).trim() || ' ').flatMap((item) => item.trim() || []) : [];
}

/** Whether a field takes tags, which need not exist yet. */
export function takesTags({ name }: Control): boolean {
  return /^(?:add )?(?:tags|keywords|labels)\b/i.test(name);
}

function separatorOf(field: Control): string {
  const { value = '' } = field;
  return /,\s?/.exec(value)?.[0] ?? (takesTags(field) && /\S \S/.test(value) ? ' ' : ', ');
}

function joined(items: string[], field: Control): string {
  return items.join(separatorOf(field));
}

/** In "add X to Y", X joins what the field holds. A field for one address or date has no room for it. */
export function keepingItems(binding: Binding, { goals: [goal] }: Setting): Binding[] {
  const { field, wanted, value } = binding;
  const [items, verb] = [itemsOf(field), goal?.verb?.word ?? ''];
  if (!goal || !/^(?:add|append|prepend)$/.test(verb) || items.length === 0 || !('text' in wanted)) return [binding];
  if (verb !== 'add' && formatOf(field) === 'text' && !takesTags(field)) {
    const parts = [field.value, wanted.text.trim()];
    return [{ ...binding, wanted: { text: (verb === 'append' ? parts : parts.toReversed()).join(' ') } }];
  }
  const link = goal.tokens.find(({ word }) => word === 'to');
  if (!link || !value[0] || value[0].index > link.index || goal.tokens.some(({ word }) => NAMING.test(word)))
    return [binding];
  if (formatOf(field) !== 'text' && !field.multiple && !/s\W*$/.test(field.name)) return [];
  return [{ ...binding, wanted: { text: joined([...new Set([...items, wanted.text])], field) } }];
}

/** "Remove X from the tags". */
export function removalReadings(field: Control, { goals: [goal], tokens }: Setting): Binding[] {
  if (!goal?.verb || (!deletes(goal) && goal.verb.word !== 'clear')) return [];
  const items = itemsOf(field);
  const item = tokens.find(({ text }) => items.some((each) => fold(each) === fold(text)));
  const cue = cuesFor(field, tokens).find(({ introduces }) => !introduces);
  if (!item || !cue || items.length < 2) return [];
  const text = joined(
    items.filter((each) => fold(each) !== fold(item.text)),
    field,
  );
  return [{ field, wanted: { text }, value: [item], cue: [...cue.tokens, goal.verb], score: WEIGHTS.field.rewritten }];
}
