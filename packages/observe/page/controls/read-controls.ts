import { type Tier, withinBudget } from '../../src/budget.ts';
import type { ReadRequest } from '../../src/reading.ts';
import { isInView, isScroller } from '../dom/geometry.ts';
import { closest, parentOf } from '../dom/tree.ts';
import { isVisible } from '../dom/visibility.ts';
import type { Candidate } from '../survey.ts';
import { headingsOf } from '../text/blocks.ts';
import { addContexts, addOwners, type Entry } from './context.ts';
import { describe } from './describe.ts';
import { recordOf } from './guard.ts';
import { operationsOf } from './operations.ts';
import { proxyOf } from './proxy.ts';
import { ANY_CONTROL, CELL_ROLES, isField, isNativeField } from './role.ts';
import { takesDrops } from './signs.ts';

type CoverOf = (element: Element) => string | undefined;

const PAGER_NAME =
  /^\W*(next|prev(ious)?|older|newer|(load|show|see|view) more|more results|weiter|suivant|siguiente)\b.{0,12}$|^[«»‹›]$/i;
const PAGER =
  '[rel~=next],[rel~=prev],[aria-label*=next i],[aria-label*=pagination i] a,[class*=pagination] a,[class*=pager] a';
const MAX_HINT_CHARS = 300;

/** Whether a click on the element only repeats a declared control: its label, its wrapper or a part of it. */
function repeatsControl(element: Element): boolean {
  const label = closest(element, 'label');
  if (label instanceof HTMLLabelElement && label.control && isVisible(proxyOf(label.control))) return true;
  if (closest(parentOf(element), 'a[href],button,[role=button],[role=option],[role=menuitem],[contenteditable=true]'))
    return true;
  const inner = [...element.querySelectorAll(ANY_CONTROL)].filter((each) => isVisible(proxyOf(each)));
  const [only] = inner;
  if (!only || inner.length > 1) return false;
  return isField(only) || only.textContent?.trim() === element.textContent?.trim();
}

function isScripted({ element }: Candidate): boolean {
  if (!isVisible(element)) return false;
  const operations = operationsOf(element).filter((operation) => operation !== 'press');
  if (isScroller(element) || takesDrops(element)) return true;
  if (operations.length === 0)
    return element.hasAttribute('tabindex') && operationsOf(element).length > 0 && !element.querySelector(ANY_CONTROL);
  return (
    operations.some((operation) => !['click', 'upload', 'download', 'hover'].includes(operation)) ||
    !repeatsControl(element)
  );
}

function isUsable({ element, role }: Candidate): boolean {
  if (!isVisible(proxyOf(element))) return false;
  // A widget's own hidden copy of its value.
  if (isNativeField(element) && element.ariaHidden === 'true' && element.tabIndex < 0) return false;
  // The older combobox pattern wraps the field that does the work.
  if (role === 'combobox' && !isNativeField(element)) return ![...element.querySelectorAll('input')].some(isVisible);
  const wrapsControl = role !== undefined && CELL_ROLES.has(role) && role !== 'row' && repeatsControl(element);
  return !wrapsControl;
}

function hintOf({ element, role }: Candidate): string {
  const own = `${element.textContent?.slice(0, MAX_HINT_CHARS)} ${element.getAttribute('aria-label') ?? ''}`;
  // A short name such as "Edit" needs its row to be found.
  const record = role !== 'link' || own.length < 12 ? recordOf(element) : undefined;
  return record && record.childElementCount < 30 ? `${own} ${ownText(record)}` : own;
}

function ownText(record: Element): string {
  return Array.from(record.childNodes, (child) =>
    child.nodeName === 'UL' ? '' : child.textContent?.slice(0, MAX_HINT_CHARS),
  ).join(' ');
}

function tierFinder(coverOf: CoverOf): (candidate: Candidate) => Tier {
  const pagers = new Set(document.querySelectorAll(PAGER));
  return ({ element, role, box }) => {
    if (role === 'link' ? isInView(box) && isInView(element) : isInView(proxyOf(element))) {
      return coverOf(proxyOf(element)) ? 'covered' : 'inView';
    }
    const isPager = pagers.has(element) || PAGER_NAME.test(element.textContent ?? '');
    const isEssential =
      role !== 'link' && (role ? isField(element) || element.matches('form [type=submit]') : isScroller(element));
    return isPager || isEssential ? 'essential' : 'ordinary';
  };
}

/** The candidates that are controls and fit the limit, described. */
export function readControls(
  found: readonly Candidate[],
  coverOf: CoverOf,
  { focus, limits }: ReadRequest,
): { entries: (Entry & { index: number })[]; omitted: number } {
  const indexed = found.map((candidate, index) => ({ ...candidate, index }));
  // Telling whether a link can be seen costs much more than finding it, so on a crowded page that waits until it is kept.
  const isCrowded = found.length > limits.maxElements * 3;
  const candidates = indexed.filter((each) =>
    each.role ? (isCrowded && each.role === 'link') || isUsable(each) : isScripted(each),
  );
  const kept = withinBudget<Candidate & { index: number }>(candidates, {
    limit: limits.maxElements,
    focus,
    sizeOf: () => 1,
    tierOf: tierFinder(coverOf),
    textOf: hintOf,
  });
  const entries = kept.filter(isUsable).flatMap(({ element, heading, index }) => {
    const coveredBy = coverOf(proxyOf(element));
    if (!coveredBy && closest(element, '[inert]')) return [];
    const control = Object.assign(describe(element), { coveredBy });
    return [{ element, index, control, heading: () => headingsOf(heading).at(-1) }];
  });
  addContexts(entries);
  addOwners(entries);
  return { entries, omitted: candidates.length - kept.length };
}
