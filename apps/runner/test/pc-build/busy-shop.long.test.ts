import { startSandbox } from '@fastbrowse/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { type Route, serve } from '#support/site.ts';
import { researchPcBuild } from '../../src/pc-build/index.ts';

const { browser } = useBrowser();

const STYLE = `<style>.row{display:flex}.big{font-size:28px}.old{text-decoration:line-through}</style>`;
const WRITES = `<script>
  fetch('/track', { method: 'POST', body: 'seen' });
  fetch('/cart/add?id=1');
  addEventListener('pagehide', () => navigator.sendBeacon('/left', 'bye'));
</script>`;

const money = (cents: number) => `$${(cents / 100).toLocaleString('en-US', { minimumFractionDigits: 2 })}`;
const whole = (cents: number) => Math.floor(cents / 100);

const PRICES = [
  (cents: number) =>
    `<div class="old">${money(cents + 9_000)}</div><div>Save $90.00</div><div>$${whole(cents)}<sup>99</sup></div>`,
  (cents: number) =>
    `<div class="row"><span>$</span><span class="big">${whole(cents)}</span><span>99</span></div><div>Usually <del>${money(cents + 9_000)}</del></div>`,
];

const LAYOUTS = {
  'list items': (inside: string) => `<li>${inside}</li>`,
  'cards that are one link': (inside: string, href: string) =>
    `<a class="tile" style="display:block" href="${href}">${inside.replace(/<(\/?)a\b/g, '<$1span')}</a>`,
  // A text field keeps a box from being seen as one record.
  'boxes with a quantity field': (inside: string) => `<div>${inside}<input aria-label="Quantity" value="1"></div>`,
};

/** A shop with the sandbox's catalogue, in markup as noisy as a real one's. `pages` replaces product pages by title. */
async function busyShop(layout: keyof typeof LAYOUTS, pages: Record<string, Route> = {}) {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const { parts } = sandbox.partsShop();
  const card = ({ id, title, priceCents }, index: number, badge = 'Deal of the day') => {
    const href = `/click?url=${encodeURIComponent(`/p/${id}?utm_source=list`)}`;
    return LAYOUTS[layout](
      `<a href="${href}"><svg width="40" height="40"></svg></a><div><a href="${href}">${title}</a></div>
      <div>${badge}</div><a href="/p/${id}#reviews">4.5 out of 5 stars</a>${PRICES[index % 2](priceCents)}
      <div>or $25/mo</div><div>+ $7.99 shipping</div><a href="/cart/add?id=${id}">Add to cart</a>`,
      href,
    );
  };
  const advert = card({ id: 'ad', title: 'Zed Socket AM5 Desktop Processor', priceCents: 9_999 }, 0, 'Sponsored');
  const listing = `${STYLE}<header>Free shipping over $35</header><h1>Results</h1><ul>${advert}${parts.map((part, index) => card(part, index)).join('')}</ul>`;
  const product = ({ title, priceCents }, index: number) =>
    `${STYLE}<h1>${title}</h1>${PRICES[index % 2](priceCents)}<p>Only 3 left in stock</p>
     <h2>Similar items</h2><ul>${card(parts[0], 0, 'Sold out')}${card(parts[1], 1)}</ul>${WRITES}`;
  const load = { now: 0, most: 0 };
  const site = await serve({
    '/s': async (_, response) => {
      load.most = Math.max(load.most, ++load.now);
      response.on('close', () => load.now--);
      return listing + WRITES;
    },
    ...Object.fromEntries(
      parts.map((part, index) => [
        `/p/${part.id}`,
        Object.entries(pages).find(([name]) => part.title.includes(name))?.[1] ?? product(part, index),
      ]),
    ),
  });
  const outcome = await researchPcBuild({ browser: browser(), shop: { searchUrl: site.url('/s?k={query}') } });
  expect(site.requests.filter(({ path }) => !/^\/(s|p\/N\d+)$/.test(path))).toEqual([]);
  expect(load.most).toBeLessThanOrEqual(3);
  return { ...outcome, site, fitting: parts.filter(({ fit }) => fit === 'fits') };
}

test.each(['list items', 'cards that are one link'] as const)(
  '%s are read through the noise, and nothing that a page sends gets out',
  async (layout) => {
    const { result, report, site, fitting } = await busyShop(layout);
    expect(report.candidates.map(({ url, priceCents, shipping }) => [url, priceCents, shipping])).toEqual(
      fitting.map(({ id, priceCents }) => [site.url(`/p/${id}`), priceCents, '$7.99 shipping']),
    );
    expect(report.verification.rechecks.map(({ verdict }) => verdict)).toEqual(Array(8).fill('confirmed'));
    expect(result.status).toBe('complete');
    expect(result.heldWrites).toContainEqual(
      expect.objectContaining({ request: { method: 'POST', url: site.url('/track') } }),
    );
  },
);

test('a part that is sold out, gone or of another socket is replaced, and one behind a bot check is flagged', async () => {
  const { result, report, fitting } = await busyShop('boxes with a quantity field', {
    'VX 760': '<h1>Vantor VX 760 12GB Graphics Card</h1><p>$429.99</p><p>Currently unavailable.</p>',
    'Steady 850W': (_, response) => response.writeHead(404).end('<h1>Not found</h1>'),
    'B650 Pro': '<h1>Ironbark B650 Pro Motherboard</h1><p>$139.99</p><ul><li>CPU socket: AM4</li><li>ATX</li></ul>',
    'Mesh One': '<h1>Verify you are human</h1>',
    'Solo 120': '<script>alert("Welcome")</script><h1>Frostline Solo 120 Tower CPU Air Cooler</h1><p>$27.99</p>',
  });
  expect(report.candidates.map(({ priceCents }) => priceCents)).toEqual(fitting.map(({ priceCents }) => priceCents));
  expect(result).toMatchObject({ status: 'blocked', reason: expect.stringContaining('price of: Case.') });
  expect(result.data.parts.map(({ title }) => title).join()).toMatch(/EX 780.*B850.*RM 850W.*Mesh One/);
  expect(result.data.warnings.join('\n')).toMatch(
    /sold out[\s\S]*states AM4[\s\S]*is gone[\s\S]*whether it is in stock/,
  );
  expect(result.data.checks.map(({ outcome }) => outcome)).toEqual(['passed', 'unknown', 'passed']);
});

test('a shop that does not answer is an error, with each failed read in the report', async () => {
  const site = await serve({ '/s': (_, response) => void response.destroy() });
  const { result, report } = await researchPcBuild({
    browser: browser(),
    shop: { searchUrl: site.url('/s?q={query}') },
  });
  expect(result).toMatchObject({ status: 'error', reasonCode: 'navigation_failed', data: null });
  expect(report.reads.filter(({ error, sha256 }) => error && !sha256)).toHaveLength(9);
});
