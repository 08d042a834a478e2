import {
  type Ask,
  type Block,
  fold,
  type ListQuery,
  type PageView,
  stem,
  terms,
  type View,
  words,
} from '@fastbrowse/core';
import {
  type DraftQuery,
  draftQuery,
  fieldsOf,
  headingsOf,
  type ListQuestion,
  listsOf,
  pagerOf,
  priceIn,
  QUANTITY,
  type RecordList,
  rankLists,
  withHeaders,
} from '@fastbrowse/read';
import { isOperator, REFERS_TO, STOCK, withStockRule } from './records.ts';

/** `stated`: any answer here is written out, not computed. `elsewhere`: it needs a list, and not one of these. */
export type Chosen = { list: RecordList; query: ListQuery } | 'stated' | 'elsewhere';

const TEASER =
  /\b(?:featured|popular|related|recommended|you (?:may|might)|also (?:like|bought|viewed)|deals?|offers?|new arrivals|best ?sellers?|trending|recently viewed|picks|highlights|saved for later)\b/;
const LEADS_TO_ALL = /^(?:view|see|shop|browse|show) (?:all|the (?:full|whole))\b/;
const GENERIC = new Set(
  terms('item product result record row entry thing one anything listing link address url option'),
);
/** What the records under a collective heading are called. */
const MEMBERS = new Map(
  Object.entries({
    menu: 'dish meal',
    staff: 'employee people person member',
    team: 'employee people person member',
    careers: 'job position vacancy role opening',
    positions: 'job vacancy role opening',
    jobs: 'position vacancy role opening',
    blog: 'post article',
    news: 'article story headline',
    inbox: 'message email',
  }).map(([whole, members]) => [stem(whole), terms(members)]),
);
const COUNTED =
  /\b(?:how many|count(?: the| all)?|number of)(?: of the)? (?!(?:are|is|were|have|has|do|costs?)\b)(.+?)(?= (?:are|is|work|live|reports?|earn|since|before|after|between|above|below|do|does|did|have|has|had|were|was|can|will|costs?|weighs?|in|on|with|without|by|from|under|over|that|which|there|for|at|\w+ed)\b|[?.,]|$)/i;
/** The best list must lead the next by this much. */
const CLEAR_LEAD = 1.25;
const LONG_PAGE_BLOCKS = 60;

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
  if (!ask.columns && isStated(ask, question, list, page)) return 'stated';
  if (draft.loose || (second && list.score < second.list.score * CLEAR_LEAD)) return 'elsewhere';
  const filter = words(draft.query.filter).filter(
    (word) => isOperator(word) || word === STOCK || !isSubject(word, list, page),
  );
  if (filter.some((word) => hasOwnPage(word, view))) return 'elsewhere';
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

function fits(ask: Ask, question: ListQuestion, list: RecordList, draft: DraftQuery, page: PageView): boolean {
  if (draft.needsMeasure) return false;
  if (!ask.columns && list.records[0]?.kind === 'definition') return false;
  const named = (word: string): boolean => GENERIC.has(stem(word)) || surroundings(list, page).has(stem(word));
  if (ask.columns && ask.columns[0]?.path !== '') return Object.keys(draft.query.columns).length > 0;
  if (question.operation === 'list' && (draft.query.conditions.length > 0 || REFERS_TO.test(ask.text))) return true;
  if (question.operation === 'list' || question.operation === 'last') {
    const heading = new Set(terms(list.records[0]?.headings.at(-1) ?? ''));
    const isPlain = list.records[0]?.kind === 'item' && !list.records[0].links;
    return words(ask.text).some((word) =>
      isPlain ? heading.has(stem(word)) : named(word) || isCategory(word, list.records),
    );
  }
  if (question.per && question.operation === 'count') return draft.query.per !== undefined || named(question.per);
  if (question.operation !== 'count')
    return list.records.length > 1 || question.operation === 'total' || continues(list, page);
  if (asksForCell(ask, draft.query, list.records)) return false;
  const noun = countedIn(ask);
  if (noun === 'times') return words(ask.text).some((word) => isCategory(word, list.records));
  if (noun === undefined || /^(?:are|is|of|them)$/.test(noun)) return true;
  if (isCategory(noun, list.records) && list.records[0]?.cells?.some(({ header }) => QUANTITY.test(header)))
    return false;
  // "How many ports" asks for a figure that a record gives, not for the number of records.
  if (list.records.some((record) => givesFigureFor(noun, record))) return false;
  return (
    named(noun) ||
    isCategory(noun, list.records) ||
    list.records.every((record) => terms(fieldsOf(record).get('@name') ?? '').includes(stem(noun))) ||
    list.records[0]?.cells?.some(({ header }) => terms(header)[0] === stem(noun)) === true
  );
}

/** The noun that is counted: `pages` in "how many pages of results". */
function countedIn({ text }: Ask): string | undefined {
  return words(COUNTED.exec(text)?.[1]?.split(' of ')[0] ?? '').at(-1);
}

/** A "how many" that names one record, or a column of figures, asks for a figure that the list gives. */
function asksForCell({ text }: Ask, { filter, conditions }: ListQuery, records: readonly Block[]): boolean {
  if (conditions.length > 0) return false;
  const asked = ` ${words(text).join(' ')} `;
  const names = records.map((record) => ` ${words(fieldsOf(record).get('@name') ?? '').join(' ')} `);
  if (names.filter((name) => asked.includes(name)).length === 1) return !REFERS_TO.test(text);
  const figures = records[0]?.cells?.filter((cell) => /^[\d.,\s]+$/.test(cell.text)) ?? [];
  return words(filter).some((word) => word !== STOCK && figures.some(({ header }) => words(header).includes(word)));
}

function givesFigureFor(noun: string, record: Block): boolean {
  if (
    !record.cells &&
    words(record.text).includes(noun) &&
    new RegExp(`\\d ${noun}\\b`).test(fold(record.text).replace(fold(fieldsOf(record).get('@name') ?? ''), ''))
  )
    return true;
  return [...fieldsOf(record)].some(
    ([key, value]) => !key.startsWith('@') && words(key).includes(noun) && /^\d/.test(value ?? ''),
  );
}

/** Whether too much of the question is about something else than the list. Running text is no catalogue, so it bears less. */
function isAboutElse({ text }: Ask, { filter }: ListQuery, list: RecordList, page: PageView): boolean {
  const { records } = list;
  const asked = terms(filter).filter((term) => term !== STOCK && !isOperator(term));
  if (asked.length === 0) return false;
  const known = new Set([...surroundings(list, page), ...records.flatMap((record) => terms(withHeaders(record)))]);
  const strange = asked.filter((term) => !known.has(term));
  const most = (holds: (record: Block) => unknown): boolean => records.filter(holds).length > records.length / 2;
  const [priced, tabled] = [most((record) => priceIn(record.text)), most(({ kind }) => kind === 'row')];
  if (!priced && !tabled && asked.length > 3) return true;
  // Goods may lack a quality and a table a name, and then the answer is that there are none.
  const names = terms(text.match(/(?<=\s)\p{Lu}\p{Ll}+/gu)?.join(' ') ?? '');
  const unexplained = strange.filter((term) => !tabled || !names.includes(term));
  return unexplained.length > Number(priced) && !continues(list, page);
}

/** A list that is a small part of its page does not go on with it, as the next chapter of a manual shows. */
function continues({ id, records }: RecordList, page: PageView): boolean {
  if (
    page.blocks.length > LONG_PAGE_BLOCKS &&
    records.length < page.blocks.length / 5 &&
    !priceIn(records[0]?.text ?? '')
  )
    return false;
  const { next, more, previous } = pagerOf(page, id);
  return Boolean(next ?? more ?? previous);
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

function surroundings(list: RecordList, { title, url }: PageView): Set<string> {
  const around = terms([title, ...headingsOf(list), url.replace(/^\w+:\/\/[^/]*/, '')].join(' '));
  return new Set([...around, ...around.flatMap((term) => MEMBERS.get(term) ?? [])]);
}

/** Whether the word says what the whole list is, or names a column, and so picks no records out. */
function isSubject(word: string, list: RecordList, page: PageView): boolean {
  const { records } = list;
  const term = stem(word);
  const column = records[0]?.cells?.findIndex(({ header }) => terms(header).includes(term)) ?? -1;
  if (column >= 0)
    return !records.every(({ cells }) => /^(?:yes|no|true|false|[✓✔✗✘—-]|)$/iu.test(cells?.[column]?.text ?? ''));
  if (isCategory(word, records)) return false;
  const held = records.some(({ text }) => terms(text).includes(term));
  const heading = headingsOf(list).findLast((text) => terms(text).includes(term));
  // Under "Laptops and tablets", a laptop is only one kind of record.
  if (heading !== undefined && /\b(?:and|or)\b|[&,]/.test(heading)) return false;
  return held ? heading !== undefined && terms(heading).at(-1) === term : surroundings(list, page).has(term);
}

/** Whether some record has the word alone as one of its values, as a category is. */
function isCategory(word: string, records: readonly Block[]): boolean {
  return records.some((record) =>
    [...fieldsOf(record).values()].some((value) => value && value.length < 30 && terms(value).join() === stem(word)),
  );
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
