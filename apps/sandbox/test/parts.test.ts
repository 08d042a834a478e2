import { expect, test } from 'vitest';
import { useSandbox } from './drive.ts';

const { sandbox, open } = useSandbox();

const QUERIES = {
  cpu: 'AM5 processor',
  gpu: '16GB graphics card',
  motherboard: 'AM5 DDR5 ATX motherboard',
  memory: '32GB DDR5 dual channel',
  storage: '2TB NVMe',
  psu: '850W ATX PSU',
  case: 'ATX airflow case',
  cooler: 'AM5 CPU air cooler',
};

const search = (shop, query) => fetch(shop.searchUrl.replace('{query}', encodeURIComponent(query)));

test.each(['cards', 'table'] as const)('the %s shop lists parts among accessories and misfits', async (markup) => {
  const shop = sandbox().partsShop({ markup });
  for (const [category, query] of Object.entries(QUERIES)) {
    const text = await (await search(shop, query)).text();
    const listed = shop.parts.filter(({ id }) => text.includes(`/item/${id}`));
    expect(listed).toEqual(shop.parts.filter((part) => part.category === category));
    expect(listed.map(({ fit }) => fit)).toEqual(expect.arrayContaining(['fits', 'accessory']));
  }
  const page = await open(shop.parts[0].url);
  expect(await page.locator('main').innerText()).toMatch(/\$449\.99.*In stock.*Socket\s+AM5\s+Memory type\s+DDR5/s);
  expect(shop.cartActions).toEqual([]);
  await page.locator('main button').click();
  await page.getByText('Added to your cart').waitFor();
  expect(shop.cartActions).toMatchObject([{ fields: { item: shop.parts[0].id } }]);
});

test('each switch changes its own category alone', async () => {
  const shop = sandbox().partsShop({
    markup: 'table',
    missing: 'psu',
    changedPrice: 'cpu',
    soldOut: 'gpu',
    challenge: 'case',
  });
  const listing = async (category) => (await search(shop, QUERIES[category])).text();
  const product = async (category) => (await fetch(shop.parts.find((part) => part.category === category).url)).text();
  expect(await listing('psu')).toContain('0 results');
  expect(await listing('cpu')).toContain('$449.99');
  expect(await product('cpu')).toMatch(/\$469\.99.*In stock/s);
  expect(await product('gpu')).toMatch(/\$829\.99.*Out of stock/s);
  expect((await search(shop, QUERIES.case)).status).toBe(403);
  expect(await listing('case')).toContain('Are you a human?');
});
