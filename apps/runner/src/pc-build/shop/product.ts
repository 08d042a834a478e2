import { type Block, words } from '@fastbrowse/core';
import { MEMORY_TYPE, SOCKET } from '../constraints.ts';
import type { Candidate, Evidence } from '../parts.ts';
import { titleLinkOf } from './listing.ts';
import { labelledText } from './prices.ts';
import { evidenceOf, type ShopPage } from './visit.ts';
import { isContent, stockIn } from './wording.ts';

/** The values that a page gives for a property, with the line that gives them. */
export interface Statement {
  values: string[];
  quote: string;
}

export interface ProductFacts {
  price?: { cents: number; evidence: Evidence };
  stock?: { inStock: boolean; label: string };
  socket?: Statement;
  memoryType?: Statement;
}

const OTHER_PRODUCTS =
  /\b(?:related|similar|recommended|sponsored|also (?:bought|viewed|like)|bought together|recently viewed|compare with|alternatives|accessories|reviews|questions)\b/i;
const MIN_SHARED_WORDS = 0.6;
const MAX_LABEL_CHARS = 24;

/** Whether a page's heading and a listing's title name one product. Either may be a shortened form. */
function namesSame(heading: string, title: string): boolean {
  const [shown, listed] = [new Set(words(heading)), new Set(words(title))];
  const shared = [...shown].filter((word) => listed.has(word)).length;
  return shared >= 3 && shared >= Math.min(shown.size, listed.size) * MIN_SHARED_WORDS;
}

/** A buy box has links too, but none with a model's figures in it. */
function isOtherProduct(block: Block): boolean {
  return block.list !== undefined && /\d/.test(titleLinkOf(block)?.text ?? '');
}

/** The blocks about the product itself, from its name on, and then those above it. */
function ownBlocks({ snapshot }: ShopPage, title: string): Block[] {
  const content = snapshot.blocks.filter(isContent);
  const naming = content.filter((block) => namesSame(block.text, title));
  const name = naming.find(({ kind }) => kind === 'heading') ?? naming.find((block) => !titleLinkOf(block));
  if (!name) return [];
  const isOwn = (block: Block): boolean =>
    !isOtherProduct(block) && !block.headings.some((heading) => heading !== name.text && OTHER_PRODUCTS.test(heading));
  const at = content.indexOf(name);
  return [name, ...[...content.slice(at + 1), ...content.slice(0, at)].filter(isOwn)];
}

/** Joins bare figures to the short label or the figure before them, as a price is often laid out in several boxes. */
function phrasesOf(blocks: readonly Block[]): [Block, ...Block[]][] {
  const phrases: [Block, ...Block[]][] = [];
  for (const block of blocks) {
    const phrase = phrases.at(-1);
    const follows = phrase && phrase[0].text.length <= MAX_LABEL_CHARS && !/\p{L}/u.test(block.text);
    if (follows) phrase.push(block);
    else phrases.push([block]);
  }
  return phrases;
}

function priceOf(page: ShopPage, blocks: readonly Block[]): ProductFacts['price'] {
  for (const phrase of phrasesOf(blocks)) {
    const price = page.prices.priceIn(phrase.map(labelledText).join('\n'));
    // A later amount would be some other thing's.
    if (price) return 'cents' in price ? { cents: price.cents, evidence: evidenceOf(page, phrase) } : undefined;
  }
  return undefined;
}

/** A labelled specification comes before the product's name. Prose is left alone, as it speaks of other parts too. */
function statementOf(blocks: readonly Block[], label: RegExp, value: RegExp): Statement | undefined {
  const specifications = blocks.flatMap(({ cells, text }) =>
    (cells ? [text.replaceAll('\n', ' ')] : text.split('\n')).filter((line) => label.test(line)),
  );
  const stating = specifications.filter((line) => value.test(line));
  const quote = stating.length > 0 ? [...new Set(stating)].join('\n') : (blocks[0]?.text ?? '');
  const values = quote.match(new RegExp(value, 'gi'))?.map((found) => found.toUpperCase());
  return values && { values: [...new Set(values)], quote };
}

/** What a product page says of a candidate. Undefined when the page is about something else. */
export function readProduct(page: ShopPage, { title }: Candidate): ProductFacts | undefined {
  const blocks = ownBlocks(page, title);
  if (blocks.length === 0) return undefined;
  return {
    price: priceOf(page, blocks),
    stock: stockIn(blocks.map(labelledText).join('\n')),
    socket: statementOf(blocks, /^(?:(?:cpu|processor|supported|compatible|amd) ){0,2}sockets?\b/i, SOCKET),
    memoryType: statementOf(
      blocks,
      /^(?:(?:supported )?(?:memory|ram)(?: (?:types?|standard|technology|support))?|type)\b/i,
      MEMORY_TYPE,
    ),
  };
}
