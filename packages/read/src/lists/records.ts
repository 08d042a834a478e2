import { type Block, digest, type PageView, relevance } from '@fastbrowse/core';
import { amountOf, notationOf } from './amounts.ts';
import { fieldsOf } from './fields.ts';

/** The records of one table, list or grid on one page. */
export interface RecordList {
  id: string;
  records: Block[];
  /** Set when it joins the like lists under one heading, such as the courses of a menu. */
  sections?: RecordList[];
}

const SUMMARY = /^(?:grand |sub-?)?(?:totals?|sum|summe|gesamt|average|world)(?: \(.*\))?:?$/i;
const CHROME = new Set<string | undefined>(['navigation', 'header', 'footer']);
const IDENTIFIER = /\b(?:id|sku|isbn|zip|postcode|phone)$|^(?:order|invoice|ticket) (?:no\.?|number|#)$/;
/** A record's own number, which measures nothing. */
export const SERIAL = /^(?:#|[A-Z]{1,5}-)\d+$/;
const SAMPLE = 30;

/** The page's lists, without its menus and without rows of totals. */
export function listsOf({ blocks }: Pick<PageView, 'blocks'>): RecordList[] {
  const lists = new Map<string, Block[]>();
  for (const block of blocks) {
    if (!block.list || CHROME.has(block.region) || SUMMARY.test(block.text.trimStart().split('\n', 1)[0] ?? ''))
      continue;
    const records = lists.get(block.list) ?? [];
    lists.set(block.list, records);
    records.push(block);
  }
  const plain = [...lists].map(([id, records]) => ({ id, records }));
  return [...plain, ...joined(plain)];
}

/** Lists of priced things, or tables with the same columns, that stand under subheadings of one heading. */
function joined(lists: RecordList[]): RecordList[] {
  const alike = new Map<string, RecordList[]>();
  for (const list of lists.length > 1 ? lists : []) {
    const [first] = list.records;
    const above = first?.headings.slice(0, -1) ?? [];
    if (!first || above.length === 0 || first.region === 'aside') continue;
    const shape = first.cells?.map(({ header }) => header).join() ?? (fieldsOf(first).get('@price') && first.kind);
    if (!shape) continue;
    const id = `sections:${digest(`${above.join()}:${shape}`)}`;
    const sections = alike.get(id) ?? [];
    alike.set(id, sections);
    sections.push(list);
  }
  return [...alike]
    .filter(([, sections]) => new Set(sections.map(({ records }) => records[0]?.headings.at(-1))).size > 1)
    .map(([id, sections]) => ({ id, sections, records: sections.flatMap(({ records }) => records) }));
}

/** The headings above all of a list's records. */
export function headingsOf({ records, sections }: RecordList): string[] {
  return records[0]?.headings.slice(0, sections ? -1 : undefined) ?? [];
}

/** The lists with a score for how likely the question is about each, best first. */
export function rankLists(question: string, lists: readonly RecordList[]): (RecordList & { score: number })[] {
  const samples = lists.map(({ records }) => records.slice(0, SAMPLE));
  const named = relevance(
    question,
    lists.map((list) =>
      [headingsOf(list).at(-1), ...(list.records[0]?.cells ?? []).map(({ header }) => header)].join(' '),
    ),
  );
  const held = relevance(
    question,
    samples.map((records) => records.map(({ text }) => text).join(' ')),
  );
  return lists
    .map((list, index) => {
      const [first] = list.records;
      const richness = Math.min(first?.text.split('\n').length ?? 1, 4);
      const weight =
        Math.log2(1 + Math.min(list.records.length, 15)) * richness * (first?.region === 'aside' ? 0.2 : 1);
      return { ...list, score: weight * (1 + (named[index] ? 3 : 0) + (held[index] ? 0.5 : 0)) };
    })
    .sort((first, second) => second.score - first.score);
}

/** The keys that at least half of the records have. */
export function keysOf(records: readonly Block[]): string[] {
  const sample = records.slice(0, SAMPLE);
  const counts = new Map<string, number>();
  for (const record of sample) for (const key of fieldsOf(record).keys()) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].filter(([, count]) => count * 2 >= sample.length).map(([key]) => key);
}

/** The keys whose values are figures, each with its unit. */
export function measuresOf(records: readonly Block[], language: string | null): Map<string, string> {
  const measures = new Map<string, string>();
  for (const key of keysOf(records)) {
    if (/^@(?:line|name|link|phone|email|author)/.test(key) || IDENTIFIER.test(key)) continue;
    const texts = records.slice(0, SAMPLE).flatMap((record) => fieldsOf(record).get(key) || []);
    if (texts.every((text) => SERIAL.test(text))) continue;
    const notation = notationOf(texts, language);
    const amounts = texts.flatMap(
      (text) => amountOf(text, { ...notation, order: notation.order ?? 'day_first' }) ?? [],
    );
    if (amounts.length * 2 > texts.length) measures.set(key, amounts.find(({ unit }) => unit)?.unit ?? '');
  }
  return measures;
}

/**
 * What makes each record the same one when it shows again: its text without a leading rank, and its link without
 * tracking. Equal records that first show together, such as two equal payments, are different things and are numbered,
 * unless each record of the list has a link of its own.
 */
export function identitiesOf(records: readonly Block[], known: { has(identity: string): boolean }): string[] {
  const links = records.map(({ links }) =>
    links?.[0]?.href.replace(/[?&](?:page|ref|from|pos|position|utm_\w+)=[^&#]*/g, ''),
  );
  const identities = records.map((record, index) => {
    const { text, cells } = record;
    const [name, price] = ['@name', '@price'].map((key) => record.kind === 'card' && fieldsOf(record).get(key));
    // The rest of a product's card can change between two looks, as when the pointer comes to rest on it.
    if (price && record.links?.[0]?.text === name) return `${name}\n${price}\n${links[index]}`;
    const ranked = /^(?:#|no\.?|rank)$/i.test(cells?.[0]?.header ?? '');
    return `${text.replace(ranked ? /^\d+\.?\s/ : /^\d+[.)]\s/, '')}\n${links[index] ?? ''}`;
  });
  if (!links.includes(undefined) && new Set(links).size === new Set(identities).size) return identities;
  const seen = new Map<string, number>();
  return identities.map((identity) => {
    const earlier = seen.get(identity) ?? 0;
    seen.set(identity, earlier + 1);
    return earlier === 0 || known.has(identity) ? identity : `${identity}\n${earlier}`;
  });
}
