import { type Tier, withinBudget } from '../../src/budget.ts';
import type { ReadRequest } from '../../src/reading.ts';
import { isInView, isScroller } from '../dom/geometry.ts';
import { perPass, positionOf } from '../dom/pass.ts';
import { isRecord } from '../dom/records.ts';
import { visibleText } from '../dom/text.ts';
import { climb, closest, closestFinder, parentOf } from '../dom/tree.ts';
import { isVisible } from '../dom/visibility.ts';
import type { Candidate, Survey } from '../survey.ts';
import { headingsOf } from '../text/blocks.ts';
import type { Draft } from '../text/outline.ts';
import { rawText } from '../text/render.ts';
import { addContexts, addOwners, type Entry } from './context.ts';
import { describe } from './describe.ts';
import { submits } from './forms.ts';
import { labelsOf } from './labels.ts';
import { operationsOf } from './operations.ts';
import { proxyOf } from './proxy.ts';
import { ANY_CONTROL, CELL_ROLES, isField, isNativeField } from './role.ts';
import { takesDrops } from './signs.ts';

type CoverOf = (element: Element) => string | undefined;

const PAGER_NAME =
  /^\W*(next|prev(ious)?|older|newer|(load|show|see|view) more|more results|weiter|suivant|siguiente)\b.{0,12}$|^[«»‹›]$/i;
const PAGER_BAR = 'nav[aria-label*=pagin i],.pagination,.pager';
const MAX_FORM_ROWS = 60;
const MAX_HINT_CHARS = 300;

const isInert = closestFinder('[inert]');

/** Whether a click on the element only repeats a declared control: its label, its wrapper or a part of it. */
function repeatsControl(element: Element): boolean {
  const label = closest(element, 'label');
  if (label instanceof HTMLLabelElement && label.control && isVisible(proxyOf(label.control))) return true;
  if (closest(parentOf(element), 'a[href],button,[role=button],[role=option],[role=menuitem],[contenteditable=true]'))
    return true;
  const inner = [...element.querySelectorAll(ANY_CONTROL)].filter((each) => isVisible(proxyOf(each)));
  const [only] = inner;
  if (!only || inner.length > 1) return false;
  return isField(only) || visibleText(only, MAX_HINT_CHARS) === visibleText(element, MAX_HINT_CHARS);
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

/** Gives the text by which a candidate is matched to the focus. A name that many share, such as "Edit", needs its row's. */
function hintFinder({ candidates, drafts }: Survey): (candidate: Candidate) => string {
  const draftAt: Draft[] = [];
  for (const draft of drafts) for (const _run of draft.runs) draftAt.push(draft);
  const texts = candidates.map(
    ({ element }) => element.textContent?.slice(0, MAX_HINT_CHARS).trim() || (element.getAttribute('aria-label') ?? ''),
  );
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return ({ element, index, position }) => {
    const own = texts[index] ?? '';
    if (own && counts.get(own) === 1) return own;
    const around = [draftAt[position - 1], draftAt[position]].find((draft) => draft?.element.contains(element));
    const label = around ? rawText(around.runs) : labelsOf(element)[0]?.textContent;
    return `${own} ${label?.slice(0, MAX_HINT_CHARS) ?? ''}`;
  };
}

function tierFinder(coverOf: CoverOf): (candidate: Candidate) => Tier {
  const pagers = new Set(document.querySelectorAll('a[rel~=next],a[rel~=prev]'));
  for (const bar of document.querySelectorAll(PAGER_BAR))
    for (const link of bar.querySelectorAll('a,button')) pagers.add(link);
  return ({ element, role, far }) => {
    // Buttons are often fixed to the window from deep inside the page.
    const mayShow = !far || (role !== 'link' && positionOf(element) === 'fixed');
    if (mayShow && isInView(proxyOf(element))) return coverOf(proxyOf(element)) ? 'covered' : 'inView';
    if (pagers.has(element) || PAGER_NAME.test(element.textContent ?? '')) return 'essential';
    if (role === 'link') return 'ordinary';
    if (!role) return isScroller(element) ? 'essential' : 'ordinary';
    // A field that every row or card repeats belongs to its record, and is no form to fill in.
    const isForm = submits(element) || isField(element);
    return isForm && !isInLongList(element) ? 'essential' : 'ordinary';
  };
}

function isInLongList(element: Element): boolean {
  const list = climb(element, (each) => each.parentElement && isLongList(each.parentElement) && isRecord(each));
  return list !== undefined;
}

const isLongList = perPass((holder: Element) => holder.childElementCount > MAX_FORM_ROWS);

/** The candidates that are controls and fit the limit, described. */
export function readControls(
  survey: Survey,
  coverOf: CoverOf,
  { focus, limits }: ReadRequest,
): { entries: (Entry & { index: number })[]; omitted: number } {
  // Telling whether a control can be seen costs much more than finding it, so on a crowded page that waits until it is kept.
  const isCrowded = survey.candidates.length > limits.maxElements * 3;
  const candidates = survey.candidates.filter((each) =>
    each.role ? (isCrowded && each.far) || isUsable(each) : isScripted(each),
  );
  const kept =
    candidates.length <= limits.maxElements
      ? candidates
      : withinBudget(candidates, {
          limit: limits.maxElements,
          focus,
          sizeOf: () => 1,
          tierOf: tierFinder(coverOf),
          textOf: focus ? hintFinder(survey) : () => '',
        });
  const entries = kept.filter(isUsable).flatMap(({ element, heading, index }) => {
    const coveredBy = coverOf(proxyOf(element));
    if (!coveredBy && isInert(element)) return [];
    const control = describe(element);
    control.coveredBy = coveredBy;
    return [{ element, index, control, heading: () => headingsOf(heading).at(-1) }];
  });
  addContexts(entries);
  addOwners(entries);
  return { entries, omitted: candidates.length - kept.length };
}
