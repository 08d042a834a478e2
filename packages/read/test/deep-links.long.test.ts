import { observe } from '@fastbrowse/observe';
import { deepLink } from '@fastbrowse/read';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serveManual } from '#support/manual.ts';
import { serve } from '#support/site.ts';

const { newPage } = useBrowser();
const PAGES = `library/pickle library/zipfile library/json library/csv library/heapq library/string tutorial/classes
  tutorial/errors howto/sorting faq/design`.split(/\s+/);
const PER_PAGE = 50;

/**
 * Follows the link within the document, and says whether the element that Chromium then marks as `:target` is in view
 * and lies at the block. The block is found apart from the link: by walking the page's letters in step with the blocks.
 */
const check = (link: string, from: number, to: number) => `(async () => {
  location.hash = '#none';
  const url = new URL(${JSON.stringify(link)});
  location.href = url.href;
  for (let tries = 0; tries < 100 && !document.querySelector(':target'); tries++) await new Promise((done) => setTimeout(done, 10));
  const target = document.querySelector(':target');
  if (!target) return false;
  const range = new Range();
  range.setStart(...letters[${from}]);
  range.setEnd(...letters[${to}]);
  const { top, bottom } = range.getBoundingClientRect();
  return range.intersectsNode(target) && bottom > 0 && top < innerHeight;
})()`;

const INDEX_LETTERS = `(() => {
  globalThis.letters = [];
  let text = '';
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    for (const { 0: letter, index } of node.data.matchAll(/[a-z0-9]/gi)) { text += letter; letters.push([node, index]); }
  }
  return text;
})()`;

test('of 500 seeded blocks of the Python manual, 99% get a link that Chromium scrolls to', async () => {
  const manual = await serveManual();
  const page = await newPage();
  const misses: string[] = [];
  for (const [seed, name] of PAGES.entries()) {
    await page.goto(new URL(`${name}.html`, manual.url).href);
    const snapshot = await observe(page);
    const letters = await page.evaluate<string>(INDEX_LETTERS);
    let cursor = 0;
    const places = snapshot.blocks.map((block) => {
      const own = block.text.replace(/[^a-z0-9]/gi, '');
      const from = own ? letters.indexOf(own, cursor) : -1;
      if (from >= 0) cursor = from + own.length;
      return { block, from, to: from + own.length - 1 };
    });
    const worded = places.filter(({ block }) => /[a-z0-9]/i.test(block.text));
    const [drawn = []] = await fc.sample(fc.shuffledSubarray(worded, { minLength: PER_PAGE, maxLength: PER_PAGE }), {
      seed,
      numRuns: 1,
    });
    for (const { block, from, to } of drawn) {
      const link = deepLink(snapshot, block);
      const reached = from >= 0 && (await page.evaluate<boolean>(check(link, from, to)));
      if (!reached) misses.push(`${from} ${JSON.stringify(block.text.slice(0, 80))} ${link}`);
    }
  }
  console.log(`${PAGES.length * PER_PAGE - misses.length} of ${PAGES.length * PER_PAGE} links reached their block`);
  expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(5);
});

test('a link reaches a row whose words only margins part', async () => {
  const row = (n: number) =>
    `<li><span>Sender</span><span>Memo ${n}</span><span>${n % 3} May</span><span>Unread</span>`;
  const rows = Array.from({ length: 12 }, (_, n) => row(n)).join('');
  const site = await serve({ '/': `<style>span { margin: 0 8px } li { height: 120vh }</style><ul>${rows}</ul>` });
  const page = await newPage();
  await page.goto(site.url());
  const snapshot = await observe(page);
  const letters = await page.evaluate<string>(INDEX_LETTERS);
  expect(snapshot.blocks.filter(({ searchText }) => searchText)).toHaveLength(12);
  for (const block of snapshot.blocks) {
    const own = block.text.replace(/\s/g, '');
    const from = letters.indexOf(own);
    const link = deepLink(snapshot, block);
    expect(await page.evaluate(check(link, from, from + own.length - 1)), link).toBe(true);
  }
});
