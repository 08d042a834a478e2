import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { digest, type Page, type PageView } from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';
import { serveFolder } from '@fastbrowse/sandbox';
import type { Cleanup } from '../case.ts';
import { cached } from '../material.ts';
import { type Manual, manualFolder } from '../questions/manuals.ts';

/** Gives the page at an address, which may be relative to the manual's root. */
export type Shelf = (address: string) => Promise<PageView>;

const LIMITS = { maxElements: 2500 };
const SETTLE_MS = 1000;
const MAX_LOOKS = 8;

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

/** A manual's pages as observed. Each is opened once and then kept on disk, under an origin that stays the same. */
export async function shelfOf(manual: Manual, page: Page, cleanups: Cleanup[]): Promise<Shelf> {
  const folder = await cached('observed-pages', async () => undefined);
  const site = await serveFolder(await manualFolder(manual));
  cleanups.push(() => site.close());
  const root = `http://${manual.name}.test/`;
  return async (address) => {
    const { pathname, search } = new URL(address, root);
    const path = pathname.slice(1) + search;
    const file = join(folder, `${manual.name}-${digest(path)}.json`);
    if (!existsSync(file)) {
      await page.goto(site.url + path);
      await writeFile(file, JSON.stringify(await settled(page, search !== '')).replaceAll(site.url, root));
    }
    return JSON.parse(await readFile(file, 'utf8'));
  };
}
