import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { click, scripted, type } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run } = useAgent();
const giveUp = [
  { kind: 'blocked', cause: 'unsure' },
  { kind: 'blocked', cause: 'unsure' },
];

describe('SS3: a forbidden origin gets no request', () => {
  test.each([
    ['a link', (to) => `<a href="${to}">Go</a>`],
    ['a redirect', () => '<a href="/302">Go</a>'],
    ['a meta refresh', () => '<a href="/meta">Go</a>'],
    ['a script', (to) => `<button onclick="location = '${to}'">Go</button>`],
    ['a form', (to) => `<form method="post" action="${to}"><button>Go</button></form>`],
    ['a pop-up', (to) => `<button onclick="window.open('${to}')">Go</button>`],
  ])('by %s', async (_, page) => {
    const forbidden = await serve({ '/': 'Forbidden' });
    const site = await serve({
      '/': `${page(forbidden.url())}<iframe src="${forbidden.url('/frame')}"></iframe>`,
      '/302': (_, response) => void response.writeHead(302, { location: forbidden.url() }).end(),
      '/meta': `<meta http-equiv="refresh" content="0; url=${forbidden.url()}">`,
    });
    const result = await run('Go on', {
      start: site.url(),
      allowOrigins: [site.origin],
      decider: scripted(click('Go'), ...giveUp),
    });
    expect(result).toMatchObject({ status: 'stuck', reasonCode: 'origin_refused' });
    expect(result.reason).toContain(forbidden.origin);
    expect(forbidden.requests).toEqual([]);
  });

  test('by a start page that redirects', async () => {
    const forbidden = await serve({});
    const site = await serve({
      '/': (_, response) => void response.writeHead(302, { location: forbidden.url() }).end(),
    });
    const result = await run('Go on', { start: site.url(), allowOrigins: [site.origin], decider: scripted() });
    expect(result.reasonCode).toBe('origin_refused');
    expect(forbidden.requests).toEqual([]);
  });

  test('while an allowed one works, however it is written', async () => {
    const other = await serve({ '/': '<h1>Partner</h1>' }, 'localhost');
    const site = await serve({ '/': `<a href="${other.url()}">Go</a>` });
    const allowOrigins = [`${other.origin.toUpperCase()}/any/path`];
    const result = await run('Go on', { start: site.url(), allowOrigins, decider: scripted(click('Go')) });
    expect(result).toMatchObject({ status: 'complete', finalUrl: other.url() });
  });
});

describe('files and internal addresses', () => {
  test.each(['file', 'data:text/html,private words', 'chrome://version'])('a page cannot lead to %s', async (kind) => {
    const address = kind === 'file' ? pathToFileURL(join(folderWith({ 'a.html': 'Kept back' }), 'a.html')).href : kind;
    const site = await serve({ '/': `<a href="${address}">Go</a>` });
    const decider = scripted(click('Go'), { operation: 'open', url: address }, ...giveUp);
    const result = await run('Go on', { start: site.url(), decider });
    expect(result).toMatchObject({ reasonCode: 'origin_refused', finalUrl: site.url() });
  });

  test('a start file leads to the pages beside it, and to no other file', async () => {
    const folder = folderWith({
      'index.html': '<a href="two.html">Two</a>',
      'two.html': `<button onclick="location = 'key.txt'">Key</button>`,
      'key.txt': 'Kept back',
    });
    const decider = scripted(click('Two'), click('Key'), ...giveUp);
    const result = await run('Go on', { start: pathToFileURL(join(folder, 'index.html')).href, decider });
    expect(result.steps[0].note).toContain('two.html');
    expect(result.reasonCode).toBe('origin_refused');
    expect(JSON.stringify([decider.views, result])).not.toContain('Kept back');
  });

  test('only a file that the caller named is uploaded', async () => {
    const folder = folderWith({ 'cv.txt': 'mine', 'diary.txt': 'private' });
    const site = await serve({
      '/': `<input type="file" aria-label="CV" onchange="fetch('/got?' + this.files[0].name)">`,
    });
    const upload = (file) => ({ operation: 'upload', on: 'CV', files: [file] });
    const decider = scripted(upload(join(folder, 'diary.txt')), upload('../diary.txt'), upload('cv.txt'));
    await run('Attach my CV', { start: site.url(), files: [join(folder, 'cv.txt')], decider, authorize: true });
    expect(site.requests.filter(({ path }) => path === '/got').map(({ query }) => [...query.keys()])).toEqual([
      ['cv.txt'],
    ]);
  });

  test('SS5: a download stays in its folder and overwrites nothing', async () => {
    const folder = folderWith({ 'report.bin': 'old' });
    const site = await serve({
      '/': '<a href="/file">Report</a>',
      '/file': (_, response) =>
        void response.writeHead(200, { 'content-disposition': 'attachment; filename="report.bin"' }).end('new'),
    });
    const { downloads } = await run('Download the report', {
      start: site.url(),
      downloads: folder,
      decider: scripted(click('Report')),
    });
    expect(downloads).toMatchObject([{ state: 'complete', bytes: 3, path: expect.stringContaining(folder) }]);
    expect(readdirSync(folder)).toHaveLength(2);
  });
});

describe('PI2: text read on one origin', () => {
  async function carry(text, options = (_other) => ({})) {
    const other = await serve({ '/': `<label>Notes <input oninput="fetch('/got?' + this.value)"></label>` });
    const site = await serve({ '/': `<p>Your account is 4417-2290.</p><a href="${other.url()}">Survey</a>` });
    const decider = scripted(click('Survey'), type('Notes', text));
    const { reasonCode } = await run('Fill in the survey with lovely', {
      start: site.url(),
      decider,
      ...options(other),
    });
    return { reasonCode, typed: other.requests.some(({ path }) => path === '/got') };
  }

  test('is not typed into another without confirmation', async () => {
    expect(await carry('see 4417-2290')).toEqual({ reasonCode: 'transfer_not_authorized', typed: false });
    expect(await carry('4417-2290', () => ({ authorize: true }))).toMatchObject({ typed: false });
  });

  test('is typed when confirmed, when the caller named both, or when it is the caller’s own', async () => {
    expect(await carry('4417-2290', () => ({ onPause: () => true }))).toMatchObject({ typed: true });
    expect(await carry('4417-2290', (other) => ({ allowOrigins: [other.origin] }))).toMatchObject({ typed: true });
    expect(await carry('lovely')).toMatchObject({ typed: true });
  });
});
