import { type Block, type BlockLink, clip, printable } from '@fastbrowse/core';
import { fieldsOf, listsOf, MONEY } from '@fastbrowse/read';
import { objectionTo } from '../constraints.ts';
import type { Candidate, Category } from '../parts.ts';
import { productAddress } from './links.ts';
import { labelledText } from './prices.ts';
import { evidenceOf, type ShopPage } from './visit.ts';
import { isContent, stockIn } from './wording.ts';

export interface Exclusion {
  category: Category;
  title: string;
  reason: string;
}

/** One product's card or row, or the loose blocks that stand for one. */
type Entry = [Block, ...Block[]];

const MAX_TITLE_CHARS = 400;
const MAX_LOOSE_BLOCKS = 20;
const NOT_A_TITLE =
  /^(?:add to|buy|see|view|shop|visit|learn|more|compare|free|rated)\b|\b(?:stars?|reviews?|ratings?)\W*$/i;
const SPONSORED = /^(?:sponsored|promoted|advertisement|ad$)/im;

function readsAsTitle(text: string): boolean {
  return text.split(' ').length >= 3 && text.search(MONEY) < 0 && !NOT_A_TITLE.test(text);
}

/** The link that names a product. Its picture usually leads to the same page, and a promotion's link does not. */
export function titleLinkOf({ links = [] }: Block): BlockLink | undefined {
  const uses = ({ href }: BlockLink): number => links.filter((link) => link.href === href).length;
  return links
    .filter(({ text }) => readsAsTitle(text))
    .sort((first, second) => uses(second) - uses(first) || second.text.length - first.text.length)[0];
}

/** The page's records. Where a product was not seen as one, its linked title gathers the blocks that follow. */
function entriesOf({ snapshot }: ShopPage): Entry[] {
  const records = new Set(listsOf(snapshot).flatMap((list) => list.records));
  const entries: Entry[] = [];
  let open: Entry | undefined;
  for (const block of snapshot.blocks.filter((block) => isContent(block) && block.region !== 'aside')) {
    const isWhole = records.has(block) && block.links !== undefined && block.text.includes('\n');
    if (titleLinkOf(block) || (isWhole && block.text.split('\n').some(readsAsTitle))) {
      const entry: Entry = [block];
      entries.push(entry);
      open = block.text.search(/\p{Sc}|USD/u) < 0 ? entry : undefined;
    } else if (open && open.length < MAX_LOOSE_BLOCKS) {
      open.push(block);
    }
  }
  return entries;
}

function headOf(block: Block): { text: string; href: string | undefined } {
  const fields = fieldsOf(block);
  const names = [fields.get('@name') ?? '', ...block.text.split('\n')].filter(readsAsTitle);
  const text = names.find((name) => /\d/.test(name)) ?? names[0] ?? '';
  return titleLinkOf(block) ?? { text, href: fields.get('@link') ?? undefined };
}

function readEntry(page: ShopPage, entry: Entry, category: Category): Omit<Candidate, 'id'> | Exclusion | undefined {
  const head = headOf(entry[0]);
  const title = clip(printable(head.text), MAX_TITLE_CHARS);
  const details = entry.map(labelledText).join('\n').replace(head.text, '');
  const excluded = (reason: string): Exclusion => ({ category, title, reason });
  if (stockIn(details)?.inStock === false) return excluded('sold out');
  const price = page.prices.priceIn(details);
  if (!price) return entry[0].list ? excluded('shows no price') : undefined;
  if ('problem' in price) return excluded(price.problem);
  if (SPONSORED.test(details)) return excluded('a paid placement');
  const objection = objectionTo(category, { title, details, priceCents: price.cents });
  if (objection) return excluded(objection);
  const url = productAddress(head.href ?? '', page.snapshot.url);
  if (!url) return excluded('does not link to a product page of this shop');
  const shipping = page.prices.shippingIn(details);
  return { category, title, priceCents: price.cents, shipping, url, evidence: evidenceOf(page, entry) };
}

/** What a page of search results offers for a category, and why the rest of it does not count. */
export function readListing(
  page: ShopPage,
  category: Category,
): { found: Omit<Candidate, 'id'>[]; excluded: Exclusion[] } {
  const entries = entriesOf(page).flatMap((entry) => readEntry(page, entry, category) ?? []);
  return {
    found: entries.filter((entry) => 'url' in entry),
    excluded: entries.filter((entry) => 'reason' in entry),
  };
}
