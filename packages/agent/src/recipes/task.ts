import { fold, literalPattern, parseTemplate, type Recipe, type Slot } from '@fastbrowse/core';
import { nameValues } from './values.ts';

/** The task with each input by name, whether it was written as a value or as a placeholder. */
export function taskTemplateOf(task: string, inputs: Record<string, string>): string {
  const values = Object.entries(inputs).map(([name, text]) => ({ name, text }));
  const isPlaceholder = (piece: string): boolean => values.some(({ name }) => piece === `{${name}}`);
  return task
    .split(/(\{[^{}|]+\})/)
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
