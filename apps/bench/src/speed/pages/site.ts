import { existsSync } from 'node:fs';
import { serveFolder } from '@fastbrowse/sandbox';
import { serveOnLoopback } from '../../loopback.ts';
import { MANUAL_ROOT } from '../../referee/manual.ts';

/** The button that the click measure presses, and what the page then says. */
export const BUTTON = { selector: '#go', name: 'Go', effect: 'Pressed' };
export const SMALL_PAGE = '10-control form';
const MANUAL_PAGES = { stdtypes: 'library/stdtypes.html', 'genindex-all': 'genindex-all.html' };
export const LARGEST_PAGES = Object.keys(MANUAL_PAGES);

export interface TimedPage {
  name: string;
  url: string;
  controls: number;
  hasButton: boolean;
}

function documentOf(body: (number: number) => string, times: number, wrapper: string): string {
  const press = `document.querySelector('output').textContent = '${BUTTON.effect}'`;
  const button = `<button id="go" type="button" onclick="${press}">${BUTTON.name}</button> <output>Ready</output>`;
  const parts = Array.from({ length: times }, (_, index) => body(index + 1)).join('');
  return `<!doctype html><html lang="en"><title>Speed</title><main><h1>Speed</h1>${button}<${wrapper}>${parts}</${wrapper}></main>`;
}

const field = (number: number): string => `<p><label>Field ${number} <input name="field${number}"></label></p>`;
const card = (number: number): string =>
  `<li><h2><a href="/item/${number}">Item ${number}</a></h2><p>A sturdy thing of size ${number % 7}, for $${number}.50.</p>` +
  '<button>Add to cart</button> <button>Compare</button></li>';
const OWN_PAGES = new Map([
  [SMALL_PAGE, documentOf(field, 9, 'form')],
  ['300-card list', documentOf(card, 300, 'ul')],
]);

async function describe(name: string, url: string): Promise<TimedPage> {
  const html = await (await fetch(url)).text();
  const controls = html.match(/<(?:a|button|input|select|textarea)[\s>]/g)?.length ?? 0;
  return { name, url, controls, hasButton: OWN_PAGES.has(name) };
}

/** Serves two generated pages and, where Debian's Python manual is installed, its two largest. */
export async function servePages(): Promise<{ pages: TimedPage[]; close(): Promise<unknown> }> {
  const own = await serveOnLoopback(async ({ url = '' }, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(OWN_PAGES.get(decodeURIComponent(url.slice(1))));
  });
  const manual = existsSync(MANUAL_ROOT) ? await serveFolder(MANUAL_ROOT) : undefined;
  const pages = await Promise.all([
    ...[...OWN_PAGES.keys()].map((name) => describe(name, `${own.origin}/${encodeURIComponent(name)}`)),
    ...Object.entries(MANUAL_PAGES).flatMap(([name, path]) =>
      manual ? describe(name, new URL(path, manual.url).href) : [],
    ),
  ]);
  return { pages, close: () => Promise.all([own.close(), manual?.close()]) };
}
