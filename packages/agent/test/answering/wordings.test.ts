import { expect, test } from 'vitest';
import { z } from 'zod';
import { serve } from '#support/site.ts';
import { plain, useAnswering } from './support.ts';

const { run } = useAnswering();

function table(title: string, ...rows: string[]) {
  const [head, ...body] = rows.map((row) => row.split('|'));
  return `<html lang=en-GB><h1>${title}</h1><table><tr><th>${head.join('<th>')}${body.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`;
}

const PAGES = {
  orders: table(
    'Orders',
    'Order|Placed|Customer|Status|Total',
    '#11|3 Mar 2025|Ann Lee|Shipped|$120.00',
    '#12|9 Apr 2025|Bo Chen|Cancelled|$130.00',
    '#13|4 May 2025|Ann Lee|Shipped|$15.00',
    '#14|2 Mar 2025|Cy Dunn|Pending|$40.00',
  ),
  invoices: table('Invoices', 'Invoice|Status|Amount', 'A-1|Paid|$10', 'A-2|Open|$20', 'A-3|Paid|$40'),
  dishes: table('Dishes', 'Dish|Price|Vegetarian', 'Risotto|€14.50|Yes', 'Ragù|€9.00|No', 'Gnocchi|€12.90|Yes'),
  cart: table('Cart', 'Item|Unit price|Qty|Subtotal', 'Tea|$4|3|$12', 'Mug|$9|2|$18'),
  lands: table('Countries', 'Country|Population (millions)|Coast (km)', 'Aland|60.5|2', 'Beland|9.5|0.4'),
  bank: table('Transactions', 'Description|Amount', 'Salary|+$2,000.00', 'Coffee|-$4.50', 'Rent|-$900.00'),
  flats: table(
    'Flats',
    'Flat|Price|Area|Age',
    'Hill|₹2.4 Cr|900 sq ft|3',
    'Lake|₹85 Lakh|950 sq ft|40',
    'Park|Rs. 99,50,000|700 sq ft|9',
  ),
  parks:
    '<h1>Parks</h1><table><tr><th>Region<th>Park<th>Visitors<tr><td rowspan=2>North<td>Elm<td>800<tr><td>Ash<td>720<tr><td>South<td>Yew<td>60</table>',
  boots: `<h1>Boots</h1><p>We stock over 500 boots.</p><div>
    <article><h2>Trail</h2><p><del>$120</del> $79</p><p>4.5 (12 reviews)</p><p>Only 2 left</p></article>
    <article><h2>City</h2><p>$59<sup>99</sup></p><p>4.8 (3 reviews)</p><p>Sold out</p></article>
    <article><h2>Snow</h2><p>$89 or $7.42/month</p><p>3.9 (40 reviews)</p><p>In stock</p></article></div>`,
  menu: '<h1>Menu</h1><h2>Starters</h2><ul><li>Soup $6<li>Olives $4</ul><h2>Mains</h2><ul><li>Cod $21<li>Dal $14<li>Pie $16</ul>',
};

async function ask(page: keyof typeof PAGES, task: string, schema?: z.ZodType) {
  return run(task, { start: (await serve({ '/': PAGES[page] })).url(), schema });
}

test.each([
  ['orders', 'Total of all orders excluding cancelled ones', '$175.00'],
  ['orders', 'Which customer spent the most?', 'Ann Lee ($135.00)'],
  ['orders', 'Which customer has the most orders?', 'Ann Lee (2)'],
  ['orders', 'How many different customers are there?', '3'],
  ['orders', 'What percentage of orders were cancelled?', '25%'],
  ['orders', 'When was the biggest order placed?', '#12 ($130.00, 9 Apr 2025)'],
  ['orders', 'How many orders were placed in March?', '2'],
  ['orders', 'What is the median total?', '$80.00'],
  ['orders', 'How many orders are there apart from Ann Lee?', '2'],
  ['orders', 'How many orders are there, excluding pending and cancelled?', '2'],
  ['invoices', 'What is the total amount of the paid invoices?', '$50'],
  ['dishes', 'Which vegetarian dish is the cheapest?', 'Gnocchi (€12.90)'],
  ['dishes', 'List all vegetarian dishes', '- Risotto\n- Gnocchi'],
  ['dishes', 'How many dishes are not vegetarian?', '1'],
  ['cart', 'What is the total cost?', '$30'],
  ['lands', 'How many countries have a population over 20 million?', '1'],
  ['lands', 'How many countries have a coast over 500 m?', '1'],
  ['orders', 'How much did Ann Lee spend altogether?', '$135.00'],
  ['orders', 'Are there any pending orders?', '#14'],
  [
    'menu',
    'What is the cheapest main and how many dishes are on the menu?',
    'What is the cheapest main? Dal ($14)\n\nHow many dishes are on the menu? 5',
  ],
  ['bank', 'How much did I spend in total?', '-$904.50'],
  ['bank', 'What was my largest expense?', 'Rent (-$900.00)'],
  ['flats', 'Which flat is the cheapest?', 'Lake (₹85 Lakh)'],
  ['flats', 'Which flat is the largest?', 'Lake (950 sq ft)'],
  ['flats', 'Which flat is the oldest?', 'Lake (40)'],
  ['parks', 'What is the total of visitors in the North?', '1,520'],
  ['boots', 'how many are sold out', '1'],
  ['boots', 'How many boots does the shop have?', '3'],
  ['boots', 'How many boots are on sale?', '1'],
  ['boots', 'Which has the highest rating?', 'City (4.8)'],
  ['boots', 'What would it cost to buy one of each?', '$227.99'],
  ['boots', 'Show me the boots under $60', 'City ($59⁹⁹)'],
  ['boots', 'How much more expensive is Snow than Trail?', '$10'],
  ['boots', 'What is the price range?', '- City ($59⁹⁹)\n- Snow ($89)'],
  ['boots', 'List the boots from most expensive to cheapest', '- Snow ($89)\n- Trail ($79)\n- City ($59⁹⁹)'],
  ['boots', 'What is the second product?', 'City'],
  ['menu', 'How many dishes are on the menu?', '5'],
  ['menu', 'What is the cheapest item?', 'Olives ($4)'],
  ['menu', 'What is the cheapest main?', 'Dal ($14)'],
] as const)('with no key, on the %s page: %s', async (page, task, answer) => {
  const result = await ask(page, task);
  expect([result.reason, plain(result)?.replaceAll('\\', '')]).toEqual([null, answer]);
});

test('with no key, records give their old price, currency and stock as a schema words them', async () => {
  const record = z.object({
    price: z.number(),
    oldPrice: z.number().nullable(),
    currency: z.enum(['USD', 'EUR']),
    availability: z.enum(['in_stock', 'out_of_stock']),
  });
  expect((await ask('boots', 'List the boots', z.array(record))).data).toEqual([
    { price: 79, oldPrice: 120, currency: 'USD', availability: 'in_stock' },
    { price: 59.99, oldPrice: null, currency: 'USD', availability: 'out_of_stock' },
    { price: 89, oldPrice: null, currency: 'USD', availability: 'in_stock' },
  ]);
});

test('with no key, a number and a date are found under other headers', async () => {
  const { data } = await ask(
    'orders',
    'List the pending orders',
    z.array(z.object({ id: z.int(), date: z.iso.date() })),
  );
  expect(data).toEqual([{ id: 14, date: '2025-03-02' }]);
});

test("with no key, a product's page gives its stock and a named link", async () => {
  const site = await serve({ '/': '<h1>Desk</h1><p>Currently out of stock</p><p><a href="/desk.pdf">Manual</a></p>' });
  const schema = z.object({ inStock: z.boolean(), manualUrl: z.url() });
  expect((await run('Get the product', { start: site.url(), schema })).data).toEqual({
    inStock: false,
    manualUrl: site.url('/desk.pdf'),
  });
});
