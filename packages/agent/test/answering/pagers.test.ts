import { expect, test } from 'vitest';
import { trustingVerifier } from '#support/scripted.ts';
import { type Received, serve } from '#support/site.ts';
import { plain, useAnswering } from './support.ts';

const { run } = useAnswering();
const MUGS = Array.from({ length: 8 }, (_, index) => `<li>Mug ${index + 1} — $${index + 5}`);
const GALLERY = `<h2>Gallery</h2><p id=photo>Front</p><button onclick="photo.textContent += ' again'">Next</button>`;

const list = (page: number) => `<h1>Mugs</h1><ul id=rows>${MUGS.slice(page * 3 - 3, page * 3).join('')}</ul>`;
const paged =
  (pager: (page: number) => string) =>
  ({ query }: Received) => {
    const page = Number(query.get('page') ?? Number(query.get('from')) / 3 + 1);
    return list(page) + pager(page);
  };
const scripted = (
  onclick: string,
  size = 4,
) => `<h1>Mugs</h1><ul id=rows></ul><button onclick="${onclick}">Next</button>
  <script>let page = 0; const show = () => rows.innerHTML = ${JSON.stringify(MUGS)}.slice(page * ${size}, (page + 1) * ${size}).join(''); show()</script>`;
const numbers = (page: number) =>
  [1, 2, 3].map((n) => (n === page ? n : `<a href="?from=${n * 3 - 3}">${n}</a>`)).join(' ');

test.each([
  ['a "Next" that stays enabled', scripted('if (page < 1) show(++page)'), '8'],
  [
    'a "Next" to an empty page',
    paged((page) => `${page > 3 ? '<p>No mugs found</p>' : ''}<a href="?page=${page + 1}">Next</a>`),
    '8',
  ],
  [
    'an arrow with no name',
    paged((page) => (page < 3 ? `<a href="?page=${page + 1}"><svg width=20 height=20></svg></a>` : '')),
    '8',
  ],
  ['numbers with none marked as current', paged(numbers), '8'],
  ["a gallery's own button", list(1) + GALLERY, '3'],
  ["a gallery's button below the real one", scripted('if (page < 1) show(++page)') + GALLERY, '8'],
  ['a link to the next chapter', `${list(1)}<a rel=next href="/care">Next</a>`, '3'],
])('RC4: a list is read to its end, and no further, with %s', async (_, page, count) => {
  const site = await serve({ '/': page, '/care': '<h1>Care</h1><ul id=rows><li>Rinse<li>Dry</ul>' });
  const result = await run('How many mugs are there?', { start: site.url() });
  expect([result.reason, plain(result)]).toEqual([null, count]);
});

test.each([
  ['"Next" does nothing from the start', scripted('')],
  ['"Next" fails while a clock ticks', `<header id=clock>9:00</header>${scripted("clock.textContent = '9:01'")}`],
  ['a later page fails to load', scripted("page < 1 ? show(++page) : fetch('/missing')", 3)],
  ['the page counts more results than it shows', `${list(1)}<p>8 results</p>`],
])('RC4: the answer is partial when %s', async (_, page) => {
  const site = await serve({ '/': page });
  expect((await run('Which is the cheapest?', { start: site.url() })).reasonCode).toBe('list_partial');
});

test('RC4: a card whose text changes while the list grows counts once', async () => {
  const card = (n: number) => `<li><h2><a href="/${n}">Mug ${n}</a></h2><p>$9</p>`;
  const site = await serve({
    '/': `<h1>Mugs</h1><ul id=rows>${card(1)}${card(2)}</ul><button id=more>Load more</button><script>more.onclick = () => {
      rows.firstChild.insertAdjacentHTML('beforeend', '<p>Quick view</p>'); rows.insertAdjacentHTML('beforeend', '${card(3)}'); more.remove(); }</script>`,
  });
  expect(plain(await run('How many mugs are there?', { start: site.url() }))).toBe('3');
});

test('later pages are turned while earlier ones are judged, and count whatever order the verdicts come in', async () => {
  const more = `<h1>Mugs</h1><ul id=rows></ul><button onclick="show()">Load more</button><script>
    let shown = 0; const mugs = ${JSON.stringify(MUGS)};
    function show() {
      rows.innerHTML = mugs.slice(0, shown += 3).join('');
      if (shown >= mugs.length) document.querySelector('button').remove();
    }
    show()</script>`;
  const site = await serve({ '/': more });
  const judged: string[] = [];
  let releaseSecond = () => {};
  const thirdIsJudged = new Promise<void>((resolve) => {
    releaseSecond = resolve;
  });
  const reader = {
    async read({ view, requirements: [ask] }) {
      const records = view.page.blocks.filter(({ list }) => list);
      if (records[0].text.startsWith('Mug 4')) await thirdIsJudged;
      if (records[0].text.startsWith('Mug 7')) setImmediate(releaseSecond);
      judged.push(records[0].text.slice(0, 5));
      const blockIds = records.filter(({ text }) => /^Mug [1458]/.test(text)).map(({ id }) => id);
      const query = { operation: 'count', filter: 'blue', conditions: [], columns: {} };
      const finding = { kind: 'list', requirementId: ask.id, list: records[0].list, query, blockIds, unsureIds: [] };
      return [{ ...finding, confidence: 1, reader: 'test' }];
    },
  };
  const result = await run('How many mugs are blue?', { start: site.url(), reader, verifier: trustingVerifier });
  expect(judged).toEqual(['Mug 1', 'Mug 7', 'Mug 4']);
  expect(plain(result)).toBe('4');
});

test('a page of a list that is slow to come does not hold up the next', async () => {
  let releaseSecond = () => {};
  const thirdIsAsked = new Promise<void>((resolve) => {
    releaseSecond = resolve;
  });
  const site = await serve({
    '/': async (request) => {
      if (request.query.get('page') === '2') await thirdIsAsked;
      if (request.query.get('page') === '3') releaseSecond();
      return paged((page) => numbers(page).replace('from=3', 'page=2').replace('from=6', 'page=3'))(request);
    },
  });
  expect(plain(await run('How many mugs are there?', { start: site.url() }))).toBe('8');
});

const crowd = (page: number) =>
  Array.from({ length: 120 }, (_, index) => {
    const id = page * 120 + index;
    return `<li><a href="/mug/${id}">Mug ${id}</a> $9 <button>Buy</button> <button>Keep</button> <button>Share</button>`;
  }).join('');

test.each([
  [
    'page numbers',
    ({ query }: Received) =>
      `<h1>Mugs</h1><ul>${crowd(Number(query.get('page') ?? 1))}</ul><a href="?page=1">1</a> <a href="?page=2">2</a>`,
  ],
  [
    'a button that loads more',
    `<h1>Mugs</h1><ul id=rows>${crowd(1)}</ul><template>${crowd(2)}</template>
      <button onclick="rows.append(document.querySelector('template').content); this.remove()">Voir plus</button>`,
  ],
])('RC4: a list with more controls than a look keeps is followed by %s', async (_, page) => {
  const site = await serve({ '/': page });
  expect(plain(await run('How many mugs are there?', { start: site.url() }))).toBe('240');
});

test('pages whose addresses differ only after the # are each loaded anew', async () => {
  const site = await serve({
    '/': `<h1>Mugs</h1><ul id=rows></ul>${[1, 2, 3].map((n) => `<a href="#/page/${n}">${n}</a>`).join(' ')}<script>
      const show = () => { const page = location.hash.at(-1) ?? 1; rows.innerHTML = ${JSON.stringify(MUGS)}.slice(page * 3 - 3, page * 3).join(''); };
      onhashchange = () => setTimeout(show, 300); show()</script>`,
  });
  expect(plain(await run('How many mugs are there?', { start: site.url() }))).toBe('8');
});

test('a read-only run lets no page of a list send anything as it is left', async () => {
  const parting = `<script>onpagehide = () => { navigator.sendBeacon('/bye'); fetch('/seen', { method: 'POST', keepalive: true }); }</script>`;
  const site = await serve({
    '/': paged((page) => numbers(page).replace('from=3', 'page=2').replace('from=6', 'page=3') + parting),
  });
  const result = await run('How many mugs are there?', { start: site.url(), readOnly: true });
  expect([plain(result), site.writes()]).toEqual(['8', []]);
});
