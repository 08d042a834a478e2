import { isScroller } from '../dom/geometry.ts';
import { isRecord } from '../dom/records.ts';
import { visibleText } from '../dom/text.ts';
import { closest, closestFinder, parentOf, rootOf, shadowOf } from '../dom/tree.ts';
import { isVisible } from '../dom/visibility.ts';
import type { Candidate } from '../survey.ts';
import { codeEditorAround } from './code-editor.ts';
import { hoverTriggers } from './hover.ts';
import { nameOf } from './name.ts';
import { operationsOf } from './operations.ts';
import { proxyOf } from './proxy.ts';
import { ANY_CONTROL, CELL_ROLES, isField, isNativeField } from './role.ts';
import { takesDrops } from './signs.ts';

const MAX_COMPARED_CHARS = 300;
const WHOLE_ROLES = 'button link option menuitem tab checkbox radio switch'.split(' ');
/** Controls whose parts are no controls of their own. */
const wholeAround = closestFinder(
  `a[href],button,[contenteditable=true],${WHOLE_ROLES.map((role) => `[role=${role}]`)}`,
);
const MERE_CLICKS = new Set(['click', 'upload', 'download', 'hover']);

function labelsControl(label: HTMLLabelElement): boolean {
  const control =
    label.control ?? (label.id && rootOf(label).querySelector(`[aria-labelledby~="${CSS.escape(label.id)}"]`));
  return control ? isVisible(proxyOf(control)) : false;
}

/** Whether a click on the element only repeats a declared control: its label, its wrapper or a part of it. */
function repeatsControl(element: Element): boolean {
  const label = closest(element, 'label');
  const parent = parentOf(element);
  if ((label instanceof HTMLLabelElement && labelsControl(label)) || (parent && wholeAround(parent))) return true;
  const candidates = (shadowOf(element) ?? element).querySelectorAll(ANY_CONTROL);
  const [only, other] = [...candidates].filter((each) => isVisible(proxyOf(each)));
  if (!only || other) return false;
  const text = visibleText(element, MAX_COMPARED_CHARS);
  return isField(only) || text === visibleText(only, MAX_COMPARED_CHARS) || nameOf(only).startsWith(text);
}

/** Whether an element that only gave a hint has something to offer. */
export function isScripted({ element }: Candidate): boolean {
  if (!isVisible(element) || codeEditorAround(element)) return false;
  if (isScroller(element) || takesDrops(element)) return true;
  // A row that only wraps its checkbox still has to take the pointer, or what it reveals could never be reached.
  if (isRecord(element) && hoverTriggers(rootOf(element)).has(element)) return true;
  const all = operationsOf(element);
  const pointed = all.filter((operation) => operation !== 'press');
  if (pointed.length > 0) return pointed.some((operation) => !MERE_CLICKS.has(operation)) || !repeatsControl(element);
  return all.length > 0 && element.hasAttribute('tabindex') && !element.querySelector(ANY_CONTROL);
}

/** Whether a person could reach the control, and it does not merely wrap or mirror another. */
export function isUsable({ element, role }: Candidate): boolean {
  if (!isVisible(proxyOf(element))) return false;
  // A widget's own hidden copy of its value.
  if (isNativeField(element) && element.ariaHidden === 'true' && element.tabIndex < 0) return false;
  // The older combobox pattern wraps the field that does the work.
  if (role === 'combobox' && !isNativeField(element)) return ![...element.querySelectorAll('input')].some(isVisible);
  const wrapsControl = role !== undefined && CELL_ROLES.has(role) && role !== 'row' && repeatsControl(element);
  return !wrapsControl;
}
