import { type Choice, type Control, type Decision, fold } from '@fastbrowse/core';
import { type Binding, editFor } from '../forms/binding.ts';
import { can, formatOf, isCheckable, isPicker, isTypable } from '../forms/fields.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import { type Filling, tokensOf } from './filling.ts';
import type { Situation } from './situation.ts';
import { act } from './trail.ts';

const MAX_NUDGES = 20;

function isSettled(binding: Binding): boolean {
  const { field, wanted } = binding;
  if (isPicker(field) && 'text' in wanted) return fold(field.value ?? field.name) === fold(wanted.text);
  return editFor(binding) === undefined;
}

function suggests(field: Control): boolean {
  return (
    can(field, 'type') &&
    formatOf(field) !== 'search' &&
    formatOf(field) !== 'date' &&
    (field.role === 'combobox' || field.popup !== undefined || field.autocomplete === 'off')
  );
}

/** A spin button that has refused typing still moves by its arrow keys. */
function nudgeFor({ view }: Situation, { field, wanted }: Binding): Choice | undefined {
  const refused = view.history.some(({ outcome, target }) => outcome === 'rejected' && target?.key === field.key);
  const distance = 'text' in wanted ? Number(wanted.text) - Number(field.value) : Number.NaN;
  if (field.role !== 'spinbutton' || !refused || !(Math.abs(distance) <= MAX_NUDGES)) return undefined;
  return { operation: 'press', target: field.id, key: distance > 0 ? 'ArrowUp' : 'ArrowDown' };
}

/** The edits that the form still needs, up to the first that opens a list. Choices go first, as they may change the form. */
export function fill(situation: Situation, { bindings }: Filling): Decision | undefined {
  const goal = situation.position;
  const pending = bindings.filter((binding) => !isSettled(binding));
  const uses = indexesOf(situation.satisfied);
  const choices: Choice[] = [];
  const edits: Record<string, number[]> = {};
  for (const binding of pending.toSorted(
    (first, second) =>
      Number(isTypable(first.field) || isPicker(first.field)) -
      Number(isTypable(second.field) || isPicker(second.field)),
  )) {
    const { field, wanted } = binding;
    const shared = pending
      .filter(
        (other) =>
          other.field.id > field.id &&
          other.value.length + binding.value.length !== 1 &&
          other.value[0] === binding.value[0],
      )
      .flatMap(tokensOf);
    const own = indexesOf(
      tokensOf(binding).filter(
        (token) =>
          !shared.includes(token) &&
          (!token.verb || isCheckable(field)) &&
          (matters(token) || binding.value.includes(token)),
      ),
    );
    const nudge = nudgeFor(situation, binding);
    if (nudge) return act(nudge, { goal, step: 'unfold', uses });
    const choice = editFor(binding);
    if (!choice) continue;
    if (isPicker(field) && 'text' in wanted) {
      if (choices.length > 0) break;
      return act(choice, { goal, step: 'unfold', uses, wanted: { ...wanted, uses: own, field: field.key } });
    }
    choices.push(choice);
    edits[field.key] = own;
    const opensList = suggests(field) && 'text' in wanted;
    if (opensList && (field.role === 'combobox' || field.popup || formatOf(field) === 'text')) {
      return act(choices, {
        goal,
        step: 'edit',
        uses,
        edits,
        wanted: { text: wanted.text, uses: [], field: field.key, typed: true },
      });
    }
  }
  return choices.length > 0 ? act(choices, { goal, step: 'edit', uses, edits }) : undefined;
}
