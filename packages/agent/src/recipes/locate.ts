import {
  ANY_NUMBER,
  type Choice,
  CONTEXT_SEPARATOR,
  type Control,
  fold,
  literalPattern,
  NUMBER_PATTERN,
  type PageView,
  parseTemplate,
  type RecipeControl,
  type RecipeStep,
  writeTemplate,
} from '@fastbrowse/core';
import { fill, type NamedValue, slotsIn } from './values.ts';

/** Dates are written with and without leading zeros, and a recording of the 15th cannot tell which. */
function comparable(text: string): string {
  return fold(text).replace(/(?<![\d.,])0(?=\d(?!\d))/g, '');
}

function matcher(template: string, values: NamedValue[]): (text: string) => boolean {
  const parts = parseTemplate(template);
  const plain = parts.some((part) => typeof part !== 'string' && part.format) ? comparable : fold;
  const pieces = parts.map((part) => {
    if (typeof part !== 'string' && part.name === ANY_NUMBER) return NUMBER_PATTERN;
    const text = fill(writeTemplate([part]), values);
    return text === undefined ? '(?!)' : literalPattern(plain(text));
  });
  const pattern = new RegExp(`^${pieces.filter(Boolean).join(' ?')}$`);
  return (text) => pattern.test(plain(text));
}

/** The items with that label. What follows a value in an option, such as a city's country, may change with it. */
function labelled<T>(
  items: T[],
  labelOf: (item: T) => string,
  template: string,
  values: NamedValue[],
  isOption: boolean,
): T[] {
  const matches = matcher(template, values);
  const exact = items.filter((item) => matches(labelOf(item)));
  const [slot, ...others] = slotsIn(template).filter(({ name }) => name !== ANY_NUMBER);
  const value = slot && fill(writeTemplate([slot]), values);
  if (exact.length > 0 || !isOption || !value || others.length > 0) return exact;
  const text = literalPattern(fold(value));
  const leads = new RegExp(`^${text}(?:$|,| ?[(·–—]| - )|\\(${text}\\)`);
  const led = items.filter((item) => leads.test(fold(labelOf(item))));
  // "London (all airports)" means "Paris (all airports)", and not one of them.
  const qualifier = /\([^(){}]+\)/.exec(fold(template))?.[0];
  const qualified = led.filter((item) => qualifier && fold(labelOf(item)).includes(qualifier));
  return qualified.length > 0 ? qualified : led;
}

/** A control with no twin is given no context, but the one record that holds its name says the same. */
function surroundingsOf({ name, context }: Control, { blocks }: PageView): string[] {
  if (context !== undefined) return context.split(CONTEXT_SEPARATOR);
  const holders = blocks.filter(({ kind, text }) => ['row', 'card', 'item'].includes(kind) && text.includes(name));
  return holders.length === 1 ? holders.flatMap(({ text }) => text.split('\n')) : [];
}

/** Every control on the page that fits the description. */
function candidatesFor(wanted: RecipeControl, page: PageView, values: NamedValue[]): Control[] {
  const alike = page.elements.filter(({ role }) => role === wanted.role);
  const lines = wanted.context?.split(CONTEXT_SEPARATOR).map((line) => matcher(line, values)) ?? [];
  const named = labelled(alike, ({ name }) => name, wanted.name, values, wanted.role === 'option').filter((control) =>
    lines.every((matches) => surroundingsOf(control, page).some(matches)),
  );
  const uncovered = named.filter(({ coveredBy }) => coveredBy === undefined);
  return uncovered.length > 0 ? uncovered : named;
}

function only<T>(items: T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** The one control that fits. Links that lead to one place count as one. */
export function locate(wanted: RecipeControl, page: PageView, values: NamedValue[]): Control | undefined {
  const found = candidatesFor(wanted, page, values);
  const [first] = found;
  const areOneLink = first?.href && found.every(({ href, context }) => href === first.href && context === undefined);
  return areOneLink ? first : only(found);
}

export function controlIn(step: RecipeStep): RecipeControl | undefined {
  return 'control' in step ? step.control : undefined;
}

/** The step as a choice on this page, or undefined when a control or a value is missing or ambiguous. */
export function choiceFor(step: RecipeStep, page: PageView, values: NamedValue[], files: string[]): Choice | undefined {
  if (step.operation === 'read' || step.operation === 'decide') return undefined;
  const wanted = controlIn(step);
  const control = wanted && locate(wanted, page, values);
  const optionFor = (template: string): string | undefined =>
    only(labelled(control?.options ?? [], ({ label }) => label, template, values, true))?.label;
  // A run that was given one file means that one, whatever it is called.
  const fileFor = (template: string): string | undefined =>
    files.find((name) => name === fill(template, values)) ?? only(files);
  const choice = {
    operation: step.operation,
    ...(wanted && { target: control?.id }),
    ...('text' in step && step.text !== undefined && { text: fill(step.text, values) }),
    ...('secret' in step && { secret: step.secret }),
    ...('key' in step && { key: step.key }),
    ...('checked' in step && { checked: step.checked }),
    ...('value' in step && { value: fill(step.value, values) }),
    ...('url' in step && { url: fill(step.url, values) }),
    ...('options' in step && { options: step.options.map(optionFor) }),
    ...('files' in step && { files: [...new Set(step.files.map(fileFor))] }),
    ...('onto' in step && { onto: locate(step.onto, page, values)?.id }),
    ...('tab' in step && { tab: page.tabs[step.tab - 1]?.id }),
  };
  return Object.values(choice).flat().includes(undefined) ? undefined : (choice as Choice);
}
