import type { Control } from '@fastbrowse/core';
import { best, sum } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { detailsOf, subjectOf } from '../language/roles.ts';
import { followsBreak, type Token } from '../language/tokens.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { checkableReadings, exclusions, groupOf, selectReadings } from './choices.ts';
import { cuesFor, qualifierOf } from './cues.ts';
import { can, FIRST_NAME, formatOf, isCheckable, isTypable, LAST_NAME } from './fields.ts';
import type { Sentence } from './phrases.ts';
import { textReadings } from './texts.ts';
import { describesChange } from './values.ts';

const BEAM_WIDTH = 40;
const REPEATS = /\b(?:confirm|repeat|re-?type|re-?enter|verify|again|confirmation)\b/i;

function isChoice(field: Control): boolean {
  return isCheckable(field) || can(field, 'select');
}

function sentenceOf({ tokens, fields, ambient }: Setting, choices: Binding[]): Sentence {
  const cues = fields.filter((field) => !isCheckable(field)).flatMap((field) => cuesFor(field, tokens));
  const firsts = (runs: Token[][]): Set<Token> => new Set(runs.flatMap((run) => run.slice(0, 1)));
  return {
    at: new Map(tokens.map((token) => [token.index, token])),
    labels: firsts(cues.filter(({ introduces }) => !introduces).map((cue) => cue.tokens)),
    scenic: new Set(tokens.filter((token) => heldBy(token, ambient) === 1)),
    markers: firsts([
      ...cues.filter(({ introduces }) => introduces).map((cue) => cue.tokens),
      ...choices.map(({ value }) => value),
    ]),
  };
}

function clash(first: Binding, second: Binding): boolean {
  if (first.supply !== undefined && first.supply === second.supply) return true;
  const overlap = (some: Token[], others: Token[]): boolean => some.some((token) => others.includes(token));
  const typed = (binding: Binding): Token[] => ('checked' in binding.wanted ? [] : binding.cue);
  return (
    overlap(first.value, second.value) ||
    overlap(first.value, typed(second)) ||
    overlap(typed(first), second.value) ||
    (first.value.length > 0 &&
      second.value.length > 0 &&
      !isChoice(first.field) &&
      !isChoice(second.field) &&
      first.field.name !== second.field.name &&
      overlap(first.cue.slice(0, 1), second.cue.slice(0, 1)))
  );
}

/** The readings that fit together best, at most one a field. Scores are squared so that one sure reading beats two doubtful ones. */
function choose(readings: Binding[]): Binding[] {
  const slots = new Map<string, Binding[]>();
  for (const reading of readings) {
    const slot = reading.field.role === 'radio' ? groupOf(reading.field) : reading.field.key;
    if (!slots.has(slot)) slots.set(slot, []);
    slots.get(slot)?.push(reading);
  }
  const worth = (bindings: Binding[]): number => sum(bindings, ({ score }) => score ** 2);
  let beam: Binding[][] = [[]];
  // The surest come first, or a run of like fields would fill the beam with their guesses.
  const surest = (candidates: Binding[]): number =>
    Number(candidates.some(({ score }) => score >= WEIGHTS.field.labelled));
  for (const candidates of [...slots.values()].sort((first, second) => surest(second) - surest(first))) {
    const extended = beam.flatMap((chosen) =>
      candidates
        .filter((candidate) => !chosen.some((other) => clash(candidate, other)))
        .map((candidate) => [...chosen, candidate]),
    );
    beam = [...extended, ...beam].sort((first, second) => worth(second) - worth(first)).slice(0, BEAM_WIDTH);
  }
  return beam[0] ?? [];
}

/** "Ada Lovelace" given as a name fills both a first and a last name. */
function splitNames(bindings: Binding[], fields: Control[]): Binding[] {
  const first = fields.find(({ name }) => FIRST_NAME.test(name));
  const last = fields.find(({ name }) => LAST_NAME.test(name));
  const [whole, ...others] = bindings.filter(({ field }) => field === first || field === last);
  if (!first || !last || !whole || others.length > 0 || !('text' in whole.wanted)) return bindings;
  const [, given, family] = /^(.+) (\S+)$/.exec(whole.wanted.text) ?? [];
  if (!given || !family || whole.cue.some(({ keys }) => keys.includes('first') || keys.includes('last')))
    return bindings;
  return [
    ...bindings.filter((binding) => binding !== whole),
    { ...whole, field: first, wanted: { text: given } },
    { ...whole, field: last, wanted: { text: family } },
  ];
}

/** A field such as "Confirm password" takes the value of the field before it. */
function repeated(bindings: Binding[], fields: Control[]): Binding[] {
  return fields.flatMap((field) => {
    if (!isTypable(field) || !REPEATS.test(field.name) || bindings.some((binding) => binding.field === field))
      return [];
    const source = best(bindings, (binding) =>
      formatOf(binding.field) === formatOf(field) && binding.field.id < field.id ? binding.field.id : 0,
    );
    return source ? [{ ...source, field }] : [];
  });
}

/** In "set the time zone to London", the words before "to" say what is to change, and choose no "Spent time" elsewhere. */
function isSubject({ field, value, cue }: Binding, { goals: [goal] }: Setting): boolean {
  const subject = goal?.intent === 'set' && detailsOf(goal).length > 0 ? subjectOf(goal) : [];
  return (
    field.options !== undefined &&
    cue.length === 0 &&
    value.every((token) => token.sort !== 'value' && subject.includes(token))
  );
}

/** Of two choices that offer a name, the first is one that the form requires, or the list of one for a name that stands alone. */
function isAwaited({ field, value: [first], cue }: Binding, choices: Binding[]): boolean {
  if (!isChoice(field)) return false;
  if (field.required && !field.value && cue.length > 0) return true;
  const takesSeveral = (other: Control): boolean => other.role === 'checkbox' || other.multiple === true;
  const rivals = choices.filter((other) => takesSeveral(other.field) && other.value[0]?.sort === 'value');
  const isAlone = first !== undefined && followsBreak(first) && rivals.every(({ value }) => value[0] === first);
  return isAlone && rivals.length > 0 && !takesSeveral(field);
}

/** Gives the task's values to the fields of one form, as a whole. The result is in the page's order. */
export function assign(setting: Setting): Binding[] {
  const picked = setting.fields.flatMap((field) => {
    const qualifier = field.role === 'radio' ? [] : qualifierOf(field, setting);
    return qualifier ? [{ field, qualifier }] : [];
  });
  const choices = picked
    .filter(({ field }) => isChoice(field))
    .flatMap(({ field, qualifier }) =>
      (isCheckable(field) ? checkableReadings : selectReadings)(field, qualifier, setting),
    );
  const sentence = sentenceOf(setting, choices);
  const texts = picked
    .filter(({ field }) => !isChoice(field))
    .flatMap(({ field, qualifier }) => textReadings(field, qualifier, sentence, setting));
  const isSpent = (token: Token): boolean => setting.spent?.includes(token) === true;
  const fresh = [
    ...choices.filter(
      (choice) => choice.value.length === 0 || !(choice.value.every(isSpent) || isSubject(choice, setting)),
    ),
    ...texts.filter((text) => !text.value.some(isSpent) && !describesChange(text, setting)),
  ];
  const weighed = fresh.map((binding) =>
    isAwaited(binding, choices) ? { ...binding, score: binding.score + WEIGHTS.field.awaited } : binding,
  );
  const chosen = splitNames(choose(weighed), setting.fields);
  return [...chosen, ...repeated(chosen, setting.fields), ...exclusions(chosen, setting)].sort(
    (first, second) => first.field.id - second.field.id,
  );
}
