import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import type { Page } from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';
import { type Cleanup, withCleanups } from '../case.ts';
import type { Asked } from '../questions/case.ts';
import { everydaySites } from '../questions/everyday.ts';
import { askedBy, MANUALS, manualFolder } from '../questions/manuals.ts';
import { PRACTICE } from '../questions/practice.ts';
import { LOOPBACK_ONLY, openPage } from '../run.ts';
import { type Shelf, shelfOf } from './pages.ts';
import { type Example, replay } from './replay.ts';
import { SMALL_PAGES } from './small-pages.ts';

const SMALL_PAGES_SOURCE = 'pages';
const EVERYDAY = 'everyday';
/** A fit for each site would take long, so the everyday sites are left out in groups. */
const EVERYDAY_GROUPS = 4;

/** The questions of `practice` and `pages` were written with sight of the reader. They fit weights, and measure nothing. */
export const GROUPS = ['development', EVERYDAY, 'practice', SMALL_PAGES_SOURCE] as const;
export type Group = (typeof GROUPS)[number];

export function groupOf(source: string): Group {
  if (PRACTICE.some(({ name }) => name === source)) return 'practice';
  return GROUPS.find((group) => source.startsWith(group)) ?? 'development';
}

/** Starts the browser when the first page is missing from the store. */
function lazyPage(cleanups: Cleanup[]): () => Promise<Page> {
  async function start(): Promise<Page> {
    const browser = await launch({ ...launchOptionsFromEnv(process.env), locale: 'en-US', args: LOOPBACK_ONLY });
    cleanups.push(() => browser.close());
    return openPage(browser, cleanups);
  }
  let page: Promise<Page> | undefined;
  return () => (page ??= start());
}

async function smallPageExamples(page: Page): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { title, body, asked } of SMALL_PAGES) {
    const html = `<title>${title}</title><main><h1>${title.split(/ [-|] /)[0]}</h1>${body}</main>`;
    await page.goto(`data:text/html;charset=utf-8,${encodeURIComponent(html)}`);
    const shown = { ...(await observe(page)), url: 'http://everyday.test/' };
    for (const [text, answer] of asked) {
      const sheets = await replay(text, shown.url, async () => shown, answer === undefined ? undefined : { answer });
      examples.push({ source: SMALL_PAGES_SOURCE, answerable: answer !== undefined, sheets });
    }
  }
  return examples;
}

async function siteExamples(source: string, shelf: Shelf, questions: Asked[]): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { text, start, expected } of questions)
    examples.push({ source, answerable: expected !== undefined, sheets: await replay(text, start, shelf, expected) });
  return examples;
}

/** The development questions with the candidates of each page that their lookups read. */
export function gatherExamples(only?: string[]): Promise<Example[]> {
  return withCleanups(async (cleanups) => {
    const page = lazyPage(cleanups);
    const isWanted = (source: string): boolean => only?.some((name) => source.startsWith(name)) ?? true;
    const examples = isWanted(SMALL_PAGES_SOURCE) ? await smallPageExamples(await page()) : [];
    const manuals = [...MANUALS.filter(({ split }) => split === 'development'), ...PRACTICE];
    for (const manual of manuals.filter(({ name }) => isWanted(name))) {
      const shelf = await shelfOf(manual.name, await manualFolder(manual), page, cleanups);
      examples.push(...(await siteExamples(manual.name, shelf, manual.questions.map(askedBy))));
    }
    for (const [place, { name, folder, questions }] of everydaySites('development').entries()) {
      const source = `${EVERYDAY} ${(place % EVERYDAY_GROUPS) + 1}`;
      if (isWanted(source))
        examples.push(...(await siteExamples(source, await shelfOf(name, folder, page, cleanups), questions)));
    }
    return examples;
  });
}
