import { type Control, clip, type SelectOption } from '@fastbrowse/core';
import type { FrameControl } from '../../src/reading.ts';
import { isInView, isScroller } from '../dom/geometry.ts';
import { perPass } from '../dom/pass.ts';
import { regionOf } from '../dom/region.ts';
import { visibleText } from '../dom/text.ts';
import { focusedElement, referencedBy } from '../dom/tree.ts';
import { idOf, keyOf } from '../registry.ts';
import { codeEditorOf } from './code-editor.ts';
import { formOf, submits } from './forms.ts';
import { formKeyOf, guardOf } from './guard.ts';
import { containerName, MAX_NAME_CHARS, nameOf, placeholderOf, tidy } from './name.ts';
import { isReadOnly, operationsOf } from './operations.ts';
import { proxyOf } from './proxy.ts';
import { declaredRole, isEditor, isField, isNativeField, roleOf, widgetRole } from './role.ts';
import { takesDrops } from './signs.ts';
import { checkedOf, fieldValue, isDisabled, isSecret, optionLabel } from './value.ts';

type Facts = Partial<Control>;

const MAX_VALUE_CHARS = 2_000;
const MAX_OPTIONS = 5_000;
const MAX_ADDRESS_CHARS = 8_000;

const focused = perPass(focusedElement);

function flag(value: string | null): boolean | undefined {
  return value === 'true' || value === 'false' ? value === 'true' : undefined;
}

function attribute(element: Element, name: string): string | undefined {
  const value = element.getAttribute(name);
  return value && value !== 'false' ? tidy(value) : undefined;
}

/** The resolved address of a link, unless it is a script or a whole embedded file. */
export function addressOf(link: Element): string | undefined {
  const { href } = link as HTMLAnchorElement | SVGAElement;
  const address = typeof href === 'object' ? URL.parse(href.baseVal, link.baseURI)?.href : href;
  return address && address.length <= MAX_ADDRESS_CHARS && !address.startsWith('javascript:') ? address : undefined;
}

function optionsOf(select: HTMLSelectElement): SelectOption[] {
  const listed = [...select.options].filter((option) => !option.hidden || option.selected);
  return listed.slice(0, MAX_OPTIONS).map((option) => ({
    label: optionLabel(option),
    selected: option.selected,
    disabled: option.matches(':disabled') || undefined,
  }));
}

function rangeOf(element: Element): Control['range'] {
  const read = (name: string): number =>
    Number.parseFloat(element.getAttribute(name) ?? element.getAttribute(`aria-value${name}`) ?? '');
  const [min, max, step] = [read('min'), read('max'), read('step') || 1];
  if (roleOf(element) === 'slider') return { min: min || 0, max: Number.isNaN(max) ? 100 : max, step };
  return roleOf(element) === 'spinbutton' && !Number.isNaN(min + max) ? { min, max, step } : undefined;
}

function textOfReferences(element: Element, name: string): string {
  return tidy(
    referencedBy(element, name)
      .map((each) => visibleText(each, MAX_NAME_CHARS))
      .join(' '),
  );
}

function invalidOf(field: Element): string | undefined {
  const native = isNativeField(field) ? field.validationMessage : '';
  if (!attribute(field, 'aria-invalid') && !field.matches(':user-invalid')) return undefined;
  const shown = textOfReferences(field, 'aria-errormessage') || textOfReferences(field, 'aria-describedby');
  return shown || tidy(native) || 'invalid';
}

function fieldFacts(field: Element, maxValueChars: number): Facts {
  const value = fieldValue(field);
  const { maxLength, required, multiple } = field as Partial<HTMLInputElement>;
  const nativeType = field instanceof HTMLInputElement ? field.type : codeEditorOf(field) ? 'editor' : field.localName;
  const secret = isSecret(field);
  return {
    ...(secret ? { filled: Boolean(value) } : { value: value && clip(value, maxValueChars) }),
    inputType: secret ? 'password' : isNativeField(field) ? nativeType : isEditor(field) ? 'editor' : undefined,
    fieldName: attribute(field, 'name') ?? attribute(field, 'id'),
    placeholder: tidy(placeholderOf(field)) || undefined,
    autocomplete: attribute(field, 'autocomplete'),
    maxLength: maxLength !== undefined && maxLength >= 0 ? maxLength : undefined,
    readOnly: isReadOnly(field) || undefined,
    required: required || field.ariaRequired === 'true' || undefined,
    invalid: invalidOf(field),
    multiple: multiple || field.ariaMultiSelectable === 'true' || undefined,
    options: field instanceof HTMLSelectElement ? optionsOf(field) : undefined,
    range: rangeOf(field),
  };
}

function expandedOf(element: Element): boolean | undefined {
  if (element.localName === 'summary') return element.parentElement?.hasAttribute('open');
  const popover = element instanceof HTMLButtonElement ? element.popoverTargetElement : null;
  return flag(element.ariaExpanded) ?? popover?.matches(':popover-open');
}

/** A box that can only be scrolled, hovered, dragged or dropped on is no button. */
function identify(element: Element, operations: Control['operations']): Pick<Control, 'role' | 'name'> {
  if (widgetRole(element) || operations.includes('click')) return { role: roleOf(element), name: nameOf(element) };
  if (!isScroller(element)) return { role: declaredRole(element) ?? 'group', name: nameOf(element) };
  return { role: declaredRole(element) ?? 'region', name: containerName(element) || tidy(nameOf(element), 60) };
}

/** Everything about a control that does not depend on the page's other controls. */
export function describe(element: Element, maxValueChars = MAX_VALUE_CHARS): FrameControl {
  const disabled = isDisabled(element);
  const operations = operationsOf(element);
  const { role, name } = identify(element, operations);
  const description = textOfReferences(element, 'aria-describedby') || attribute(element, 'title');
  const form = formOf(element);
  return {
    key: keyOf(element),
    role,
    name,
    operations: disabled ? [] : operations,
    ...(isField(element) && fieldFacts(element, maxValueChars)),
    description: description === name ? undefined : description,
    checked: checkedOf(element),
    selected: flag(element.ariaSelected),
    expanded: expandedOf(element),
    current: attribute(element, 'aria-current') ? true : undefined,
    disabled: disabled || undefined,
    focused: (element === focused() && (element !== document.body || isEditor(element))) || undefined,
    href: addressOf(element),
    rel: attribute(element, 'rel'),
    popup: attribute(element, 'aria-haspopup')?.replace(/^true$/, 'menu'),
    region: regionOf(element),
    form: form && keyOf(form),
    submits: submits(element) || undefined,
    // An item that can be dragged is also the place where another is dropped to sort them.
    dropTarget: takesDrops(element) || operations.includes('drag') || undefined,
    offscreen: !isInView(proxyOf(element)) || undefined,
    ref: { node: idOf(element), guard: guardOf(element), formKey: formKeyOf(element) },
  };
}
