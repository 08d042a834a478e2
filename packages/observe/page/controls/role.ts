import { perPass } from '../dom/pass.ts';

function setOf(names: string): ReadonlySet<string> {
  return new Set(names.split(' '));
}

export const TOGGLE_ROLES = setOf('checkbox radio switch menuitemcheckbox menuitemradio');
export const FIELD_ROLES = setOf('textbox searchbox combobox listbox spinbutton slider');
const WIDGET_ROLES = new Set([...TOGGLE_ROLES, ...FIELD_ROLES, ...setOf('button link tab menuitem option treeitem')]);
/** Roles that are controls only where they take focus or a click. */
export const CELL_ROLES = setOf('row gridcell columnheader rowheader');
export const PICKER_TYPES = setOf('date time datetime-local month week color range');
const BARE_CONTROLS = setOf('button summary textarea select input body');
const NATIVE_FIELDS = setOf('input select textarea');
const LINK_ROLES = /^doc-(backlink|biblioref|glossref|noteref)$/;

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  file: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
};

/** The outermost element of a rich editor. */
export function isEditor(element: Element): boolean {
  if (!element.hasAttribute('contenteditable') && element.localName !== 'body') return false;
  if (!(element instanceof HTMLElement) || !element.isContentEditable) return false;
  return element === document.body || !element.parentElement?.isContentEditable;
}

function nativeRole(element: Element): string | undefined {
  switch (element.localName) {
    case 'a':
      return element.hasAttribute('href') || element.hasAttribute('xlink:href') ? 'link' : undefined;
    case 'area':
      return element.hasAttribute('href') ? 'link' : undefined;
    case 'button':
    case 'summary':
      return 'button';
    case 'textarea':
      return 'textbox';
    case 'select': {
      const { multiple, size } = element as HTMLSelectElement;
      return multiple || size > 1 ? 'listbox' : 'combobox';
    }
    case 'input': {
      const { type, list } = element as HTMLInputElement;
      if (type === 'hidden') return undefined;
      return list && !PICKER_TYPES.has(type) ? 'combobox' : (INPUT_ROLES[type] ?? 'textbox');
    }
    default:
      return isEditor(element) ? 'textbox' : undefined;
  }
}

export function declaredRole(element: Element): string | undefined {
  return element.getAttribute('role')?.trim().toLowerCase().split(' ')[0] || undefined;
}

/** The role of an element that its markup declares to be a control. */
export function widgetRole(element: Element): string | undefined {
  if (!element.hasAttributes()) return BARE_CONTROLS.has(element.localName) ? nativeRole(element) : undefined;
  const declared = declaredRole(element);
  if (declared === undefined) return nativeRole(element);
  if (WIDGET_ROLES.has(declared)) return declared;
  if (LINK_ROLES.test(declared)) return 'link';
  const native = nativeRole(element);
  const takesFocus = native || element.hasAttribute('tabindex') || element.hasAttribute('aria-sort');
  return CELL_ROLES.has(declared) && takesFocus ? declared : native;
}

export const roleOf = perPass((element: Element): string => widgetRole(element) ?? 'button');

export function isNativeField(element: Element): element is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement {
  return NATIVE_FIELDS.has(element.localName) && element instanceof HTMLElement;
}

export function isInput(element: Element, ...types: string[]): element is HTMLInputElement {
  return element instanceof HTMLInputElement && types.includes(element.type);
}

/** Whether the control holds a value that a person sets. */
export function isField(element: Element): boolean {
  const role = roleOf(element);
  return FIELD_ROLES.has(role) || TOGGLE_ROLES.has(role) || isInput(element, 'file');
}

export function takesText(element: Element): boolean {
  if (element instanceof HTMLInputElement)
    return FIELD_ROLES.has(nativeRole(element) ?? '') && !PICKER_TYPES.has(element.type);
  return element instanceof HTMLTextAreaElement || isEditor(element);
}

export const OFFERED_FIELD = 'input:not([type=hidden],[aria-hidden=true]),select,textarea';
const NATIVE_CONTROL = 'a[href],button,input:not([type=hidden]),select,textarea,summary';
export const ANY_CONTROL = [
  NATIVE_CONTROL,
  '[contenteditable]',
  ...[...WIDGET_ROLES].map((role) => `[role=${role}]`),
].join();
