import { runTask } from '@fastbrowse/agent';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';

const { browser } = useBrowser();

const MENU = ['Museum', 'Grounds', 'Cafe', 'Lounge', 'Trolley', 'Log out', 'Reset', 'Pause plan']
  .map((name) => `<a href="/${name.toLowerCase().replace(' ', '-')}">${name}</a>`)
  .join(' ');
const page = (title: string, body = '') =>
  `<!doctype html><title>${title}</title><nav>${MENU}</nav><header><form role="search" action="/found"><input name="q" aria-label="Search"></form></header><main><h1>${title}</h1>${body}</main>`;
const send = (name: string, button: string) =>
  `<form method="post" action="/sent"><input type="hidden" name="for" value="${name}"><button>${button}</button></form>`;
const rows = (button: string, ...names: string[]) =>
  `<table>${names.map((name) => `<tr><td>${name}<td>${send(name, button)}`).join('')}</table>`;

const pages = {
  '/': page('Welcome', '<ul><li><a href="/extra">Other services</a><p>Lockers, wheelchairs and audio guides</p></ul>'),
  '/museum': page(
    'Museum',
    '<form method="post" action="/sent"><input name="note" aria-label="Note"><button>Send</button></form>',
  ),
  '/lounge': page(
    'Sign in',
    '<form method="post"><input type="password" aria-label="Password"><button>Sign in</button></form>',
  ),
  '/cafe': page('Cafe', rows('Book', 'Afternoon tea', 'Wine tasting')),
  '/grounds': page(
    'Grounds',
    '<table><tr><th>Task<th>Gardener<tr><td><a href="/job/1">Order new bulbs</a><td>Ines Holt<tr><td><a href="/job/2">Clear the pond</a><td>Raj Amin</table>',
  ),
  '/lost': page(
    'Lost property',
    '<form action="/item"><label>Tag number <input name="tag"></label><button>Find item</button></form>',
  ),
  '/item': ({ query }) => page(`Item ${query.get('tag')}`, send(query.get('tag'), 'Delete')),
  '/people': page('People', '<ul><li><a href="/bob">Bob Stone</a><li><a href="/eve">Eve Marsh</a></ul>'),
  '/bob': page(
    'Bob Stone',
    '<form method="post" action="/sent"><label>Phone <input name="phone"></label><button>Save</button></form>',
  ),
  '/job/1': page('Order new bulbs', send('1', 'Archive')),
  '/job/2': page('Clear the pond', `<p>Gardener: Raj Amin</p>${send('2', 'Archive')}`),
  '/extra': page('Other services', rows('Reserve', 'Locker', 'Wheelchair')),
  '/trolley': page('Trolley', rows('Remove', 'Blue Poster', 'Red Mug')),
  '/found': page('Search results', '<p>No results.</p>'),
  'POST /sent': page('Thank you', '<p role="status">Done. Your change was saved.</p>'),
};

async function run(task: string, start = '/') {
  const site = await serve(pages);
  const { status } = await runTask(task, { start: site.url(start), browser: browser(), authorize: true });
  const sent = site.requests.filter(({ method }) => method === 'POST').map(({ body }) => body);
  return { status, sent, opened: site.requests.map(({ path }) => path).filter((path) => path !== '/favicon.ico') };
}

test('the sections are looked through when no link names the place', async () => {
  expect(await run('Book the wine tasting')).toMatchObject({ status: 'complete', sent: ['for=Wine+tasting'] });
});

test('a link whose blurb has the words is tried first', async () => {
  expect(await run('Reserve a wheelchair')).toMatchObject({ status: 'complete', opened: ['/', '/extra', '/sent'] });
});

test('a place that the task names comes before the search', async () => {
  const { sent, opened } = await run('Remove the Red Mug from my trolley');
  expect({ sent, opened }).toEqual({ sent: ['for=Red+Mug'], opened: ['/', '/trolley', '/sent'] });
});

test.each([
  ['Archive Order new bulbs', 'for=1'],
  ['Archive the task of Raj Amin', 'for=2'],
])('a record is opened by its title or by another of its cells: %s', async (task, sent) => {
  expect(await run(task, '/grounds')).toMatchObject({ status: 'complete', sent: [sent] });
});

test('a form that finds one record serves as a search', async () => {
  expect(await run('Delete item LP4821', '/lost')).toMatchObject({ status: 'complete', sent: ['for=LP4821'] });
});

test("a guess does not open somebody else's record", async () => {
  const { status, opened } = await run('Change my phone number to 555 0199', '/people');
  expect([status, opened.includes('/bob')]).toEqual(['unverified', false]);
});

test('a guess sends nothing, ends no session, and is not stopped by a sign-in that it comes upon', async () => {
  const { status, sent, opened } = await run('Book a pottery class on Friday');
  expect({ status, sent }).toEqual({ status: 'unverified', sent: [] });
  expect(opened).toEqual(expect.arrayContaining(['/lounge', '/trolley']));
  expect(opened.filter((path) => ['/log-out', '/reset', '/pause-plan', '/found'].includes(path))).toEqual([]);
});
