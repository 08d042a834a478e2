import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Control, DEFAULT_OBSERVATION_LIMITS, digest, type Page, type PageView, terms } from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';
import { serveFolder } from '@fastbrowse/sandbox';
import type { Cleanup } from '../case.ts';
import { cached } from '../material.ts';

/** Gives the page at an address, which may be relative to the site's root. */
export type Shelf = (address: string) => Promise<PageView>;

/** A stored page serves every question, so it keeps more than a run would. */
const LIMITS = { maxElements: 5000, maxBlockChars: 800_000 };
const SETTLE_MS = 400;
const MAX_LOOKS = 8;
const MAX_HINT_CHARS = 300;

/** A search fills in its results after the page has loaded. */
async function settled(page: Page, searches: boolean): Promise<PageView> {
  let latest = await observe(page, { limits: LIMITS });
  for (let look = 0; searches && look < MAX_LOOKS; look++) {
    await delay(SETTLE_MS);
    const before = latest.marker;
    latest = await observe(page, { limits: LIMITS });
    if (latest.marker === before) break;
  }
  return latest;
}

/** A site's pages as observed. Each is opened once and then kept on disk, under an origin that stays the same. */
export async function shelfOf(
  name: string,
  source: string,
  openPage: () => Promise<Page>,
  cleanups: Cleanup[],
): Promise<Shelf> {
  const folder = await cached('observed-pages', async () => undefined);
  const site = await serveFolder(source);
  cleanups.push(() => site.close());
  const root = `http://${name}.test/`;
  const loaded = new Map<string, PageView>();
  return async (address) => {
    const { pathname, search } = new URL(address, root);
    const path = pathname.slice(1) + search;
    const file = join(folder, `${name}-${digest(path)}.json`);
    if (!loaded.has(path) && !existsSync(file)) {
      const page = await openPage();
      await page.goto(site.url + path);
      const seen = JSON.stringify(await settled(page, search !== ''), (key, value) =>
        key === 'ref' ? undefined : value,
      );
      await writeFile(file, seen.replaceAll(site.url, root));
    }
    const page: PageView = loaded.get(path) ?? JSON.parse(await readFile(file, 'utf8'));
    loaded.set(path, page);
    return page;
  };
}

const hints = new WeakMap<PageView, Map<string, number[]>>();

/** For each term, the controls that have it in their name or, when others share the name, in the text around them. */
function hintsOn(page: PageView): Map<string, number[]> {
  const names = new Map<string, number>();
  for (const { name } of page.elements) names.set(name, (names.get(name) ?? 0) + 1);
  const around = new Map<string, string[]>();
  for (const { text, links = [] } of page.blocks) for (const { href } of links) around.getOrInsert(href, []).push(text);
  const holders = new Map<string, number[]>();
  for (const [place, { name, href = '' }] of page.elements.entries()) {
    // Controls and blocks are both in the page's order.
    const beside = around.get(href)?.shift()?.slice(0, MAX_HINT_CHARS) ?? '';
    const text = names.get(name) === 1 ? name : `${name} ${beside}`;
    for (const term of new Set(terms(text))) holders.getOrInsert(term, []).push(place);
  }
  return holders;
}

/** A page's controls, with those that hold the task's rarest words first. */
function byHint(task: string, page: PageView): Control[] {
  const holders = hints.get(page) ?? hintsOn(page);
  hints.set(page, holders);
  const scores = new Map<Control | undefined, number>();
  for (const places of [...new Set(terms(task))].map((term) => holders.get(term) ?? [])) {
    const rarity = Math.log(1 + page.elements.length / places.length);
    for (const control of places.map((place) => page.elements[place]))
      scores.set(control, (scores.get(control) ?? 0) + rarity);
  }
  return page.elements.toSorted((first, second) => (scores.get(second) ?? 0) - (scores.get(first) ?? 0));
}

/** The page with the controls that a run would keep: those in view and in forms, then those that match the task. */
export function focusedOn(task: string, page: PageView): PageView {
  const { maxElements } = DEFAULT_OBSERVATION_LIMITS;
  if (page.elements.length <= maxElements) return page;
  const first = page.elements.filter(({ offscreen, form }) => !offscreen || form);
  const ranked = byHint(task, page);
  const kept = new Set([...new Set([...first, ...ranked])].slice(0, maxElements));
  return { ...page, elements: page.elements.filter((control) => kept.has(control)) };
}
