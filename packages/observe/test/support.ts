import type { Page, Snapshot } from '@fastbrowse/core';
import { type ObserveOptions, observe, prepare } from '@fastbrowse/observe';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';

/** Call at the top level of a test file. */
export function usePages() {
  const { newPage } = useBrowser();
  async function open(html: string, routes: Parameters<typeof serve>[0] = {}) {
    const site = await serve({ '/': html, ...routes });
    const page = await newPage();
    await prepare(page);
    await page.goto(site.url());
    return { page, site };
  }
  async function look(html: string, options?: ObserveOptions) {
    return observe((await open(html)).page, options);
  }
  return { newPage, open, look };
}

export const names = ({ elements }: Snapshot) => elements.map(({ name }) => name);
export const rows = ({ elements }: Snapshot) =>
  elements.map(({ role, name, operations }) => `${role} ${name}: ${operations}`);
export const texts = ({ blocks }: Snapshot) => blocks.map(({ text }) => text);
export const times = (count: number, make: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => make(n + 1)).join('');

export function named(snapshot: Snapshot, name: string) {
  const found = snapshot.elements.find((each) => each.name === name);
  if (!found) throw new Error(`No control is named "${name}" among ${JSON.stringify(names(snapshot).slice(0, 40))}`);
  return found;
}

export const run = <T>(page: Page, script: string) => page.evaluate<T>(script, { world: 'main' });
export const loaded = (page: Page) =>
  run(
    page,
    `new Promise((done) => document.readyState === 'complete' ? done() : addEventListener('load', () => done()))`,
  );
