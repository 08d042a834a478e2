import { type Block, type SchemaField, terms, words } from '@fastbrowse/core';
import { oldPriceIn, priceIn } from '@fastbrowse/read';
import { holds } from './filter.ts';
import { inStock, isStockColumn, stockValue } from './stock.ts';

const OLD_PRICE = /\b(?:old|original|was|list|regular|previous) price$/;
const CODES: Record<string, RegExp> = { $: /^(?:USD|[A-Z]{2}D)$/i, '€': /^EUR$/i, '£': /^GBP$/i, '₹': /^INR$/i };

/** The sign of the record's price, or the one option that the sign can stand for. */
function currencyOf(record: Block, { options }: SchemaField): string | undefined {
  const price = priceIn(record.text);
  const sign = price?.replace(/[\p{N}\s.,'’–-]/gu, '');
  if (!sign || !options) return sign || undefined;
  const fitting = options.filter((option) => option === sign || CODES[sign]?.test(option));
  return fitting.length === 1 ? fitting[0] : undefined;
}

export function judgeCell(record: Block, column: SchemaField, records: readonly Block[]): string | boolean | undefined {
  if (/\bcurrency$/.test(column.name)) return currencyOf(record, column);
  if (OLD_PRICE.test(column.name)) return oldPriceIn(record.text);
  if (column.type !== 'boolean' && !column.options) return undefined;
  if (column.options && !isStockColumn(column)) {
    const held = column.options.filter((option) => holds(record, option.replace(/[_-]/g, ' ')));
    return held.length === 1 ? held[0] : undefined;
  }
  if (isStockColumn(column)) {
    const there =
      inStock(record) ??
      (records.some((other) => inStock(other))
        ? undefined
        : records.some((other) => inStock(other) === false) || undefined);
    return stockValue(column, there);
  }
  const phrase = words(column.name)
    .filter((word) => terms(word).length > 0)
    .join(' ');
  return holds(record, phrase) || (records.some((other) => holds(other, phrase)) ? false : undefined);
}
