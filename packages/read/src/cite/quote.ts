import { type Block, byRelevance, type PageView, squash } from '@fastbrowse/core';
import { sentences } from '../text/sentences.ts';
import { PageText, withFragment } from './fragment.ts';

export type QuotedPage = Pick<PageView, 'url' | 'blocks'> & Partial<Pick<PageView, 'contentType'>>;

/** Page text with its place. */
export interface Quote {
  url: string;
  quote: string;
  deepLink: string;
}

const MAX_WHOLE_QUOTE_CHARS = 300;
const indexes = new WeakMap<readonly Block[], Map<string | undefined, PageText>>();

/** The text of a block's own document: a link opens one frame, or one page of a file, at a time. */
function textAround({ blocks }: QuotedPage, { source }: Block): PageText {
  const bySource = indexes.get(blocks) ?? new Map<string | undefined, PageText>();
  const text =
    bySource.get(source) ?? new PageText(blocks.filter((block) => block.source === source && !block.vanished));
  indexes.set(blocks, bySource.set(source, text));
  return text;
}

/** An address that scrolls to a block, to a verbatim part of it, or from it through a later block. */
export function deepLink(page: QuotedPage, block: Block, extent: string | Block = block): string {
  const url = addressOf(page, block);
  if (block.vanished || /csv|pdf/.test(page.contentType ?? '')) return url;
  const from = typeof extent === 'string' ? Math.max(0, block.text.indexOf(extent)) : 0;
  const [last, to] = typeof extent === 'string' ? [block, from + extent.length] : [extent, extent.text.length];
  const fragment = textAround(page, block).fragment(block, from, last, to);
  return fragment ? withFragment(url, fragment) : url;
}

function addressOf(page: QuotedPage, { source }: Block): string {
  return source && /^(?:https?|file):/.test(source) ? source : page.url;
}

/** Whole blocks that follow each other on the page, as one quote. */
export function quoteBlocks(page: QuotedPage, blocks: [Block, ...Block[]]): Quote {
  const quote = blocks.map(({ text }) => text).join('\n');
  return { url: addressOf(page, blocks[0]), quote, deepLink: deepLink(page, blocks[0], blocks.at(-1)) };
}

/** The part of a block that proves a span: a row with its headers, a short block whole, else the span's sentence. */
export function quoteSpan(page: QuotedPage, block: Block, span: string | undefined, question: string): Quote {
  const whole = quoteBlocks(page, [block]);
  if (block.kind === 'row' && block.cells) return { ...whole, quote: withHeaders(block) };
  if (span === undefined || block.text.length <= MAX_WHOLE_QUOTE_CHARS) return whole;
  const holding = sentences(block.text).filter((sentence) => holdsSpan(sentence, span));
  const [sentence] = byRelevance(question, holding, (text) => text);
  if (!sentence || sentence.length < 25) return whole;
  return { ...whole, quote: sentence, deepLink: deepLink(page, block, sentence) };
}

/** A row as one `header: value` line a cell. */
export function withHeaders({ cells, text, kind }: Block): string {
  if (kind !== 'row' || !cells?.some(({ header }) => header)) return text;
  return cells
    .flatMap((cell) => (cell.text ? [cell.header ? `${cell.header}: ${cell.text}` : cell.text] : []))
    .join('\n');
}

/** Whether the span stands in the text as whole words and figures: `4` is not in `40`, nor `12` in `12,400`. */
export function holdsSpan(text: string, span: string): boolean {
  if (!span.trim()) return false;
  const spaced = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}|\d[.,]?\d/uy;
  const splits = (at: number): boolean =>
    [at - 2, at - 1].some((start) => {
      spaced.lastIndex = Math.max(start, 0);
      return start >= 0 && spaced.test(text) && spaced.lastIndex > at;
    });
  for (let at = text.indexOf(span); at >= 0; at = text.indexOf(span, at + 1)) {
    if (!splits(at) && !splits(at + span.length)) return true;
  }
  return false;
}

/** A test of whether a quote still stands among a page's blocks. */
export function quoteFinder(blocks: readonly Block[]): (quote: string) => boolean {
  const plain = blocks.map(({ text }) => squash(text));
  const whole = new Set([...plain, ...blocks.map((block) => squash(withHeaders(block)))]);
  const running = plain.join(' ');
  return (quote) => whole.has(squash(quote)) || holdsSpan(running, squash(quote));
}
