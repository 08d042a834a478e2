import { scriptedJudge } from '@fastbrowse/decide';
import { type Sandbox, type ShopOptions, startSandbox } from '@fastbrowse/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { scripted } from '#support/scripted.ts';
import { type Received, serve } from '#support/site.ts';
import { plain, useAnswering } from './support.ts';

const { run } = useAnswering();
let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox.close());

const ITEMS = Array.from({ length: 45 }, (_, index) => ({
  name: `Lamp ${index + 1}`,
  price: index === 40 ? 3 : 20 + index,
}));
const PAGES = [ITEMS.slice(0, 15), ITEMS.slice(14, 30), ITEMS.slice(30)];

function listing({ query }: Received) {
  const page = Number(query.get('page') ?? 1);
  const rows = PAGES[page - 1]?.map(({ name, price }) => `<tr><td>${name}<td>$${price}`).join('');
  const link = (to: number, name: string) => (PAGES[to - 1] ? `<a href="?page=${to}">${name}</a>` : '');
  return `<h1>Lamps</h1><table><tr><th>Name<th>Price${rows}</table><nav>${link(page - 1, 'Previous')} ${link(page + 1, 'Next')}</nav>`;
}

test.each([
  ['How many lamps are there?', '/', '45'],
  ['How many lamps are there?', '/?page=2', '45'],
  ['Which is the cheapest?', '/', 'Lamp 41 ($3)'],
  ['How many lamps are on the first two pages?', '/', '30'],
  ['Which is the cheapest on page 2?', '/', 'Lamp 15 ($34)'],
  ['What is the total price of the lamps under $22?', '/', '$44'],
  ['What are the 2 most expensive lamps?', '/', '- Lamp 45 ($64)\n- Lamp 44 ($63)'],
  ['Which is cheaper, Lamp 2 or Lamp 41?', '/', 'Lamp 41 ($3)'],
])('RC4: %s from %s covers each distinct record once, and takes no step', async (task, path, answer) => {
  const site = await serve({ '/': listing });
  const result = await run(task, { start: site.url(path) });
  expect([result.reason, plain(result)]).toEqual([null, answer]);
  expect(result.steps.map(({ operation }) => operation)).toEqual(['read', 'done']);
});

test('RC4: a list that is cut short says so', async () => {
  const site = await serve({ '/': listing });
  const capped = await run('How many lamps are there?', { start: site.url(), limits: { maxListPages: 2 } });
  expect([capped.reasonCode, plain(capped)]).toEqual(['list_partial', 'Partial: 30']);
  const broken = await serve({
    '/': (request) => (request.query.get('page') === '3' ? '<h1>Try later</h1>' : listing(request)),
  });
  expect((await run('Which is the cheapest?', { start: broken.url() })).reasonCode).toBe('list_partial');
});

test('RC4: a list that keeps ten rows in the DOM is read to its end', async () => {
  const site = await serve({
    '/': `<h1>Lamps</h1><div id=box style="height:240px;overflow:auto"><ul id=rows style="height:1350px;margin:0;position:relative"></ul></div>
      <script>(box.onscroll = () => { const from = Math.floor(box.scrollTop / 30);
        rows.innerHTML = ${JSON.stringify(ITEMS)}.slice(from, from + 10).map((item, i) =>
          '<li style="position:absolute;top:' + (from + i) * 30 + 'px">' + item.name + ' — $' + item.price).join(''); })()</script>`,
  });
  const result = await run('How many lamps are there? Which is the cheapest?', { start: site.url() });
  expect([result.reason, plain(result)]).toEqual([
    null,
    'How many lamps are there? 45\n\nWhich is the cheapest? Lamp 41 ($3)',
  ]);
});

test('a pager that works by script is clicked through', async () => {
  const site = await serve({
    '/': `<h1>Lamps</h1><ul id=rows></ul><button id=next onclick="show(++page)">Next</button><script>let page = 0;
      function show() { rows.innerHTML = ${JSON.stringify(PAGES)}[page].map((item) => '<li>' + item.name + ' — $' + item.price).join(''); next.disabled = page === 2; } show()</script>`,
  });
  expect(plain(await run('How many lamps are there?', { start: site.url() }))).toBe('45');
});

test.each([
  [0.95, null, '5'],
  [0.5, 'unsure', 'Uncertain: 5'],
])('a judge gives one yes or no for each record, at %d, and code counts', async (yes, reasonCode, answer) => {
  const site = await serve({ '/': listing });
  const judge = scriptedJudge((id, { instructions }) => {
    if (id.startsWith('list.record.')) return /Lamp \d?5\\n/.test(instructions) ? yes : 0.02;
    return id === 'list.source' ? 'list_a' : id.startsWith('claim.') ? 0.9 : undefined;
  });
  const result = await run('How many lamps have a name that ends in five?', {
    start: site.url(),
    judge,
    decider: scripted(),
  });
  expect([result.reasonCode, plain(result), result.citations.length]).toEqual([reasonCode, answer, 5]);
});

test('with no key, a word that no record holds gives no confident zero', async () => {
  const site = await serve({ '/': listing });
  expect((await run('How many lamps are dimmable?', { start: site.url() })).status).toBe('unverified');
});

const SHOPS: ShopOptions[] = [
  {},
  { paging: 'numbered', markup: 'table', german: true },
  { paging: 'more' },
  { paging: 'scroll', markup: 'table' },
];

test.each(SHOPS)('with no key, the shop gives its count and its cheapest: %o', async (options) => {
  for (const task of sandbox.shopTasks({ count: 40, ...options }).slice(0, 2)) {
    const result = await run(task.text, { start: task.start });
    expect([result.reason, task.check(result.answer).failures]).toEqual([null, []]);
  }
});

test('with no key, an array schema is filled with every record of the shop, each value cited', async () => {
  const [task] = sandbox.shopTasks();
  const schema = z.array(z.object({ name: z.string(), price: z.number(), inStock: z.boolean(), url: z.url() }));
  const result = await run('List all products', { start: task?.start, schema });
  expect(result.reason).toBeNull();
  expect(result.data).toMatchObject(
    task?.records.map(({ name, priceCents, inStock }) => ({ name, price: priceCents / 100, inStock })) ?? [],
  );
  expect(result.citations[7]?.paths).toEqual(['/7/name', '/7/price', '/7/inStock', '/7/url']);
});

const PRODUCT = `<h1>Kettle</h1><p>€ 1.299,50</p><h2>Details</h2><dl><dt>Weight<dd>1,2 kg<dt>Colours<dd>red, blue</dl>`;

test('a nested JSON Schema is filled, and a value that the page lacks is missing, not invented', async () => {
  const site = await serve({ '/': `<html lang=de>${PRODUCT}` });
  const details = {
    type: 'object',
    properties: { weight: { type: 'number' }, colours: { type: 'array', items: { type: 'string' } } },
  };
  const properties = { name: { type: 'string' }, price: { type: 'number' }, details, warranty: { type: 'string' } };
  const found = { name: 'Kettle', price: 1299.5, details: { weight: 1.2, colours: ['red', 'blue'] } };
  const lenient = await run('Get the product', {
    start: site.url(),
    schema: { type: 'object', properties, required: ['name'] },
  });
  expect([lenient.reason, lenient.data]).toEqual([null, found]);
  const strict = await run('Get the product', {
    start: site.url(),
    schema: { type: 'object', properties, required: ['name', 'warranty'] },
  });
  expect([strict.reasonCode, strict.data]).toEqual(['data_incomplete', { ...found, warranty: null }]);
});

test('a schema that describes the winner is filled from the whole list', async () => {
  const site = await serve({ '/': listing });
  const result = await run('Find the cheapest lamp', {
    start: site.url(),
    schema: z.object({ name: z.string(), price: z.number() }),
  });
  expect([result.reason, result.data]).toEqual([null, { name: 'Lamp 41', price: 3 }]);
});

test.each([
  ['How many pups were counted at Far Cove in 2024?', /^118\b/],
  ['Which colony has the highest rating?', /^Near Rock/],
  ['What is the total rating of Far Cove and Near Rock?', /^7$/],
])('with no key, a figure in a table is told from a count of its rows: %s', async (task, answer) => {
  const site = await serve({
    '/': '<h1>Seal pups by colony</h1><table><tr><th>Colony<th>2024<th>Rating<tr><td>Far Cove<td>118<td>3<tr><td>Near Rock<td>64<td>4<tr><td>Skerry<td>9<td>1</table>',
  });
  expect(plain(await run(task, { start: site.url() }))).toMatch(answer);
});
