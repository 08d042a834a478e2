import { type Block, type PageView, relevance } from '@fastbrowse/core';
import { amountOf, notationOf } from './amounts.ts';
import { fieldsOf } from './fields.ts';

/** The records of one table, list or grid on one page. */
export interface RecordList {
  id: string;
  records: Block[];
}

const SUMMARY = /^(?:grand |sub-?)?(?:totals?|sum|summe|gesamt|average)(?: \(.*\))?:?$/i;
const CHROME = new Set<string | undefined>(['navigation', 'header', 'footer']);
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
  return [...lists].map(([id, records]) => ({ id, records }));
}

/** The lists with a score for how likely the question is about each, best first. */
export function rankLists(question: string, lists: readonly RecordList[]): (RecordList & { score: number })[] {
  const samples = lists.map(({ records }) => records.slice(0, SAMPLE));
  const named = relevance(
    question,
    samples.map(
      ([first]) => `${first?.headings.at(-1) ?? ''} ${first?.cells?.map(({ header }) => header).join(' ') ?? ''}`,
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
    if (/^@(?:line|name|link|phone|email|author)/.test(key)) continue;
    const texts = records.slice(0, SAMPLE).flatMap((record) => fieldsOf(record).get(key) || []);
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
  const identities = records.map(({ text, cells }, index) => {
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
