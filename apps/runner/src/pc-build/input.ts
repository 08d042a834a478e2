import { parseNumber } from '@fastbrowse/read';
import { usageError } from '../exit-code.ts';
import { addressOf } from '../run/address.ts';

export const DEFAULT_BUDGET_CENTS = 250_000;

export interface Shop {
  /** The address of a search, with `{query}` where the words go. */
  searchUrl: string;
  /** The result then says that its prices are made up. */
  fictional?: boolean;
}

const MAX_BUDGET_DOLLARS = 1e12;
const AMOUNT = /^(?:usd|us ?\$|\$)? ?(\d(?:[\d.,' _]*\d)?) ?(k|grand|thousand)? ?(?:usd|\$|(?:us )?dollars?|bucks)?$/i;
const READY_SHOPS = new Map([['newegg', 'https://www.newegg.com/p/pl?d={query}']]);
const PLACEHOLDER = /\{query\}|%7Bquery%7D|%s(?![a-z\d])/gi;
const QUERY_PARAMETER = /^(?:q|k|d|s|st|ntt|_?nkw|query|text|(?:search_?)?(?:term|keyword)s?|search(?:_?query)?)$/i;

/** A budget as people type one: `1800`, `$1,799.99`, `2.5k` or `2 500 dollars`. */
export function budgetCentsOf(typed: string): number {
  const [, digits = '', thousands] = AMOUNT.exec(typed.trim().replace(/\s+/g, ' ')) ?? [];
  const figure = digits.replace(/[' _](?=\d{3}(?!\d))/g, '');
  // No budget has three decimals, so "2.500" is a European's two and a half thousand.
  const mark = !thousands && /^[1-9]\d{0,2}\.\d{3}$/.test(figure) ? ',' : '.';
  const value = /^[\d.,]+$/.test(figure) ? (parseNumber(figure, mark) ?? 0) * (thousands ? 1_000 : 1) : 0;
  if (value >= 0.01 && value <= MAX_BUDGET_DOLLARS) return Math.round(value * 100);
  throw usageError(
    `The budget must be an amount of US dollars from a cent to a trillion, such as 1800, $1,799.99 or 2.5k, not ${JSON.stringify(typed)}.`,
  );
}

/** A ready shop's name, an address with `{query}`, or the address of any search on the shop. */
export function shopOf(typed: string): Shop {
  const ready = READY_SHOPS.get(typed.trim().toLowerCase());
  if (ready) return { searchUrl: ready };
  const url = new URL(addressOf(typed));
  if (url.protocol === 'file:' || url.username || url.password || url.host.includes('{')) {
    throw usageError('The shop must be an http or https search address, with a fixed host and no name or password.');
  }
  if (url.href.search(PLACEHOLDER) < 0) url.searchParams.set(queryParameterOf(url), '{query}');
  return { searchUrl: url.href.replace(PLACEHOLDER, '{query}') };
}

function queryParameterOf({ searchParams }: URL): string {
  const names = [...searchParams.keys()];
  return names.find((name) => QUERY_PARAMETER.test(name)) ?? names.findLast((name) => !searchParams.get(name)) ?? 'q';
}

export function searchUrlOf({ searchUrl }: Shop, query: string): string {
  return searchUrl.replaceAll('{query}', encodeURIComponent(query));
}
