import { digest, squash } from '@fastbrowse/core';
import { styleOf } from '../dom/drawn.ts';
import { perPass } from '../dom/pass.ts';
import { visibleLines, visibleText } from '../dom/text.ts';
import { closest, closestFinder, parentOf, rootOf } from '../dom/tree.ts';
import { randomId } from '../registry.ts';
import { codeEditorOf, codeIn } from './code-editor.ts';
import { labelsOf } from './labels.ts';
import { isEditor, isInput, isNativeField, roleOf, TOGGLE_ROLES, takesText } from './role.ts';

const PASSWORD_WORD = /passw(or[dt])?|passphrase|passcode|pwd|contraseña|mot de passe|wachtwoord|senha/i;
const MAX_READ_CHARS = 25_000;
const MAX_CHOICE_CHARS = 300;
const MAX_WRAPPERS = 3;

const secrets = new WeakSet<Node>();
/** Never leaves the page, so a digest cannot be matched against guesses. */
const salt = randomId();

/** A field that has once held a password stays secret, whatever a "show password" button does to it. */
export function markSecret(field: Node): void {
  secrets.add(field);
}

const passwordsIn = perPass((root: Document | ShadowRoot) =>
  [...root.querySelectorAll('input')].filter(looksSecret).flatMap(({ value }) => value || []),
);

function looksSecret(input: HTMLInputElement): boolean {
  if (input.type === 'password') markSecret(input);
  if (secrets.has(input)) return true;
  if (input.type !== 'text') return false;
  const { name, id, autocomplete, placeholder, ariaLabel } = input;
  const hints = `${name} ${id} ${autocomplete} ${placeholder} ${ariaLabel} ${labelsOf(input)[0]?.textContent}`;
  return PASSWORD_WORD.test(hints) || styleOf(input).getPropertyValue('-webkit-text-security') !== 'none';
}

/** Whether the field holds a password, or a copy of one. */
export function isSecret(element: Element): boolean {
  if (!(element instanceof HTMLInputElement)) return false;
  return looksSecret(element) || (element.type === 'text' && passwordsIn(rootOf(element)).includes(element.value));
}

export function optionLabel(option: HTMLOptionElement): string {
  return squash(option.label).toWellFormed();
}

/** The choice that a picker shows beside its empty input, as a single value or as chips. */
function shownChoice(input: Element): string {
  let box = parentOf(input);
  for (let step = 0; box && step < MAX_WRAPPERS; step++, box = parentOf(box)) {
    if (box.matches('form,body') || box.querySelectorAll('input:not([type=hidden],[aria-hidden])').length > 1) break;
    const chosen = box.querySelectorAll('[class*=chip i],[class*=tag i],[class*=Value],[class*=-value],[data-value]');
    const labels = [...chosen]
      .filter((each) => !each.contains(input) && !closest(each, '[role=listbox],[role=option],label'))
      .flatMap((each) => visibleLines(each, MAX_CHOICE_CHARS))
      .filter((line) => /[\p{L}\p{N}]/u.test(line));
    if (labels.length > 0) return [...new Set(labels)].join(', ');
  }
  return '';
}

function widgetValue(element: Element): string | undefined {
  switch (roleOf(element)) {
    case 'slider':
    case 'spinbutton':
      return element.ariaValueNow ?? element.ariaValueText ?? undefined;
    case 'combobox':
    case 'textbox':
    case 'searchbox':
      return visibleText(element, MAX_CHOICE_CHARS, (each) => each.role === 'listbox');
    case 'listbox':
      return Array.from(element.querySelectorAll('[aria-selected=true]'), (each) =>
        visibleText(each, MAX_CHOICE_CHARS),
      ).join(', ');
    default:
      return undefined;
  }
}

/** The whole value of a field, secret or not. */
export function fieldValue(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return Array.from(element.selectedOptions, optionLabel).join(', ');
  if (isInput(element, 'file')) return Array.from(element.files ?? [], ({ name }) => name).join(', ');
  if (isInput(element, 'checkbox', 'radio', 'button', 'submit', 'reset', 'image')) return undefined;
  const editor = codeEditorOf(element);
  if (editor) return codeIn(editor);
  if (isEditor(element)) return visibleLines(element, MAX_READ_CHARS).join('\n');
  if (!isNativeField(element)) return widgetValue(element);
  return element.value || (element.role === 'combobox' && takesText(element) ? shownChoice(element) : '');
}

/** The value in a form that can go into a digest. */
export function valueDigest(element: Element): string | undefined {
  const value = fieldValue(element);
  return value && digest(salt + value);
}

export function checkedOf(element: Element): boolean | 'mixed' | undefined {
  if (isInput(element, 'checkbox', 'radio'))
    return element.indeterminate && element.type === 'checkbox' ? 'mixed' : element.checked;
  const state = element.getAttribute('aria-checked') ?? element.getAttribute('aria-pressed');
  if (state === null) return TOGGLE_ROLES.has(roleOf(element)) ? false : undefined;
  return state === 'mixed' ? state : state === 'true';
}

const disablerOf = closestFinder('[aria-disabled=true]');

export function isDisabled(element: Element): boolean {
  return disablerOf(element) !== undefined || element.matches(':disabled');
}
