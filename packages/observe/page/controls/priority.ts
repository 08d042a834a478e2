import type { Tier } from '../../src/budget.ts';
import { positionOf } from '../dom/drawn.ts';
import { isInView, isScroller } from '../dom/geometry.ts';
import { perPass } from '../dom/pass.ts';
import { isRecord } from '../dom/records.ts';
import { climb, textStart } from '../dom/tree.ts';
import type { Candidate, Survey } from '../survey.ts';
import type { Draft } from '../text/outline.ts';
import { rawText } from '../text/render.ts';
import type { CoverOf } from './cover.ts';
import { submits } from './forms.ts';
import { labelsOf } from './labels.ts';
import { proxyOf } from './proxy.ts';
import { isField } from './role.ts';

const PAGER_NAME =
  /^\W*(next|prev(ious)?|older|newer|(load|show|see|view) more|more results|weiter|suivant|siguiente)\b.{0,12}$|^[«»‹›]$/i;
const PAGER_BAR = 'nav[aria-label*=pagin i],.pagination,.pager';
const MAX_FORM_ROWS = 60;
const MAX_HINT_CHARS = 300;

const textOf = perPass(
  (element: Element) => textStart(element, MAX_HINT_CHARS).trim() || (element.getAttribute('aria-label') ?? ''),
);

const textCounts = perPass(({ candidates }: Survey): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const { element } of candidates) counts.set(textOf(element), (counts.get(textOf(element)) ?? 0) + 1);
  return counts;
});

const draftsByRun = perPass(({ drafts }: Survey) => drafts.flatMap((draft) => draft.runs.map(() => draft)));
const textOfDraft = perPass(({ runs }: Draft) => rawText(runs));

/** The text by which a candidate is matched to the focus. A name that many share, such as "Edit", needs its row's. */
export function hintOf({ element, position }: Candidate, survey: Survey): string {
  const own = textOf(element);
  if (own && textCounts(survey).get(own) === 1) return own;
  const draftAt = draftsByRun(survey);
  const around = [draftAt[position - 1], draftAt[position]].find((draft) => draft?.element.contains(element));
  const label = around ? textOfDraft(around) : labelsOf(element)[0]?.textContent;
  return `${own} ${label?.slice(0, MAX_HINT_CHARS) ?? ''}`;
}

const pagers = perPass((): Set<Element> => {
  const found = new Set(document.querySelectorAll('a[rel~=next],a[rel~=prev]'));
  for (const bar of document.querySelectorAll(PAGER_BAR))
    for (const link of bar.querySelectorAll('a,button')) found.add(link);
  return found;
});

export function tierOf({ element, role, far }: Candidate, coverOf: CoverOf): Tier {
  // Buttons are often fixed to the window from deep inside the page.
  const mayShow = !far || (role !== 'link' && positionOf(element) === 'fixed');
  if (mayShow && isInView(proxyOf(element))) return coverOf(proxyOf(element)) ? 'covered' : 'inView';
  if (pagers().has(element) || PAGER_NAME.test(textOf(element))) return 'essential';
  if (role === 'link') return 'ordinary';
  if (!role) return isScroller(element) ? 'essential' : 'ordinary';
  // A field that every row or card repeats belongs to its record, and is no form to fill in.
  const isForm = submits(element) || isField(element);
  return isForm && !isInLongList(element) ? 'essential' : 'ordinary';
}

function isInLongList(element: Element): boolean {
  const list = climb(element, (each) => each.parentElement && isLongList(each.parentElement) && isRecord(each));
  return list !== undefined;
}

const isLongList = perPass((holder: Element) => holder.childElementCount > MAX_FORM_ROWS);
