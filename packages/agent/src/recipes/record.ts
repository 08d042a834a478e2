import {
  type Fact,
  RECIPE_VERSION,
  type Recipe,
  type RecipeControl,
  type RecipeStep,
  type Snapshot,
  words,
} from '@fastbrowse/core';
import { cutValues } from '@fastbrowse/read';
import { Describer } from './describe.ts';
import { templatesIn } from './doubts.ts';
import { riskQuestionsOf } from './risks.ts';
import { opensTab, type Stride, withoutDetours } from './trail.ts';
import { type NamedValue, nameValues, slotsIn, wordingOf } from './values.ts';

/** A completed run, as far as a recipe needs it. */
export interface Recording {
  task: string;
  inputs: Record<string, string>;
  values: NamedValue[];
  today: string;
  start: string;
  trail: Stride[];
  /** Every fact that was read, with the number of strides before it. `kept` ones went into the answer. */
  reads: { fact: Fact; after: number; kept: boolean }[];
  isLookup: boolean;
  /** Optional steps from the end of the replayed recipe. */
  unneeded: RecipeStep[];
}

function endingOf(strides: Stride[], describer: Describer, values: NamedValue[]): Recipe['ending'] {
  const last = strides.at(-1);
  if (!last) return {};
  const { before, after, deed } = last;
  const isSettled = (name: string): boolean => name !== '' && !/\d|@/.test(name) && !describer.holdsAnswer(name);
  const landmarks = ({ blocks, elements }: Snapshot): RecipeControl[] => [
    ...blocks.filter(({ kind }) => kind === 'heading').map(({ text }) => ({ role: 'heading', name: text })),
    ...elements.filter(({ role }) => role === 'button' || role === 'link').map(({ role, name }) => ({ role, name })),
  ];
  const onlyIn = (page: Snapshot, other: Snapshot, among = landmarks(page)): RecipeControl | undefined => {
    const known = new Set(landmarks(other).map(({ name }) => name));
    const found = among.find(({ name }) => !known.has(name) && isSettled(name));
    return found && { role: found.role, name: nameValues(found.name, values, { minLength: 3 }).template };
  };
  const { pathname } = new URL(after.url);
  // A segment with a digit is often an order's number, and one that spells the answer is not kept either.
  const isStable = !/\d/.test(pathname.split('/').at(-1) ?? '') && !describer.holdsAnswer(pathname);
  const shows = onlyIn(after, before);
  const hides = !shows && deed.target && deed.effect?.targetGone ? onlyIn(before, after, [deed.target]) : undefined;
  return {
    ...(isStable && { path: describer.withAnyNumber(nameValues(pathname, values, { minLength: 3 }).template) }),
    ...(shows && { shows }),
    ...(hides && { hides }),
    ...(strides.some(({ deed }) => deed.commit && deed.effect?.writeStatuses.length) && { writes: true }),
  };
}

export function recipeOf(recording: Recording): Recipe {
  const { task, inputs, values, today, start, trail, reads, isLookup, unneeded } = recording;
  const answers = reads.map(({ fact }) => fact.text);
  const describer = new Describer(task, values, cutValues({ task: wordingOf(task), today }), answers);
  const followsRead = (stride: Stride): boolean => reads.some(({ after, kept }) => kept && trail[after] === stride);
  const isAskedFor = ({ deed }: Stride): boolean => {
    const name = nameValues(deed.target?.name ?? deed.operation, values).template;
    return !isLookup && words(name).length > 0 && describer.unsaid(name).length === 0;
  };
  const strides = withoutDetours(trail, (stride) => followsRead(stride) || isAskedFor(stride));
  for (const stride of strides) {
    const seen = trail.slice(0, trail.indexOf(stride) + 1).map(({ before }) => before);
    const { opensTab: _, ...step } = stride.step ?? describer.step(stride, seen);
    stride.step = { ...step, ...(opensTab(stride) && { opensTab: true }) };
  }
  const steps = strides.flatMap((stride): RecipeStep[] => {
    const readsFirst = followsRead(stride) && !stride.passed.some(({ operation }) => operation === 'read');
    return [...stride.passed, ...(readsFirst ? [{ operation: 'read' as const }] : []), stride.step as RecipeStep];
  });
  const formatted = steps.flatMap(templatesIn).flatMap((text) => slotsIn(text).filter(({ format }) => format));
  const dates = values.flatMap(({ name, date, daysAhead }) =>
    date && formatted.some((slot) => slot.name === name) ? [[name, daysAhead ?? date]] : [],
  );
  const address = Object.assign(new URL(start), { username: '', password: '' });
  return {
    version: RECIPE_VERSION,
    task,
    start: address.href,
    inputs,
    dates: Object.fromEntries(dates),
    steps: [...steps, ...unneeded],
    ending: endingOf(strides, describer, values),
    riskQuestions: riskQuestionsOf(
      strides.filter(({ step }) => step?.operation !== 'decide'),
      describer,
      values,
      address.origin,
    ),
  };
}
