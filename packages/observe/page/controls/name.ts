import { clip, squash } from '@fastbrowse/core';
import { computeAccessibleName } from 'dom-accessibility-api';
import { displayOf, rectOf, styleOf } from '../dom/drawn.ts';
import { overlaps } from '../dom/geometry.ts';
import { perPass } from '../dom/pass.ts';
import { HEADING } from '../dom/region.ts';
import { visibleLines, visibleText } from '../dom/text.ts';
import { classesOf, isPageRoot, parentOf, referencedBy, rootOf, shadowOf } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { columnLabel } from '../text/table.ts';
import { codeEditorOf, fieldBehind } from './code-editor.ts';
import { labelsOf } from './labels.ts';
import { ANY_CONTROL, FIELD_ROLES, isField, OFFERED_FIELD, roleOf, TOGGLE_ROLES, widgetRole } from './role.ts';
import { isSecret } from './value.ts';

export const MAX_NAME_CHARS = 200;
const MAX_LABEL_CHARS = 80;
const MAX_WRAPPERS = 4;
const PLAIN_TAGS = new Set(['span', 'code', 'em', 'strong', 'b', 'i', 'kbd', 'small', 'mark', 'sub', 'sup']);
const ICON_CLASS =
  /\b(?:fa|bi|mdi|icon|glyphicon|ti|ri|lucide)-(?!only|solid|regular|light|fw|lg|sm|\dx)([a-z][a-z-]+)/;
const PICTURE_FILE = /\/(?!sprite|icons\.)([a-z][a-z-]{2,24})\.(?:png|svg|gif|webp)\b/;
const SENTENCE = /(?: \S+){2}\.$/;
const ICON_GLYPHS = /\p{Co}/gu;

/** Whether the element holds only text, in inline tags that add nothing to a name, and perhaps the field it labels. */
function holdsPlainText(element: Element, field?: Element): boolean {
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    if (child === field && !field.hasChildNodes() && !(field.previousSibling && field.nextSibling)) continue;
    if (!PLAIN_TAGS.has(child.localName) || displayOf(child) !== 'inline' || !isRendered(child)) return false;
    if (!hasOnly(child, 'class') || !holdsPlainText(child)) return false;
  }
  return !shadowOf(element);
}

function hasOnly(element: Element, ...attributes: string[]): boolean {
  return element.getAttributeNames().every((name) => attributes.includes(name));
}

/** The name in the commonest cases, where it is plain text that the library would only copy. */
function plainName(element: Element): string | undefined {
  const [label, ...others] = element.localName === 'a' ? [] : labelsOf(element);
  if (label) {
    const isPlain =
      others.length === 0 && isField(element) && hasOnly(label, 'for', 'class', 'id') && isRendered(label);
    return isPlain && holdsPlainText(label, element) ? (label.textContent ?? '') : undefined;
  }
  const fromText = (element.localName === 'a' || element.localName === 'button') && !FIELD_ROLES.has(roleOf(element));
  return fromText && holdsPlainText(element) ? (element.textContent ?? '') : undefined;
}

/** A field inside a label lends its value to the name, which a password must not. */
function withoutSecrets(name: string, element: Element): string {
  const sources = [element, ...referencedBy(element, 'aria-labelledby'), ...labelsOf(element)];
  const fields = sources.flatMap((each) =>
    each instanceof HTMLInputElement ? each : [...each.querySelectorAll('input')],
  );
  return fields
    .filter((field) => field.value && (field !== element || field.hasAttribute('aria-labelledby')) && isSecret(field))
    .reduce((rest, { value }) => rest.replaceAll(squash(value), ''), name);
}

function libraryName(element: Element): string {
  // The library reads `labels`, which is slow. Only this world sees the stand-in.
  Object.defineProperty(element, 'labels', { value: labelsOf(element), configurable: true });
  try {
    const name = computeAccessibleName(element, {
      getComputedStyle: styleOf,
      computedStyleSupportsPseudoElements: false,
    });
    return withoutSecrets(name, element);
  } finally {
    Reflect.deleteProperty(element, 'labels');
  }
}

/** The name by the accessible-name specification. */
function specifiedName(element: Element): string {
  // The label of an editor's hidden field may only say where the cursor is.
  if (codeEditorOf(element)) return fieldLabel(element) || (element.ariaLabel ?? '');
  if (element.hasAttribute('aria-labelledby')) return libraryName(element);
  const label = element.getAttribute('aria-label')?.trim();
  if (label) return label;
  return widgetRole(element) ? (plainName(element) ?? libraryName(element)) : '';
}

/** A hidden field has no name by the specification, though its label stands in for it. */
function shownLabel(field: Element): string {
  const labels = labelsOf(field).filter(isRendered);
  return labels.map((label) => visibleText(label, MAX_NAME_CHARS) || pictureLabel(label)).join(' ');
}

/** The label that markup failed to tie to a field, as when two fields share an id. */
function strayLabel(field: Element): string {
  if (!field.id) return '';
  const labels = rootOf(field).querySelectorAll(`label[for="${CSS.escape(field.id)}"]`);
  return Array.from(labels, (label) => visibleText(label, MAX_LABEL_CHARS)).find(Boolean) ?? '';
}

/** The nearest text on one side of a node, unless another field comes first. */
function textBeside(node: Element, direction: 'previousSibling' | 'nextSibling'): string | undefined {
  for (let sibling = node[direction]; sibling; sibling = sibling[direction]) {
    if (sibling instanceof Text && sibling.data.trim()) return sibling.data;
    if (!(sibling instanceof Element) || !isRendered(sibling)) continue;
    if (sibling.matches(OFFERED_FIELD) || sibling.querySelector('input,select,textarea')) return '';
    const lines = sibling.matches('button') ? [] : visibleLines(sibling, MAX_LABEL_CHARS);
    if (lines.length > 0) return lines.length === 1 ? lines[0] : '';
  }
  return undefined;
}

/** The text that follows a field in a box that holds nothing else. */
function trailingText(field: Element): string {
  const box = parentOf(field);
  if (!box || isPageRoot(box) || box.querySelectorAll(ANY_CONTROL).length > 1) return '';
  const lines = visibleLines(box, MAX_LABEL_CHARS);
  return lines.length === 1 && (lines[0]?.length ?? 0) <= MAX_LABEL_CHARS ? (lines[0] ?? '') : '';
}

/** Text after a field is often its unit, so it counts only where nothing but a sentence comes before. */
function adjacentLabel(field: Element): string {
  const before = nearbyText(field);
  return before.trim() && !SENTENCE.test(squash(before)) ? before : trailingText(field) || before;
}

/** The text that a person takes for a field's label: before it, or after a checkbox. */
function nearbyText(field: Element): string {
  const sides = !TOGGLE_ROLES.has(roleOf(field))
    ? (['previousSibling'] as const)
    : (['nextSibling', 'previousSibling'] as const);
  let node: Element | undefined = field;
  for (let step = 0; node && !isPageRoot(node) && step < MAX_WRAPPERS; step++, node = parentOf(node)) {
    for (const side of sides) {
      const text = textBeside(node, side);
      if (text !== undefined) return squash(text).length <= MAX_LABEL_CHARS ? text : '';
    }
  }
  return '';
}

/** A label that follows its field in the markup and is drawn over it or above it. */
function floatingLabel(field: Element): string {
  for (let next = field.nextElementSibling; next && !next.matches(ANY_CONTROL); next = next.nextElementSibling) {
    const isLastLabel =
      next.localName === 'label' &&
      !field.previousSibling?.textContent?.trim() &&
      !field.previousElementSibling &&
      !next.nextElementSibling;
    const [box, own] = [rectOf(next), rectOf(field)];
    // Units and buttons lie over the far end.
    const floats = styleOf(next).position === 'absolute' && overlaps(box, own) && box.left < own.left + own.width / 2;
    const text = isLastLabel || floats ? visibleText(next, MAX_LABEL_CHARS) : '';
    if (/\p{L}{3}/u.test(text)) return text;
  }
  return '';
}

export function placeholderOf(element: Element): string {
  const { dataset } = element as HTMLElement;
  return element.getAttribute('placeholder') ?? element.ariaPlaceholder ?? dataset?.placeholder ?? '';
}

function fieldLabel(element: Element): string {
  const field = fieldBehind(element) ?? codeEditorOf(element) ?? element;
  return (
    shownLabel(field) ||
    strayLabel(field) ||
    placeholderOf(field).trim() ||
    field.getAttribute('title') ||
    floatingLabel(field) ||
    columnLabel(field) ||
    (field.role === 'listbox' ? '' : adjacentLabel(field)) ||
    (field.getAttribute('name') ?? '')
  );
}

/** What a control without text shows: a picture's description, or the name of its icon. */
function pictureLabel(element: Element): string {
  const parts = [element, ...element.querySelectorAll('img,svg,use,i,span,[aria-label],[title]')];
  const described = parts.map(
    (part) =>
      part.ariaLabel ||
      part.getAttribute('alt') ||
      part.getAttribute('title') ||
      part.querySelector(':scope > title')?.textContent,
  );
  const icons = parts.map(
    (part) =>
      part.getAttribute('data-icon') ??
      ICON_CLASS.exec(classesOf(part))?.[1] ??
      (part.localName === 'use' ? part.getAttribute('href')?.split('#')[1] : undefined),
  );
  const drawn = ['::before', '::after'].map((part) => /^"(.+)"$/.exec(getComputedStyle(element, part).content)?.[1]);
  const file = PICTURE_FILE.exec(`${styleOf(element).content} ${styleOf(element).backgroundImage}`)?.[1];
  return described.find(Boolean) ?? (icons.find(Boolean) ?? file)?.replaceAll('-', ' ') ?? drawn.find(Boolean) ?? '';
}

function seenName(element: Element): string {
  if (isField(element))
    return (FIELD_ROLES.has(roleOf(element)) ? '' : visibleText(element, MAX_NAME_CHARS)) || fieldLabel(element);
  const outsideControls = visibleText(element, MAX_NAME_CHARS, (each) => each.matches(ANY_CONTROL));
  return outsideControls || visibleText(element, MAX_NAME_CHARS) || pictureLabel(element) || nearbyText(element);
}

export function tidy(text: string, max = MAX_NAME_CHARS): string {
  return clip(squash(text.slice(0, max * 8).replace(ICON_GLYPHS, '')), max);
}

export const nameOf = perPass((element: Element): string => tidy(specifiedName(element)) || tidy(seenName(element)));

/** The name that a container is given on purpose: by ARIA, a legend or a caption. */
export function declaredName(container: Element): string {
  const labels = referencedBy(container, 'aria-labelledby').map((label) => label.textContent);
  const hasLegend = container.localName === 'fieldset' || container.localName === 'table';
  const legend = hasLegend && container.querySelector(':scope > legend, :scope > caption');
  return tidy(labels.join(' ') || container.ariaLabel || (legend ? visibleText(legend, MAX_LABEL_CHARS) : ''));
}

/** What a person would call a dialog, form or panel. */
export function containerName(container: Element): string {
  const heading = container.querySelector(HEADING);
  return declaredName(container) || tidy(heading ? visibleText(heading, MAX_LABEL_CHARS) : '');
}
