import type { PriceStyles } from '../src/pc-build/shop/price-styles.ts';

const MAX_STRUCK_CHARS = 60;

function struckTexts(): string[] {
  return [...document.querySelectorAll('body *')]
    .filter((element) => isStruck(element) && !isStruck(element.parentElement) && element.checkVisibility())
    .map(({ textContent }) => textContent?.trim() ?? '')
    .filter((text) => text.length <= MAX_STRUCK_CHARS);
}

function isStruck(element: Element | null): boolean {
  return element !== null && getComputedStyle(element).textDecorationLine.includes('line-through');
}

function isSetApart(cents: Element, whole: Element): boolean {
  const [small, large] = [getComputedStyle(cents), getComputedStyle(whole)];
  return small.verticalAlign === 'super' || Number.parseFloat(small.fontSize) < Number.parseFloat(large.fontSize);
}

/** The observer marks cents that are raised within a line. Shops also set them small, or in a box of their own. */
function raisedFigures(): string[] {
  const figures: string[] = [];
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  let before: { digits: string; holder: Element } | undefined;
  while (walker.nextNode()) {
    const { parentElement: holder, textContent } = walker.currentNode;
    const text = textContent?.trim() ?? '';
    // The point between dollars and cents is often there, and transparent.
    if (!holder || text === '' || text === '.') continue;
    if (before && /^\d\d$/.test(text) && isSetApart(holder, before.holder)) figures.push(`${before.digits}.${text}`);
    const digits = /^\D{0,12}(\d[\d,]{0,8})$/.exec(text)?.[1];
    before = digits ? { digits, holder } : undefined;
  }
  return figures;
}

Object.assign(globalThis, {
  fastbrowsePriceStyles: (): PriceStyles => ({ struck: struckTexts(), raised: raisedFigures() }),
});
