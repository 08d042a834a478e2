import type { Recipe, RecipeControl, RecipeStep } from '@fastbrowse/core';
import { cannotExport, controlArguments, optionCode, quote, textCode } from './expressions.ts';

const CLICKS = {
  click: 'click()',
  double_click: 'dblclick()',
  right_click: "click({ button: 'right' })",
  hover: 'hover()',
};

function variableOf(secret: string): string {
  return secret.toUpperCase().replace(/\W/g, '_');
}

/** The call that takes a step. `on` is the expression for its control. */
function callOf(step: RecipeStep, next: RecipeStep | undefined, on: string | undefined, recipe: Recipe): string {
  const text = (template: string): string => textCode(template, recipe);
  switch (step.operation) {
    case 'click':
    case 'double_click':
    case 'right_click':
    case 'hover':
      return `${on}.${CLICKS[step.operation]}`;
    case 'download':
      return `download(${on})`;
    case 'type': {
      const value = step.secret === undefined ? text(step.text ?? '') : `secret(${quote(variableOf(step.secret))})`;
      const suggests =
        step.control.role === 'combobox' || (next && 'control' in next && next.control?.role === 'option');
      return suggests && step.text ? `keyIn(${on}, ${value})` : `${on}.fill(${value})`;
    }
    case 'press':
      return `${on ?? 'tab.keyboard'}.press(${quote(step.key)})`;
    case 'select':
      return `choose(${on}, [${step.options.map((option) => optionCode(option, recipe)).join(', ')}])`;
    case 'toggle':
      // A styled box often lies under its own label, which Playwright would wait to see move away.
      return `${on}.setChecked(${step.checked}, { force: true })`;
    case 'set_value':
      return `${on}.fill(${text(step.value)})`;
    case 'drag':
      return `${on}.dragTo(await find(${controlArguments(step.onto, recipe)}))`;
    case 'scroll_down':
    case 'scroll_up': {
      const by = `0, ${step.operation === 'scroll_up' ? '-' : ''}0.9`;
      return on
        ? `${on}.evaluate((box) => box.scrollBy(${by} * box.clientHeight))`
        : `tab.evaluate(() => scrollBy(${by} * innerHeight))`;
    }
    case 'upload':
      return `upload(${on}, [${step.files.map(text).join(', ')}])`;
    case 'switch_tab':
      return `(tab = context.pages()[${step.tab - 1}] ?? tab).bringToFront()`;
    case 'close_tab':
      return `context.pages()[${step.tab - 1}]?.close()`;
    case 'back':
      return 'tab.goBack()';
    case 'open':
      return `tab.goto(${text(step.url)})`;
    default:
      return 'tab.waitForLoadState()';
  }
}

function lineOf(step: RecipeStep, next: RecipeStep | undefined, recipe: Recipe): string {
  const control: RecipeControl | undefined = 'control' in step ? step.control : undefined;
  const wanted = control && controlArguments(control, recipe);
  // A dialog is answered within the step that raises it.
  const opensTab = step.opensTab || (next?.operation.endsWith('_dialog') && next.opensTab);
  const callOn = (on: string | undefined): string =>
    opensTab ? `intoNewTab(async () => ${callOf(step, next, on, recipe)})` : callOf(step, next, on, recipe);
  if (wanted && step.optional) return `await look(${wanted}).then(async (control) => control && ${callOn('control')});`;
  return `await ${callOn(wanted && `(await find(${wanted}))`)};`;
}

/** Playwright answers a script dialog from a listener, so the answers are queued before the test starts. */
export function dialogAnswers(recipe: Recipe): string[] {
  return recipe.steps.flatMap((step) => {
    if (step.operation === 'dismiss_dialog') return ['(dialog) => dialog.dismiss()'];
    if (step.operation !== 'accept_dialog') return [];
    return [`(dialog) => dialog.accept(${step.text === undefined ? '' : textCode(step.text, recipe)})`];
  });
}

export function stepLines(recipe: Recipe): string[] {
  return recipe.steps.flatMap((step, index) => {
    if (step.operation === 'decide')
      throw cannotExport(`step ${index + 1} needs a decider on every run. Replace it with a fixed step.`);
    if (step.operation === 'read' || step.operation.endsWith('_dialog')) return [];
    return [lineOf(step, recipe.steps[index + 1], recipe)];
  });
}
