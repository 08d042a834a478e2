import { type Ask, type Block, clip, jsonBytes, relevance } from '@fastbrowse/core';
import { withHeaders } from '../cite/quote.ts';
import type { Candidate } from '../text/candidates.ts';
import { DATE } from '../text/dates.ts';
import { EMAIL, MONEY, PHONE } from '../text/patterns.ts';
import { sentences } from '../text/sentences.ts';

/** A block as a model sees it. */
export interface Passage {
  id: string;
  under: string;
  text: string;
}

const EXPECTATIONS: [question: RegExp, kinds: Candidate['kind'][], sign?: RegExp][] = [
  [/\be-?mail\b/i, ['email'], EMAIL],
  [/\b(?:tele)?phone\b|\bcall\b/i, ['phone'], PHONE],
  [/\b(?:url|link|href|web address)\b/i, ['link', 'url']],
  [/\b(?:price|cost|fee|fare|total|how much)s?\b/i, ['money', 'quantity', 'number'], MONEY],
  [/\b(?:when|date|year|time|hours)\b/i, ['date', 'time', 'number', 'quantity'], DATE],
  [/\bhow (?:many|long|far|old|big|tall|heavy)\b/i, ['number', 'quantity']],
  [/\b(?:who|whom|where)\b/i, ['name']],
  [/\b(?:reference|code|number|id|version)\b/i, ['code', 'number']],
];
const MAX_PASSAGE_CHARS = 900;

/** The kinds of span that the wording leads one to expect. */
export function expectedKinds({ text, field }: Ask): Candidate['kind'][] {
  if (field?.type === 'number' || field?.type === 'integer') return ['money', 'quantity', 'number'];
  return EXPECTATIONS.find(([question]) => question.test(text))?.[1] ?? [];
}

/** Every block of the page, from the most to the least likely to hold the answer. */
export function rankBlocks(question: string, blocks: readonly Block[]): Block[] {
  const own = relevance(question, blocks.map(withHeaders));
  const above = relevance(
    question,
    blocks.map(({ headings }) => headings.join(' ')),
  );
  const sign = EXPECTATIONS.find(([wording]) => wording.test(question))?.[2];
  const score = ({ kind, region, text, vanished }: Block, index: number): number => {
    // A bare value often follows its label, and "$40" shares no word with "price".
    const nearby = 0.3 * (own[index - 1] ?? 0) + 0.4 * (above[index] ?? 0);
    const bonus = (sign && text.search(sign) >= 0 ? 1.5 : 0) + (kind === 'status' || vanished ? 3 : 0);
    return ((own[index] ?? 0) + nearby + bonus + 0.01) * (region === 'navigation' ? 0.3 : 1);
  };
  return blocks
    .map((block, index) => ({ block, score: score(block, index) }))
    .sort((first, second) => second.score - first.score)
    .map(({ block }) => block);
}

/** The block with its headers. A long one keeps the sentences that are nearest to the question. */
export function passageOf(block: Block, question: string, maxChars = MAX_PASSAGE_CHARS): Passage {
  const text = withHeaders(block);
  const under = clip(block.headings.slice(-3).join(' > '), 160);
  if (text.length <= maxChars) return { id: block.id, under, text: text.toWellFormed() };
  const parts = sentences(text);
  const scores = relevance(question, parts);
  const best = scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 0));
  const start = Math.max(0, text.indexOf(parts[best] ?? '') - Math.floor(maxChars / 3));
  return { id: block.id, under, text: clip(start > 0 ? `[…]${text.slice(start)}` : text, maxChars) };
}

/** Packs items, in order, into at most `most` batches within a count and a size. */
export function batches<T>(items: Iterable<T>, limits: { most: number; count: number; bytes: number }): T[][] {
  const all: T[][] = [];
  let bytes = 0;
  for (const item of items) {
    const size = jsonBytes(item);
    const batch = all.at(-1);
    const fits = batch !== undefined && batch.length < limits.count && bytes + size <= limits.bytes;
    if (!fits && all.length === limits.most) break;
    if (fits) batch.push(item);
    else all.push([item]);
    bytes = (fits ? bytes : 0) + size;
  }
  return all;
}
