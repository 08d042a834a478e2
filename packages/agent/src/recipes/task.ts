import { fold, literalPattern, parseTemplate, type Recipe, type Slot } from '@fastbrowse/core';
import { nameValues } from './values.ts';

const PLACEHOLDER = /(\{[^{}|]+\})/g;
const MAX_INLINED_CHARS = 100;

/** The task with placeholders such as `{city}` filled in. A long text stays an input, so it is never read as an order. */
export function withInputs(task: string, inputs: Record<string, string> = {}): string {
  const short = Object.entries(inputs).filter(([, text]) => text.length <= MAX_INLINED_CHARS && !text.includes('\n'));
  if (typeof task !== 'string' || short.length === 0) return task;
  return task.replace(PLACEHOLDER, (whole) => short.find(([name]) => whole === `{${name}}`)?.[1] ?? whole);
}

/** The task with each input by name, whether it was written as a value or as a placeholder. */
export function taskTemplateOf(task: string, inputs: Record<string, string>): string {
  const isPlaceholder = (piece: string): boolean => Object.keys(inputs).some((name) => piece === `{${name}}`);
  const values = Object.entries(inputs).flatMap(([name, text]) => (task.includes(`{${name}}`) ? [] : { name, text }));
  return task
    .split(PLACEHOLDER)
    .map((piece) => (isPlaceholder(piece) ? piece : nameValues(piece, values).template))
    .join('');
}

/**
 * Undefined when the recipe is for another task. Otherwise the inputs that the task contradicts, because it still
 * says the recorded value: steps that use those are the decider's.
 */
export function contestedInputs(recipe: Recipe, task: string, inputs: Record<string, string>): string[] | undefined {
  const pattern = (text: string): string => literalPattern(fold(text));
  const slots: Slot[] = [];
  const pieces = parseTemplate(recipe.task.replace(/[.!\s]+$/, '')).map((part) => {
    if (typeof part === 'string') return pattern(part);
    slots.push(part);
    const recorded = recipe.inputs[part.name];
    // Inputs that had one value could not be told apart in the recorded task.
    const alike = Object.keys(inputs).filter((name) => name === part.name || recipe.inputs[name] === recorded);
    const current = [`{${part.name}}`, ...alike.map((name) => inputs[name] ?? '')];
    return `(?:${[...new Set(current.map(pattern))].join('|')}|(${pattern(recorded ?? `{${part.name}}`)}))`;
  });
  const match = new RegExp(`^${pieces.filter(Boolean).join(' ?')}[.! ]*$`).exec(fold(task));
  return match ? slots.filter((_, index) => match[index + 1] !== undefined).map(({ name }) => name) : undefined;
}
