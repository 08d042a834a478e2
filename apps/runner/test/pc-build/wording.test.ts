import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { objectionTo } from '../../src/pc-build/constraints.ts';
import { budgetCentsOf, searchUrlOf, shopOf } from '../../src/pc-build/input.ts';
import { type Category, dollars } from '../../src/pc-build/parts.ts';
import { productAddress } from '../../src/pc-build/shop/links.ts';
import { PriceReader } from '../../src/pc-build/shop/prices.ts';

describe('a budget', () => {
  test.each([
    ['1800', 180_000],
    [' $1,799.99 ', 179_999],
    ['2.5k', 250_000],
    ['$1.250K', 125_000],
    ['2 500 dollars', 250_000],
    ['USD 2.500', 250_000],
    ['1.799,50$', 179_950],
  ])('may be typed as %s', (typed, cents) => expect(budgetCentsOf(typed)).toBe(cents));

  test.each(['', '0', '-5', 'lots', '€2000', '1500-2000', '1e3', '1,2,3', '20 30', '9'.repeat(30)])(
    'may not be %j',
    (typed) => expect(() => budgetCentsOf(typed)).toThrow(/amount of US dollars/),
  );

  test('is read back from how it is printed', async () => {
    const cents = fc.integer({ min: 1, max: 2e9 });
    await fc.assert(
      fc.property(cents, (amount) => budgetCentsOf(dollars(amount)) === amount),
      { seed: 8 },
    );
  });
});

test.each([
  ['https://shop.test/s?k={query}&n=1', 'https://shop.test/s?k=a%20%26%20b&n=1'],
  ['shop.test/find/{query}', 'https://shop.test/find/a%20%26%20b'],
  ['https://shop.test/s?n=1&keywords=ssd', 'https://shop.test/s?n=1&keywords=a%20%26%20b'],
  ['https://shop.test/s?what=', 'https://shop.test/s?what=a%20%26%20b'],
  ['https://shop.test/search', 'https://shop.test/search?q=a%20%26%20b'],
  ['Newegg', 'https://www.newegg.com/p/pl?d=a%20%26%20b'],
])('the shop %s is searched at %s', (typed, url) => expect(searchUrlOf(shopOf(typed), 'a & b')).toBe(url));

test.each(['nowhere', 'file:///tmp/shop.html', 'https://me:secret@shop.test/?q={query}'])('%s is no shop', (typed) =>
  expect(() => shopOf(typed)).toThrow(/http/),
);

test.each([
  ['https://shop.test/p/1?Item=7&utm_source=x&cm_sp=y#reviews', 'https://shop.test/p/1?Item=7'],
  ['https://ads.test/click?url=https%3A%2F%2Fshop.test%2Fp%2F2%3Fref%3Dad', 'https://shop.test/p/2'],
  ['https://www.shop.test/click?to=%2Fp%2F3', 'https://www.shop.test/p/3'],
  ['https://othershop.test/p/1', undefined],
  ['https://shop.test/?add-to-cart=7', undefined],
  ['javascript:void(0)', undefined],
])('the link %s leads to %s', (href, url) => expect(productAddress(href, 'https://www.shop.test/s')).toBe(url));

test.each([
  ['$1,449.99 (5 Offers)\nSave: $50.00 (10%)\nMore options from $430.00 - $600.00\n$9.99 Shipping', { cents: 144_999 }],
  ['$\n449\n.99\nFREE delivery on orders over $35', { cents: 44_999 }],
  ['Free shipping $449.99 or $38/mo', { cents: 44_999 }],
  ['$449.99 Shipping: $5.99\n$429.99 after $20.00 rebate card', { cents: 44_999 }],
  ['List price:\n$499.99\nOur price: $449.99\n+ $20 off w/ promo code', { cents: 44_999 }],
  ['4.5 out of 5 (1,204)\nUS$449 (about €410)\n12', { cents: 44_900 }],
  ['$449.99/each Savings $20', { cents: 44_999 }],
  ['$449.99 Savings $20', { cents: 44_999 }],
  ['449,99 €', { problem: 'not priced in US dollars' }],
  ['$449.99 CAD', { problem: 'not priced in US dollars' }],
  ['$129.99 to $229.99', { problem: 'shows several prices' }],
  ['See price in cart\n$5.99 shipping', undefined],
])('the price in %j', (text, price) => {
  expect(new PriceReader([], { struck: [], raised: [] }).priceIn(text)).toEqual(price);
});

const TITLES: Record<Category, { parts: string[]; others: string[] }> = {
  cpu: {
    parts: [
      'AMD Ryzen 7 7800X3D - Ryzen 7 7000 Series 8-Core 4.2 GHz Socket AM5 120W AMD Radeon Graphics Desktop Processor',
      'AMD Ryzen™ 5 9600 6-Core Unlocked Desktop Processor with Wraith Stealth Cooler',
    ],
    others: [
      'AMD Ryzen 7 5800X 8-Core Desktop Processor',
      'AMD Ryzen 7 7700X Processor with B650 AM5 Motherboard',
      'Gaming PC, Ryzen 7 7700, 32GB DDR5, RTX 5070',
      'AM5 CPU Cooler, Dual Tower',
      'Refurbished AMD Ryzen 5 7600 AM5 Processor',
    ],
  },
  gpu: {
    parts: [
      'ASUS TUF GeForce RTX 5070 12GB GDDR7 Graphics Card, 3 Fans, GPU Holder',
      'Sapphire Pulse Radeon RX 9070 XT 16G',
    ],
    others: [
      'Water Block for GeForce RTX 5080',
      'GeForce GT 1030 2GB Video Card',
      'Gaming Desktop Ryzen 5 7600 GeForce RTX 5060 8GB',
      'Vertical GPU Mount',
    ],
  },
  motherboard: {
    parts: ['MSI MAG B650 Tomahawk WiFi Motherboard, ATX - Supports AMD Ryzen 9000 Processors, DDR5, LGA 1718'],
    others: ['B650 AM5 Motherboard and Ryzen Combo', 'B760 LGA 1700 DDR5 ATX Motherboard'],
  },
  memory: {
    parts: [
      'Vengeance DDR5 RAM 32GB (2x16GB) 6000MHz',
      'T-Force 32GB Kit (16GBx2) DDR5 Memory',
      'Fury 32GB DDR5 Dual Channel Memory',
    ],
    others: [
      'Vengeance DDR5 RAM 64GB (2x32GB)',
      'Fury 32GB (1x32GB) DDR5 Dual Channel Ready Memory',
      'Fury 32GB DDR5 Memory',
    ],
  },
  storage: {
    parts: ['990 PRO w/ Heatsink SSD 2TB, NVMe M.2, for Laptops and Desktops', 'NV3 2000GB NVMe Solid State Drive'],
    others: ['T7 Portable SSD 2TB NVMe', 'Server 3.2TB NVMe SSD', 'M.2 NVMe SSD Enclosure 2TB'],
  },
  psu: {
    parts: [
      'RM850e Fully Modular ATX Power Supply with 12V-2x6 Cable - 850 Watt',
      'Cooler Master MWE 850W PSU, Flat Cables',
    ],
    others: ['SF850 850W SFX Power Supply', 'HX 1850W Power Supply', '850W Power Supply Tester'],
  },
  case: {
    parts: ['4000D Airflow Mid-Tower ATX PC Case - 2x 120mm Fans, Cable Management, Fits Mini-ITX'],
    others: ['Air 100 Micro-ATX Mesh Case', 'Silent ATX Mid Tower Case', 'ATX Airflow Case Fans'],
  },
  cooler: {
    parts: [
      'Cooler Master Hyper 212 CPU Air Cooler, Aluminum Brackets, AM5/AM4',
      'PA120 CPU Cooler with Thermal Paste, for AM4/AM5',
    ],
    others: ['Cooler Master AM5 Case Fan', '360mm AM5 Water Cooler', 'AM5 CPU Cooler Bracket'],
  },
};

test.each(Object.keys(TITLES) as Category[])('titles as shops write them are sorted for %s', (category) => {
  const { parts, others } = TITLES[category];
  const passes = (title: string) => !objectionTo(category, { title, details: '', priceCents: 20_000 });
  expect([...parts, ...others].filter(passes)).toEqual(parts);
});

test('a card may state what its title leaves out, but cannot overrule it', () => {
  const offer = { details: 'Socket: AM5', priceCents: 5_000 };
  expect(objectionTo('cooler', { ...offer, title: 'D15 CPU Cooler' })).toBeUndefined();
  expect(objectionTo('cooler', { ...offer, title: 'D15 CPU Cooler for LGA1700' })).toMatch(/AM5/);
});
