import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import type { Page } from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';
import { type Cleanup, withCleanups } from '../case.ts';
import { MANUALS, type Manual } from '../questions/manuals.ts';
import { PRACTICE } from '../questions/practice.ts';
import { LOOPBACK_ONLY, openPage } from '../run.ts';
import { EVERYDAY } from './everyday.ts';
import { shelfOf } from './pages.ts';
import { type Example, replay } from './replay.ts';

export const EVERYDAY_SOURCE = 'everyday';

/** Whether a source's questions were written with sight of the reader. Those fit weights, and measure nothing. */
export function isPractice(source: string): boolean {
  return source === EVERYDAY_SOURCE || PRACTICE.some(({ name }) => name === source);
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

async function everydayExamples(page: Page): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { title, body, asked } of EVERYDAY) {
    const html = `<title>${title}</title><main><h1>${title.split(/ [-|] /)[0]}</h1>${body}</main>`;
    await page.goto(`data:text/html;charset=utf-8,${encodeURIComponent(html)}`);
    const shown = { ...(await observe(page)), url: 'http://everyday.test/' };
    for (const [text, answer] of asked) {
      const sheets = await replay(text, shown.url, async () => shown, answer === undefined ? undefined : { answer });
      examples.push({ source: EVERYDAY_SOURCE, answerable: answer !== undefined, sheets });
    }
  }
  return examples;
}

async function manualExamples(manual: Manual, page: () => Promise<Page>, cleanups: Cleanup[]): Promise<Example[]> {
  const shelf = await shelfOf(manual, page, cleanups);
  const examples: Example[] = [];
  for (const question of manual.questions) {
    const expected = question.absent === undefined ? question : undefined;
    const sheets = await replay(question.text, question.start, shelf, expected);
    examples.push({ source: manual.name, answerable: expected !== undefined, sheets });
  }
  return examples;
}

/** The development questions with the candidates of each page that their lookups read. */
export function gatherExamples(only?: string[]): Promise<Example[]> {
  return withCleanups(async (cleanups) => {
    const page = lazyPage(cleanups);
    const examples = only?.includes(EVERYDAY_SOURCE) === false ? [] : await everydayExamples(await page());
    const manuals = [...MANUALS.filter(({ split }) => split === 'development'), ...PRACTICE];
    for (const manual of manuals.filter(({ name }) => only?.includes(name) ?? true))
      examples.push(...(await manualExamples(manual, page, cleanups)));
    return examples;
  });
}
