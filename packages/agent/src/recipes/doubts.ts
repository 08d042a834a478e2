import { type Control, fold, isEdit, type Recipe, type RecipeStep, terms, type View, words } from '@fastbrowse/core';
import { isField } from '../safety/forms.ts';
import { controlIn } from './locate.ts';
import type { Doubt } from './replay.ts';
import { slotsIn, wordingOf } from './values.ts';

function valuesIn(step: RecipeStep): string[] {
  if ('options' in step) return step.options;
  if ('value' in step) return [step.value];
  if ('url' in step) return [step.url];
  return 'text' in step && step.text !== undefined ? [step.text] : [];
}

/** Every template of a step. */
export function templatesIn(step: RecipeStep): string[] {
  const controls = [controlIn(step), 'onto' in step ? step.onto : undefined];
  return [...controls.flatMap((control) => (control ? [control.name, control.context ?? ''] : [])), ...valuesIn(step)];
}

/** A field of the form is empty although it is required, or although it was typed into. */
function isIncomplete({ form }: Control, { page, history }: View): boolean {
  const wasTyped = (key: string): boolean =>
    history.some((entry) => entry.operation === 'type' && entry.argument && entry.target?.key === key);
  return page.elements.some(
    (field) =>
      field.form === form &&
      (field.role === 'textbox' || field.inputType === 'select') &&
      field.operations.some(isEdit) &&
      !field.value &&
      !field.filled &&
      (field.required || wasTyped(field.key)),
  );
}

/** Whether the input could be meant for this control, by its name or by a value that the control offers. */
function concerns(control: Control, name: string, value: string | undefined): boolean {
  const labels = new Set(terms([control.name, control.context, control.fieldName].join(' ')));
  const offers = [control.name, ...(control.options ?? []).map(({ label }) => label)].map(fold);
  return terms(name).some((term) => labels.has(term)) || (!!value && offers.includes(fold(value)));
}

/**
 * An input that no step names may still have shaped the recording: it matched a default, or became a number of clicks.
 * Once such an input has another value, the steps that it could bear on are the decider's.
 */
export function doubtsAbout(recipe: Recipe, inputs: Record<string, string>): Doubt {
  const named = new Set(recipe.steps.flatMap(templatesIn).flatMap((text) => slotsIn(text).map(({ name }) => name)));
  const changed = Object.keys({ ...recipe.inputs, ...inputs }).filter(
    (name) => !named.has(name) && recipe.inputs[name] !== inputs[name],
  );
  const taskWords = new Set(words(wordingOf(recipe.task)));
  const isUnexplained = (template: string): boolean =>
    slotsIn(template).length === 0 && words(template).some((word) => !taskWords.has(word));

  return (step, control, view) => {
    if (control?.submits && isIncomplete(control, view)) return true;
    const entered = new Set(view.history.flatMap(({ argument }) => (argument ? [fold(argument)] : [])));
    const loose = changed.filter((name) => !entered.has(fold(inputs[name] ?? '')));
    if (loose.length === 0 || step.optional) return false;
    const isInTask = slotsIn(recipe.task).some(({ name }) => loose.includes(name));
    if (valuesIn(step).some(isUnexplained) || (isInTask && (step.commit || control?.submits))) return true;
    const sends = step.commit || control?.submits || step.operation === 'press';
    const fields = sends ? view.page.elements.filter(isField) : [];
    const stepWords = new Set(templatesIn(step).flatMap((template) => words(wordingOf(template))));
    return loose.some((name) => {
      const recorded = words(recipe.inputs[name] ?? '');
      if (recorded.length > 0 && recorded.every((word) => stepWords.has(word))) return true;
      return [...(control ? [control] : []), ...fields].some((each) => concerns(each, name, inputs[name]));
    });
  };
}
