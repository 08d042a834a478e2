import { type Block, clip, squash } from '@fastbrowse/core';
import { parseNumber } from '@fastbrowse/read';

const NUMBER = String.raw`\d(?:[\d.,'’\u00a0\u202f]*\d)?`;
const CURRENCY = String.raw`\p{Sc}|\b(?:usd|eur|gbp|chf|jpy|cad|aud|inr|dollars?|euros?|pounds?|francs?)\b`;
const AMOUNT = new RegExp(String.raw`(?:(${CURRENCY})\s?)?(${NUMBER})(?:\s?(${CURRENCY}))?`, 'giu');
const CURRENCY_SIGNS: Record<string, string> = {
  usd: '$',
  dol: '$',
  eur: '€',
  gbp: '£',
  pou: '£',
  fra: 'chf',
  jpy: '¥',
  inr: '₹',
};

const PRICE = String.raw`(?:(?:${CURRENCY})\s?)?${NUMBER}(?:\s?(?:${CURRENCY}))?`;
const TOTAL = /(?<!sub[- ]?)\b(?:total(?! (?:savings?|discount|tax|vat|weight)\b)|amount due|to pay|you pay)\b/i;
const DENIED = /\b(?:not?|never|nothing|without)\b|n['’]t\b/;
const JUST_DENIED = /(?:\bnot?|n['’]t) (?:be |cost )?$/;

type Comparison = (found: number, limit: number) => boolean;

/** The wording around an amount, what it allows, and which words before it turn it round. */
const COMPARISONS = (
  [
    [String.raw`(${PRICE}) (?:or (?:less|under|below|lower|cheaper)|max(?:imum)?|at most|tops)\b`, (a, b) => a <= b],
    [String.raw`(${PRICE}) or (?:more|over|above|higher)\b`, (a, b) => a >= b],
    [
      String.raw`(?:at most|up to|within|<=|≤|(?:max(?:imum)?|budget|limit)(?: of| is|:)?)\s*(${PRICE})`,
      (a, b) => a <= b,
    ],
    [String.raw`(?:at least|>=|≥)\s*(${PRICE})`, (a, b) => a >= b],
    [String.raw`(?:under|below|(?:less|cheaper|lower) than|<)\s*(${PRICE})`, (a, b) => a < b],
    [
      String.raw`(?:over|above|(?:more|more expensive|greater|higher) than|exceed(?:s|ing)?|>)\s*(${PRICE})`,
      (a, b) => a > b,
      DENIED,
    ],
    [String.raw`(?:exactly|equals?|is|costs?|comes to)\s*(${PRICE})`, (a, b) => a === b],
  ] satisfies [string, Comparison, RegExp?][]
).map(([wording, compare, denial = JUST_DENIED]) => ({
  pattern: new RegExp(String.raw`(?<![\p{L}\d])${wording}`, 'u'),
  compare,
  denial,
}));

export interface Amount {
  value: number;
  currency: string | undefined;
}

export function amountsIn(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].flatMap(([, before, digits = '', after]) => {
    const value = parseNumber(digits);
    const sign = (before ?? after)?.toLowerCase();
    return typeof value === 'number' ? [{ value, currency: sign && (CURRENCY_SIGNS[sign.slice(0, 3)] ?? sign) }] : [];
  });
}

export interface Limit extends Amount {
  allows(found: number): boolean;
}

/** The limit that a folded clause sets, such as "under $20", "20 or less" or "don't pay more than $20". */
export function limitIn(clause: string): Limit | undefined {
  for (const { pattern, compare, denial } of COMPARISONS) {
    const match = pattern.exec(clause);
    const [limit] = amountsIn(match?.[1] ?? '');
    if (!limit) continue;
    const denied = denial.test(clause.slice(0, match?.index));
    return { ...limit, allows: (found) => compare(found, limit.value) !== denied };
  }
  return undefined;
}

/** What the page says that the commit costs: its totals, else its prices. */
export function statedAmounts(blocks: Block[]): (Amount & { quote: string })[] {
  const stated = (pick: (text: string) => Amount[]): (Amount & { quote: string })[] =>
    blocks.flatMap(({ text }) => {
      const quote = clip(squash(text), 120);
      return pick(squash(text)).map((amount) => ({ ...amount, quote }));
    });
  const money = (text: string): Amount[] => amountsIn(text).filter(({ currency }) => currency);
  const after =
    (label: RegExp) =>
    (text: string): Amount[] =>
      text
        .split(label)
        .slice(1)
        .flatMap((rest) => money(rest)[0] ?? amountsIn(rest)[0] ?? []);
  const totals = stated(after(TOTAL));
  if (totals.some(({ currency }) => currency)) return totals;
  // A total without a currency may only count the items.
  const amounts = [...totals, ...stated(money)];
  return amounts.length > 0 ? amounts : stated(after(/\b(?:price|cost|amount)\b/i));
}

export function isSameCost(before: Block[], after: Block[]): boolean {
  const [first, second] = [before, after].map((blocks) => statedAmounts(blocks).map(({ value }) => value));
  return String(first) === String(second);
}
