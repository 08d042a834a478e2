import type { Block } from '@fastbrowse/core';

const SOLD_OUT =
  /\b(?:sold[ -]out|out[ -]of[ -]stock|(?:not|back|when) in stock|(?:currently|temporarily) (?:unavailable|not available)|no longer available|discontinued(?! by)|back-?order(?:ed)?|pre-?order|coming soon|(?:auto[ -])notify)\b(?<!^back in stock)|^(?:availability: )?(?:unavailable|not available)\W*$/i;
const NOT_ABOUT_STOCK = /\b(?:almost|nearly|before|if|hide|include|exclude)\b/i;
const IN_STOCK =
  /\b(?:in[ -]stock|ships (?:today|tomorrow|in|within)|ready to ship|available (?:now|online)|only \d+ left)\b|^(?:availability: )?available\W*$/i;
/** A longer line is prose, such as a review, and not a stock label. */
const MAX_LABEL_CHARS = 100;

export function isContent({ region, vanished }: Block): boolean {
  return !vanished && region !== 'navigation' && region !== 'header' && region !== 'footer';
}

/** What the first stock label in the text says. */
export function stockIn(text: string): { inStock: boolean; label: string } | undefined {
  for (const label of text.split('\n')) {
    if (label.length > MAX_LABEL_CHARS) continue;
    if (SOLD_OUT.test(label) && !NOT_ABOUT_STOCK.test(label)) return { inStock: false, label };
    if (IN_STOCK.test(label)) return { inStock: true, label };
  }
  return undefined;
}
