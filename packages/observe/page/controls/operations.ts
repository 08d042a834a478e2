import type { ControlOperation } from '@fastbrowse/core';
import { isScroller, scrollRoom } from '../dom/geometry.ts';
import { isRecord } from '../dom/records.ts';
import { closest, rootOf } from '../dom/tree.ts';
import { listensFor } from '../watch/listeners.ts';
import { hoverTriggers } from './hover.ts';
import { nameOf } from './name.ts';
import { isInput, PICKER_TYPES, roleOf, TOGGLE_ROLES, takesText, widgetRole } from './role.ts';
import { answersTo, looksClickable, looksDraggable } from './signs.ts';

const FILE_ADDRESS =
  /\.(pdf|csv|tsv|zip|gz|tgz|bz2|xz|7z|tar|docx?|xlsx?|pptx?|od[tsp]|epub|ics|dmg|exe|msi|deb|whl)([?#]|$)/i;
const DOWNLOAD_WORD = /\b(download|export|herunterladen|télécharger|descargar|scarica|baixar)/i;
const UPLOAD_WORD =
  /\b(upload|attach|browse( files?|…|\.{3}|$)|hochladen|téléverser|subir|(choose|select|add|pick|drop) (an? |your )?(file|photo|image|document|attachment))/i;
const KEYED_ROLES = new Set(['slider', 'spinbutton', 'combobox', 'listbox', 'treeitem']);

export function isReadOnly(element: Element): boolean {
  return (element as HTMLInputElement).readOnly === true || element.ariaReadOnly === 'true';
}

function mainOperations(element: Element): ControlOperation[] {
  const role = roleOf(element);
  if (element instanceof HTMLSelectElement) return ['select'];
  if (isInput(element, 'file')) return ['upload'];
  if (TOGGLE_ROLES.has(role)) return ['toggle'];
  if (isInput(element, ...PICKER_TYPES) || role === 'slider') return isReadOnly(element) ? [] : ['set_value'];
  if (takesText(element)) {
    // A field that cannot be typed in usually opens a picker.
    if (isReadOnly(element)) return ['click'];
    const opens = role === 'combobox' || element.hasAttribute('aria-haspopup') || listensFor(element, 'click');
    return opens ? ['type', 'click', 'press'] : ['type', 'press'];
  }
  if (role === 'spinbutton') return ['set_value'];
  if (role === 'listbox') return [];
  return widgetRole(element) || looksClickable(element) ? ['click'] : [];
}

function fileOperations(element: Element): ControlOperation[] {
  const href = element.getAttribute('href') ?? '';
  const name = nameOf(element);
  if (element.hasAttribute('download') || FILE_ADDRESS.test(href) || DOWNLOAD_WORD.test(name)) return ['download'];
  if (roleOf(element) !== 'button') return [];
  return UPLOAD_WORD.test(name) || (element.firstElementChild && element.querySelector('input[type=file]'))
    ? ['upload']
    : [];
}

/** Whether the pointer, resting on the element, brings up something more. */
function revealsOnHover(element: Element): boolean {
  if (hoverTriggers(rootOf(element)).has(element)) return true;
  if (element.role === 'menuitem' && element.ariaHasPopup && closest(element, '[role=menu],[role=menubar]'))
    return true;
  return answersTo(element, 'hover') && (isRecord(element) || element.childElementCount < 8);
}

function scrollOperations(element: Element): ControlOperation[] {
  if (roleOf(element) === 'link' || element.matches('button,input,select') || !isScroller(element)) return [];
  const { canScrollDown, canScrollUp } = scrollRoom(element);
  return [...(canScrollDown ? (['scroll_down'] as const) : []), ...(canScrollUp ? (['scroll_up'] as const) : [])];
}

export function operationsOf(element: Element): ControlOperation[] {
  const operations = mainOperations(element);
  const role = roleOf(element);
  if (operations[0] === 'click' && (role === 'link' || role === 'button')) operations.push(...fileOperations(element));
  if (answersTo(element, 'double_click')) operations.push('double_click');
  if (answersTo(element, 'right_click')) operations.push('right_click');
  if (revealsOnHover(element)) operations.push('hover');
  if (role !== 'slider' && looksDraggable(element)) operations.push('drag');
  const isKeyed = KEYED_ROLES.has(role) && !(element instanceof HTMLSelectElement);
  if (!operations.includes('press') && (isKeyed || listensFor(element, 'press'))) operations.push('press');
  return [...operations, ...scrollOperations(element)];
}
