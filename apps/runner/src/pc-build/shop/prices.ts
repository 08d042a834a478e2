import type { Block } from '@fastbrowse/core';
import { MONEY, parseNumber, plainDigits, priceIn } from '@fastbrowse/read';
import type { PriceStyles } from './price-styles.ts';

export type Price = { cents: number } | { problem: string };

const AMOUNT = String.raw`\$ ?\d[\d,]*(?:\.\d\d)?(?![.,]?\d)`;
const POSTAGE = String.raw`\$\d\d?(?:\.\d\d)?(?![.,]?\d)`;
const CARRIAGE = '(?:shipping|delivery|postage)';
const SHIPPING = new RegExp(
  [
    String.raw`\bfree (?:\S+ )?${CARRIAGE}`,
    String.raw`\b${CARRIAGE}:? ?(?:from |\+ ?)?(?:${POSTAGE}|free\b)(?! ${CARRIAGE})`,
    `${POSTAGE} (?:for )?${CARRIAGE}(?!:| ?${POSTAGE})`,
  ].join('|'),
  'gi',
);
/** Amounts that stand near a price and are not what the part costs. */
const ASIDES = new RegExp(
  [
    String.raw`\b(?:was|list(?: price)?|reg(?:ular)?(?: price)?|msrp|typical(?: price)?|(?:old|previous|original) price|comp(?:are at|\. value)|save(?: up to| an extra)?|savings?|discount|coupon|rebate|over|orders of|from|as low as|starting at|used|open box|refurbished|plan|warranty)(?:[.:]{1,2}\s?| ?)${AMOUNT}(?: ?[-–] ?${AMOUNT})?`,
    String.raw`^(?:was|list price|regular price|msrp|save|you save)\n${AMOUNT}`,
    String.raw`${AMOUNT} ?(?:/ ?(?!ea|pc|unit)\p{L}+|(?:per|a) (?:month|week)|monthly|off\b|(?:mail-in |instant )?(?:rebate|savings|coupon|discount)(?!:| ?\$)|(?:promotional )?gift card|value\b|after\b|(?:with|w/) (?:promo|code|coupon))`,
    String.raw`\b(?:payments|instal?lments) of ${AMOUNT}|[-−]${AMOUNT}`,
  ].join('|'),
  'gimu',
);
const OTHER_DOLLARS = new RegExp(
  String.raw`\b(?:CAD?|CDN|C|AUD?|A|NZD?|MXN?|SGD?|HKD?) ?${AMOUNT}|${AMOUNT} ?(?:CAD|AUD|NZD|MXN|SGD|HKD)\b`,
  'g',
);
const US_DOLLARS = /^(?:US)?\$|USD|dollar|\d ?\$$/;

function centsOf(amount: string): number {
  return Math.round((parseNumber(amount, '.') ?? 0) * 100);
}

function amountsIn(text: string): number[] {
  return (text.match(MONEY) ?? []).map(centsOf);
}

/** A block's text, in which each of a row's or a definition's values follows its header. */
export function labelledText({ cells, text }: Block): string {
  return cells?.map((cell) => (cell.header ? `${cell.header}: ${cell.text}` : cell.text)).join('\n') ?? text;
}

/** Reads what things cost on one page. */
export class PriceReader {
  readonly #raised: ReadonlySet<string>;
  /** For each amount that is struck through somewhere: how often it also shows unstruck. */
  readonly #unstruck = new Map<number, number>();

  constructor(blocks: readonly Block[], { struck, raised }: PriceStyles) {
    this.#raised = new Set(raised);
    // A struck price often holds a second copy of itself for screen readers.
    const former = struck.flatMap((text) => [...new Set(amountsIn(this.#joined(text)))]);
    for (const cents of former) this.#unstruck.set(cents, (this.#unstruck.get(cents) ?? 0) - 1);
    for (const cents of amountsIn(this.#joined(blocks.map(({ text }) => text).join('\n')))) {
      const count = this.#unstruck.get(cents);
      if (count !== undefined) this.#unstruck.set(cents, count + 1);
    }
  }

  /** The one price in US dollars that the text asks now. Undefined when it names none. */
  priceIn(text: string): Price | undefined {
    const plain = this.#joined(text).replace(SHIPPING, '\n').replace(ASIDES, '\n');
    const inDollars = plain
      .replace(OTHER_DOLLARS, '\n')
      .replace(MONEY, (amount) => (US_DOLLARS.test(amount) ? amount : '\n'));
    const amounts = amountsIn(inDollars);
    if (amounts.length === 0) return plain.search(MONEY) < 0 ? undefined : { problem: 'not priced in US dollars' };
    const lowest = Math.min(...amounts);
    const current = inDollars.replace(MONEY, (amount) => (this.#isFormer(centsOf(amount), lowest) ? '\n' : amount));
    const price = priceIn(current);
    if (price === null) return { problem: 'shows several prices' };
    return price && centsOf(price) > 0 ? { cents: centsOf(price) } : undefined;
  }

  shippingIn(text: string): string | null {
    return this.#joined(text).match(SHIPPING)?.[0] ?? null;
  }

  /** One part's former price can be another's present one. It is then the former only beside a lower price. */
  #isFormer(cents: number, lowest: number): boolean {
    const count = this.#unstruck.get(cents);
    return count !== undefined && (count <= 0 || cents > lowest);
  }

  /** Puts together the prices whose sign, dollars and cents stand in separate boxes. */
  #joined(text: string): string {
    return plainDigits(text)
      .replace(/(?<!\d ?)\$\s(?=\d)/g, '$')
      .replace(/(?<=\$[\d,]{1,9})\s?\.\s?(?=\d\d(?!\d))/g, '.')
      .replace(/\$(\d[\d,]{0,8}?)\s?(\d\d)(?![.,]?\d)(?:\s(\d\d)(?![.,]?\d))?/g, (whole, head, tail, cents) => {
        const figure = cents ? `${head}${tail}.${cents}` : `${head}.${tail}`;
        return this.#raised.has(figure) ? `$${figure}` : whole;
      });
  }
}
