import { type PageView, words } from '@fastbrowse/core';
import { originOf } from './origins.ts';

const MAX_REMEMBERED_PAGES = 100;

function isTelling(word: string): boolean {
  return word.length >= 4 || /\d/.test(word);
}

/** Remembers what each origin has shown, to notice text being carried from one to another. */
export class Sightings {
  readonly #pages: PageView[] = [];

  remember(page: PageView): void {
    this.#pages.push(page);
    // The oldest pages stay: they are the likeliest to hold what the caller was signed in to see.
    if (this.#pages.length > MAX_REMEMBERED_PAGES) this.#pages.splice(MAX_REMEMBERED_PAGES / 2, 1);
  }

  /** The other origins whose words the text holds, leaving out words that the caller gave. */
  sourcesOf(text: string, destination: string, given: string): string[] {
    const known = new Set(words(given));
    const carried = words(text).filter((word) => isTelling(word) && !known.has(word));
    if (carried.length === 0) return [];
    const shown = new Map<string, Set<string>>();
    for (const { url, title, blocks, elements } of this.#pages) {
      const own = [title, ...elements.flatMap(({ name, value }) => [name, value ?? ''])].join(' ');
      for (const { text: content, source = url } of [{ text: own, source: url }, ...blocks]) {
        const origin = originOf(source);
        if (origin !== destination) shown.set(origin, (shown.get(origin) ?? new Set<string>()).add(content));
      }
    }
    const holdsAny = (content: string): boolean => words(content).some((word) => carried.includes(word));
    return [...shown].filter(([, contents]) => [...contents].some(holdsAny)).map(([origin]) => origin);
  }
}
