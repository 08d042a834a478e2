import { runTask } from '@fastbrowse/agent';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';

const { browser } = useBrowser();

const page = (title: string, body: string) =>
  `<!doctype html><meta charset="utf-8"><title>${title}</title><main><h1>${title}</h1>${body}</main>`;
const table = (head: string, ...rows: string[]) =>
  `<table><tr><th>${head.replaceAll('|', '<th>')}${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
const goods = (...items: string[]) =>
  `<ul>${items.map((item) => `<li><h3>${item.replace('|', '</h3><p>')}</p></li>`).join('')}</ul>`;

const SEARCH = '<form role="search" action="/found"><input type="search" name="q" aria-label="Search"></form>';

const pages = {
  '/staff': page(
    'Staff',
    table(
      'Name|Team|Manager|Salary|Hired',
      'Ana Ruiz|Sales|Tom Hale|$52,000|2018',
      'Tom Hale|Sales|Eve Marsh|$71,500|2015',
      'Raj Patel|Support|Tom Hale|$48,300|2019',
      'Eve Marsh|Board||$99,000|2012',
      'Kim Lund|Support|Eve Marsh|$50,100|2022',
    ),
  ),
  '/plans': page(
    'Plans',
    table('|Pro|Basic|Team', 'Price per month|$18|$6|$40', 'Projects|25|3|200', 'Storage|100 GB|5 GB|1 TB'),
  ),
  '/lamps': page('Lamps', goods('Arc Lamp|$80', 'Bell Lamp|$35', 'Cove Lamp|$52', 'Dune Lamp|$120')),
  '/hours': page(
    'Visit us',
    `<ul>${['Monday|Closed', 'Tuesday|8:00 AM to 6:00 PM', 'Saturday|9:30 AM to 2:00 PM'].map((day) => `<li><div>${day.replace('|', '</div><div>')}</div>`).join('')}</ul>
    <p>27 Mill Street, Derby</p>`,
  ),
  '/tower': page(
    'Signal Tower',
    '<table><tr><th>Architect<td>Ilse Rahn<tr><th>Height<td>64 m<tr><th>Completed<td>1911</table><p>The tower is a landmark.</p>',
  ),
  '/options': page(
    'pack',
    `<h2>Options</h2><dl><dt>-q</dt><dt>--quiet</dt><dd><p>Print nothing but errors.</p></dd>
    <dt>-Q</dt><dd><p>Queue the archive for upload.</p></dd>
    <dt>--level=N</dt><dd><p>Sets how hard files are compressed.</p><p>The default is 6.</p></dd></dl>
    <h2>retry_wait</h2><p>Default: 2</p><p>Overrides the setting for one call.</p>
    <h2>RETRY_WAIT</h2><p>Default: 30</p><p>Seconds between attempts.</p>
    <h2>Terms</h2><p>A CRC (Cyclic Redundancy Check) guards each file. A bad CRC stops the run.</p>`,
  ),
  '/crew': page(
    'Crew',
    `${SEARCH}<input type="search" aria-label="Filter" oninput="for (const row of rows.rows) row.hidden = !row.textContent.includes(value)">
    <table><thead><tr><th>Name<th>Cabin<tbody id="rows">${['Al', 'Bo', 'Cy', 'Di', 'Ed'].map((name, place) => `<tr><td>${name} Moss<td>C${place}`).join('')}
    <tr hidden><td>Zoe Wren<td>C7</table>`,
  ),
  '/live': page(
    'Notes',
    '<input type="search" aria-label="Search" oninput="hit.hidden = false"><p id="hit" hidden><a href="/tower">Signal Tower</a></p>',
  ),
  '/wiki': page('Wiki', SEARCH),
  '/found': page('Results', '<ul><li>Create the page "Station boat" on this wiki!</li></ul>'),
  '/manual': page('Manual', '<a href="/tower">Preface</a> <a href="/hours">Setup</a> <a href="/terms">Index</a>'),
  '/terms': page(
    'Index',
    '<dl><dt>backlog, <a href="/hours">Setup</a></dt><dt>RETRY_WAIT, <a href="/options">Tuning</a></dt></dl>',
  ),
};

async function ask(path: string, question: string) {
  const site = await serve(pages);
  const { status, answer, reason } = await runTask(question, { start: site.url(path), browser: browser() });
  const text = answer?.replaceAll(/ ?\[\\?\[?\d+\\?\]?\]\(\S+\)|[\\`]/g, '').trim();
  return { status, text, reason, paths: site.requests.map(({ path }) => path) };
}

test.each([
  ['/staff', "What is Tom Hale's salary?", /^\$71,500$/],
  ['/staff', "Who is Tom Hale's manager?", /^Eve Marsh$/],
  ['/staff', 'How many people report to Tom Hale?', /^2$/],
  ['/staff', 'Who reports to Eve Marsh?', /^- Tom Hale.*\n- Kim Lund.*$/],
  ['/staff', 'How many were hired in 2019 or later?', /^2$/],
  ['/staff', 'Who earns more than Tom Hale?', /^Eve Marsh/],
  ['/plans', 'How much is the Pro plan per month?', /^\$18$/],
  ['/plans', 'How many projects does Team allow?', /^200$/],
  ['/plans', 'Which is the cheapest plan?', /^Basic\b/],
  ['/lamps', 'Which lamps are cheaper than the Arc Lamp?', /^- Bell Lamp.*\n- Cove Lamp.*$/],
  ['/lamps', 'How many lamps cost more than the Cove Lamp?', /^2$/],
  ['/lamps', 'Add up the prices', /^\$287$/],
  ['/hours', 'When do you close on Saturday?', /2:00 PM$/],
  ['/hours', "What's the address?", /27 Mill Street/],
  ['/tower', 'How tall is the tower?', /64 m/],
  ['/options', 'What does -q do?', /Print nothing/],
  ['/options', 'Which option prints only errors?', /--quiet/],
  ['/options', 'How hard are files compressed by default?', /default is 6/],
  ['/options', 'What is the default RETRY_WAIT?', /Default: 30/],
  ['/options', 'What does CRC stand for?', /Cyclic Redundancy Check/],
])('on %s, answers: %s', async (path, question, expected) => {
  expect(await ask(path, question)).toMatchObject({
    status: 'complete',
    reason: null,
    text: expect.stringMatching(expected),
  });
});

test.each([
  ['/staff', "What is Tom Ruiz's salary?"],
  ['/plans', 'How much is the Campus plan per month?'],
  ['/lamps', 'Which lamps are cheaper than the Moon Lamp?'],
  ['/hours', 'When do you close on Friday?'],
  ['/tower', 'When was the tower demolished?'],
])('on %s, gives no answer to: %s', async (path, question) => {
  expect((await ask(path, question)).status).toBe('unverified');
});

test('looks a name up in the index before it tries other pages', async () => {
  const { text, paths } = await ask('/manual', 'What is the default RETRY_WAIT?');
  expect(text).toContain('30');
  expect(paths.filter((path) => path in pages)).toEqual(['/manual', '/terms', '/options']);
});

test("types a name into a table's filter, and leaves the site's search alone", async () => {
  const { text, paths } = await ask('/crew', "What is Zoe Wren's cabin?");
  expect(text).toBe('C7');
  expect(paths).not.toContain('/found');
});

test('opens a result that typing brings up, without sending anything', async () => {
  expect((await ask('/live', 'Who is the architect of the Signal Tower?')).text).toContain('Ilse Rahn');
});

test('does not take the echo of its own query for an answer', async () => {
  const { status, paths } = await ask('/wiki', 'What is the station boat called?');
  expect(paths).toContain('/found');
  expect(status).toBe('unverified');
});
