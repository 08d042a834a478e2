import { type Block, type PageView, stem, terms } from '@fastbrowse/core';
import { fieldsOf, headingsOf, pagerOf, priceIn, type RecordList } from '@fastbrowse/read';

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
const LONG_PAGE_BLOCKS = 60;

/** A list that is a small part of its page does not go on with it, as the next chapter of a manual shows. */
export function continues({ id, records }: RecordList, page: PageView): boolean {
  if (
    page.blocks.length > LONG_PAGE_BLOCKS &&
    records.length < page.blocks.length / 5 &&
    !priceIn(records[0]?.text ?? '')
  )
    return false;
  const { next, more, previous } = pagerOf(page, id);
  return Boolean(next ?? more ?? previous);
}

export function surroundings(list: RecordList, { title, url }: PageView): Set<string> {
  const around = terms([title, ...headingsOf(list), url.replace(/^\w+:\/\/[^/]*/, '')].join(' '));
  return new Set([...around, ...around.flatMap((term) => MEMBERS.get(term) ?? [])]);
}

/** Whether the word says what the whole list is, or names a column, and so picks no records out. */
export function isSubject(word: string, list: RecordList, page: PageView): boolean {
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
export function isCategory(word: string, records: readonly Block[]): boolean {
  return records.some((record) =>
    [...fieldsOf(record).values()].some((value) => value && value.length < 30 && terms(value).join() === stem(word)),
  );
}
