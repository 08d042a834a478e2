import type { Form } from '@fastbrowse/core';
import { perPass } from '../dom/pass.ts';
import { DIALOG } from '../dom/region.ts';
import { closestFinder, isPageRoot, parentOf, rootOf } from '../dom/tree.ts';
import { keyOf } from '../registry.ts';
import { containerName } from './name.ts';
import { isField, isInput, roleOf } from './role.ts';

const BUTTON = 'button,input[type=submit],input[type=button],input[type=image],[role=button]';
const BOUNDARY = `${DIALOG},main,nav,header,footer,aside,search,[role=form],[role=search],[role=main]`;
const FIELD_ROLES = 'combobox checkbox radio switch slider spinbutton textbox'.split(' ');
export const FIELD = ['input,select,textarea,[contenteditable]', ...FIELD_ROLES.map((role) => `[role=${role}]`)].join();
/** Buttons that belong to one field, and so say nothing about where its form ends. */
const FIELD_BUTTON = '[aria-haspopup],[aria-expanded],[aria-pressed],[tabindex="-1"],[role=combobox],[role=switch]';
const LOOSE_BUTTON = `:is(${BUTTON}):not(${FIELD_BUTTON},form *)`;

const formAround = closestFinder('form');
const holdersOfLooseFields = perPass((root: Document | ShadowRoot): Set<Element> => {
  const holders = new Set<Element>();
  for (const field of root.querySelectorAll(`:is(${FIELD}):not([type=hidden],form *)`)) {
    for (let box = field.parentElement; box && !holders.has(box); box = box.parentElement) holders.add(box);
  }
  return holders;
});

/** A table with column headings holds records, and so does one under a toolbar, such as a search, that sends no row. */
const holdsRecords = perPass((table: Element): boolean => {
  if (table.querySelector('thead, th + th')) return true;
  const form = looseFormAround(table);
  const sender = form && [...form.querySelectorAll(LOOSE_BUTTON)].at(-1);
  return sender !== undefined && (table.compareDocumentPosition(sender) & Node.DOCUMENT_POSITION_PRECEDING) !== 0;
});

/** Any other row only lays out one field of a larger form. */
function isOwnRow(row: Element): boolean {
  const table = row.closest('table');
  return !table || row.querySelector(`${BUTTON},a[href]`) !== null || holdsRecords(table);
}

/** Without a `form` element, a form is the smallest box that holds a field and a worded button. */
const looseFormAround = perPass((box: Element): Element | undefined => {
  const isEdge = (box.localName === 'tr' && isOwnRow(box)) || isPageRoot(box) || box.matches(BOUNDARY);
  if (holdersOfLooseFields(rootOf(box)).has(box)) {
    const buttons = box.querySelectorAll(LOOSE_BUTTON);
    const isWorded = (button: Element): boolean =>
      button.localName === 'input' || /\p{L}/u.test(button.textContent ?? '');
    if (isEdge || Array.prototype.some.call(buttons, isWorded)) return box;
  }
  const parent = isEdge ? undefined : parentOf(box);
  return parent && looseFormAround(parent);
});

/** The `form` element of a control, or the box that does a form's job. */
export const formOf = perPass((element: Element): Element | undefined => {
  if (!isField(element) && roleOf(element) !== 'button') return undefined;
  const parent = parentOf(element);
  return (element as HTMLInputElement).form ?? (parent && (formAround(parent) ?? looseFormAround(parent)));
});

export function submits(element: Element): boolean {
  const isSubmit =
    element instanceof HTMLButtonElement ? element.type === 'submit' : isInput(element, 'submit', 'image');
  return isSubmit && (element as HTMLButtonElement).form !== null;
}

/** A field named `action` or `method` hides the form's own property of that name. */
export function formProperty<Name extends 'action' | 'method' | 'elements'>(
  form: HTMLFormElement,
  name: Name,
): HTMLFormElement[Name] {
  return Reflect.get(HTMLFormElement.prototype, name, form);
}

export function describeForm(form: Element): Form {
  const id = keyOf(form);
  const name = containerName(form) || (form.getAttribute('name') ?? '').toWellFormed();
  if (!(form instanceof HTMLFormElement)) return { id, name, method: null, action: null };
  return { id, name, method: formProperty(form, 'method').toUpperCase(), action: formProperty(form, 'action') };
}
