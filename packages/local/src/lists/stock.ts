import { type Block, fold, type SchemaField } from '@fastbrowse/core';
import { yesOrNo } from '@fastbrowse/read';
import { not, type Truth } from './truth.ts';

export const STOCK = 'stock';
/** Stands in the filter for "in stock" on a site that marks only what is sold out. */
export const UNMARKED_STOCK = 'notsoldout';
const GONE =
  /\b(?:out of stock|sold out|unavailable|not (?:currently )?(?:available|in stock)|no longer available|no stock|back ?order(?:ed)?|back in stock|pre-?order|discontinued|coming soon|(?<![\d.,])0 (?:in stock|left|available)|(?:stock|available): (?:0|no)|ausverkauft|nicht (?:auf lager|verfugbar|lieferbar)|epuise|rupture de stock|agotado)\b/;
const THERE =
  /\b(?:in stock|available|\d+ left|(?:low|limited) stock|few left|stock: (?:\d+|yes)|auf lager|lieferbar|en stock|disponible)\b/;

/** The filter with each way of saying "in stock" as one word, chosen by how the first page marks its records. */
export function withStockRule(filter: string[], records: readonly Block[]): string[] {
  const marks = records.map(inStock);
  const word = marks.includes(false) && !marks.includes(true) ? UNMARKED_STOCK : STOCK;
  return filter.flatMap((own) =>
    own === STOCK || own === 'available' ? [word] : own === 'unavailable' ? ['not', word] : [own],
  );
}

export function inStock({ text, cells }: Block): Truth {
  const cell = cells?.find(({ header }) => /stock|availab|on hand|inventory|bestand/i.test(header));
  return (cell && yesOrNo(cell.text)) ?? stockSaidBy(cell?.text ?? text);
}

export function isStockColumn({ type, name, options }: SchemaField): boolean {
  if (options)
    return (
      options.length === 2 &&
      new Set(options.map(stockMeantBy)).size === 2 &&
      !options.map(stockMeantBy).includes(undefined)
    );
  return type === 'boolean' && /stock|availab|sold out/.test(name);
}

function stockMeantBy(option: string): Truth {
  return stockSaidBy(option.replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]/gu, ' '));
}

export function stockSaidBy(text: string): Truth {
  const said = fold(text);
  return GONE.test(said) ? false : THERE.test(said) ? true : undefined;
}

/** A column's value for a thing that is, or is not, in stock. */
export function stockValue({ name, options }: SchemaField, there: Truth): string | boolean | undefined {
  if (options) return options.find((option) => stockMeantBy(option) === there);
  return /out|unavailab/.test(name) ? not(there) : there;
}
