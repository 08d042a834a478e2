import { expect, test } from 'vitest';
import { isHarmless } from '../../src/safety/exemptions.ts';
import { writeOf } from '../../src/safety/requests.ts';

async function passes(path, data, purpose = {}, holdsSecret = false) {
  const request = { method: 'POST', url: `http://127.0.0.1${path}`, type: 'Fetch', headers: {} };
  return isHarmless(await writeOf({ ...request, body: JSON.stringify(data) }), purpose, holdsSecret);
}

const persisted = (operationName) => ({ operationName, extensions: { persistedQuery: { sha256Hash: 'a1' } } });
const QUERY = { query: '{ me { id } }' };

test.each([
  ['/collect', { event: 'click', page: '/' }],
  ['/api/analytics', { message: 'slow' }],
  ['/orders/search', { status: 'open' }],
  ['/api/filter', { colour: 'red' }],
  ['/api/products', { page: 2, limit: 20 }],
  ['/api/getOrders', { year: 2026 }],
  ['/rpc', { method: 'listProducts' }],
  ['/api', { query: 'mutation rates in yeast' }],
  ['/api', { query: '# '.repeat(5000) }],
  ['/graphql', { query: 'query ($q: String) { find(q: $q) { id } }', variables: { q: 'mutation' } }],
  ['/graphql', [QUERY, persisted('CartQuery')]],
  ['/graphql', persisted('GetCart')],
])('a POST to %s that reads or reports passes', async (path, data) => {
  expect(await passes(path, data)).toBe(true);
});

test.each([
  ['/collect', { reward: 7 }],
  ['/invoices/7/collect', { amount: 5, page: 'invoice' }],
  ['/api/track-order', { id: 7 }],
  ['/playlists/1/track', { id: 7 }],
  ['/saved-search', { q: 'lamp' }],
  ['/mail/filter', { from: 'ada', forwardTo: 'bo' }],
  ['/quiz/results', { answers: [1] }],
  ['/accept', { terms: 'on' }],
  ['/card', { limit: 5000 }],
  ['/get-started', { plan: 'pro' }],
  ['/api/load-funds', { amount: 5 }],
  ['/graphql', persisted('Finish')],
  ['/graphql', [QUERY, persisted('Finish')]],
  ['/graphql', [persisted('GetCart'), { id: 'a1' }]],
  ['/graphql', [...Array(300).fill(QUERY), { query: 'mutation { pay }' }]],
  ['/query', { query: 'query A { a }\n# note\nmutation B($x: In = { a: 1 }) { pay }' }],
])('a POST to %s that only resembles one does not', async (path, data) => {
  expect(await passes(path, data)).toBe(false);
});

test.each([
  ['/api/token', { u: 'ada', p: 'x' }, true, true],
  ['/checkout/login', { password: 'x' }, false, true],
  ['/session/create', { p: 'x' }, false, true],
  ['/auth/register', { email: 'ada', password: 'x' }, true, false],
  ['/account/delete', { u: 'ada' }, false, false],
  ['/next', { item: 7 }, false, false],
])('during a sign-in, a POST to %s with %j (a secret: %s) passes: %s', async (path, data, holdsSecret, expected) => {
  expect(await passes(path, data, { signIn: true, contents: ['ada'] }, holdsSecret)).toBe(expected);
});

test("a search covers its own request, and not an earlier action's late one", async () => {
  const search = { search: true, contents: ['Lamps'] };
  expect(await passes('/api/products', { kind: 'lamps' }, search)).toBe(true);
  expect(await passes('/next', { item: 7 }, search)).toBe(false);
});
