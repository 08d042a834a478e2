import type { Tier } from '../../src/budget.ts';
import { isInView, isScroller } from '../dom/geometry.ts';
import { perPass, positionOf } from '../dom/pass.ts';
import { isRecord } from '../dom/records.ts';
import { climb } from '../dom/tree.ts';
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

/** Gives the text by which a candidate is matched to the focus. A name that many share, such as "Edit", needs its row's. */
export function hintFinder({ candidates, drafts }: Survey): (candidate: Candidate) => string {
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

export function tierFinder(coverOf: CoverOf): (candidate: Candidate) => Tier {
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
