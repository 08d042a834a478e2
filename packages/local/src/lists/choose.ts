import { type Ask, fold, type ListQuery, type PageView, stem, terms, type View, words } from '@fastbrowse/core';
import {
  draftQuery,
  headingsOf,
  type ListQuestion,
  listsOf,
  priceIn,
  type RecordList,
  rankLists,
} from '@fastbrowse/read';
import { pageOf } from '../lookup/route.ts';
import { stepsOf } from '../policy/trail.ts';
import { isOperator } from './filter.ts';
import { countedIn, fits, isAboutElse } from './fits.ts';
import { STOCK, withStockRule } from './stock.ts';
import { continues, isCategory, isSubject } from './subject.ts';

/** `stated`: any answer here is written out, not computed. `elsewhere`: it needs a list, and not one of these. */
export type Chosen = { list: RecordList; query: ListQuery } | 'stated' | 'elsewhere';

const TEASER =
  /\b(?:featured|popular|related|recommended|you (?:may|might)|also (?:like|bought|viewed)|deals?|offers?|new arrivals|best ?sellers?|trending|recently viewed|picks|highlights|saved for later)\b/;
const LEADS_TO_ALL = /^(?:view|see|shop|browse|show) (?:all|the (?:full|whole))\b/;
/** The best list must lead the next by this much. */
const CLEAR_LEAD = 1.25;

/** The list that a question is about, and the query for it, where the page leaves no real doubt. */
export function chooseList(ask: Ask, question: ListQuestion, view: View): Chosen {
  const { page } = view;
  const drafts = rankLists(ask.text, wholeOrSections(ask, question, listsOf(page)))
    .map((list) => ({ list, draft: draftQuery(ask, question, list.records, page.language) }))
    .filter(({ list, draft }) => fits(ask, question, list, draft, page))
    .filter(({ list, draft }) => ask.columns || !isAboutElse(ask, draft.query, list, page));
  const [best, second] = drafts.filter(({ list }) => !isTeaser(ask, list, page));
  if (!best) return drafts.length > 0 ? 'elsewhere' : 'stated';
  const { list, draft } = best;
  if (!ask.columns && (isStated(ask, question, list, page) || countsOwnHits(ask, question, list, view)))
    return 'stated';
  if (draft.loose || (second && list.score < second.list.score * CLEAR_LEAD)) return 'elsewhere';
  const owner = ownerIn(ask, page);
  const filter = words(draft.query.filter).filter(
    (word) => isOperator(word) || word === STOCK || !(isSubject(word, list, page) || owner.includes(word)),
  );
  if (filter.some((word) => hasOwnPage(word, view)) || namesOtherPage(ask, page)) return 'elsewhere';
  return { list, query: { ...draft.query, filter: withStockRule(filter, list.records).join(' ') } };
}

/** Like lists under subheadings are one list, unless the question names some of them or may mean only one. */
function wholeOrSections({ text, columns }: Ask, { cue }: ListQuestion, lists: RecordList[]): RecordList[] {
  const asked = new Set(terms(text));
  const dropped = lists.flatMap((whole) => {
    const titles = whole.sections?.map((section) => headingsOf(section).at(-1) ?? '');
    if (!titles) return [];
    const named = titles.map((title) => terms(title).filter((term) => asked.has(term)).length);
    const spansAll =
      cue !== undefined ||
      columns !== undefined ||
      terms([...headingsOf(whole), ...titles].join(' ')).some((term) => asked.has(term));
    const isOne = spansAll && new Set(named).size === 1 && !titles.some((title) => TEASER.test(fold(title)));
    return isOne ? (whole.sections ?? []) : [whole];
  });
  return lists.filter((list) => !dropped.includes(list));
}

/** A featured few, or a list with a link to the rest, is not the whole. */
function isTeaser(ask: Ask, list: RecordList, page: PageView): boolean {
  const cue = TEASER.exec(fold(list.records[0]?.headings.at(-1) ?? ''))?.[0];
  if (cue !== undefined) return !fold(ask.text).includes(cue);
  const leadsOn = page.elements.some(
    ({ name, href, region }) => href && href !== page.url && region !== 'navigation' && LEADS_TO_ALL.test(fold(name)),
  );
  return leadsOn && list.records.length <= 8 && !continues(list, page);
}

/** Whether the page's own text gives the figure or names the winner, as a basket gives its total. */
function isStated(
  ask: Ask,
  { operation, cue, measure, comparisons }: ListQuestion,
  list: RecordList,
  page: PageView,
): boolean {
  if (comparisons.length > 0 || continues(list, page)) return false;
  const own = new Set(list.records);
  const prose = page.blocks
    .filter((block) => !own.has(block) && block.kind !== 'heading')
    .map(({ text }) => fold(text));
  if (operation === 'total')
    return (
      /\btotal(?: cost| price| amount)?\W*$|\b(?:order|basket|cart|invoice) total\b|\btotal (?:of|for|in) (?:my|the|this) (?:order|basket|cart|invoice)/i.test(
        ask.text,
      ) && prose.some((text) => /\btotal\b.*\d/.test(text))
    );
  if (cue !== undefined)
    return (
      measure !== 'price' &&
      prose.some((text) => text.includes(`${fold(cue)} ${words(ask.text.split(cue)[1] ?? '')[0]}`))
    );
  const noun = countedIn(ask);
  const asksOfOwner = /\b(?:does|do|did|has)\b/i.test(ask.text);
  // A rounded boast, or a figure for the whole when the question picks some out, is no count.
  const exact = new RegExp(`(?<!(?:over|than|about|around|nearly|almost|up to) |\\d)(\\d+) ${noun}\\b`);
  return (
    operation === 'count' &&
    asksOfOwner &&
    !/\b(?:stock|available|listed|shown|page|list)\b/i.test(ask.text) &&
    prose.some((text) => Number(exact.exec(text.replace(/[,.]/g, ''))?.[1]) > list.records.length)
  );
}

/** What the lookup's own search has found is pages about the things that are counted, unless each of several is one. */
function countsOwnHits(ask: Ask, { operation }: ListQuestion, { records }: RecordList, view: View): boolean {
  const [typed, sent] = stepsOf(view).slice(-2);
  if (operation !== 'count' || ![typed, sent].some((step) => step?.mark.step === 'query')) return false;
  const noun = stem(countedIn(ask) ?? '');
  const areRows = records.every(({ kind }) => kind === 'row');
  return (
    !areRows && (records.length === 1 || !records.every(({ text }) => priceIn(text) || terms(text).includes(noun)))
  );
}

/** The words by which the question names what the whole page is about, as "lemon chicken" does a recipe. */
function ownerIn({ text }: Ask, { title }: PageView): string[] {
  const named = words(/\b(?:in|for|of) (?:the|this) ([^,]+?)\W*$/i.exec(text)?.[1] ?? '');
  return named.length > 1 && words(title).join(' ').includes(named.join(' ')) ? named : [];
}

function namesOtherPage({ text }: Ask, { elements, url }: PageView): boolean {
  const asked = ` ${words(text).join(' ')} `;
  const links = elements.filter(({ name, href }) => href && asked.includes(` the ${words(name).join(' ')} page `));
  return links.length > 0 && !links.some(({ href = '', current }) => current || pageOf(href) === pageOf(url));
}

/** A link named after the things asked about leads to all of them, while this page may show only some. */
function hasOwnPage(word: string, { page, history }: View): boolean {
  if (
    isOperator(word) ||
    word === STOCK ||
    listsOf(page).some(({ records }) => isCategory(word, records) && records.length > 8)
  )
    return false;
  const isNamed = (name: string): boolean => terms(name).join() === stem(word);
  const followed = history.some(({ target }) => target && isNamed(target.name));
  return (
    !followed &&
    page.elements.some(
      ({ name, href, current, region }) => href && href !== page.url && !current && region !== 'main' && isNamed(name),
    )
  );
}
