import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { withCleanups } from '../case.ts';
import { MANUALS } from '../questions/manuals.ts';
import { LOOPBACK_ONLY, openPage } from '../run.ts';
import { everydayExamples, walk } from './examples.ts';
import type { Example } from './fit.ts';
import { shelfOf } from './pages.ts';

/** The development questions with the candidates of each page that their lookups read. */
export function gatherExamples(): Promise<Example[]> {
  return withCleanups(async (cleanups) => {
    const browser = await launch({ ...launchOptionsFromEnv(process.env), locale: 'en-US', args: LOOPBACK_ONLY });
    cleanups.push(() => browser.close());
    const page = await openPage(browser, cleanups);
    const examples = await everydayExamples(page);
    for (const manual of MANUALS.filter(({ split }) => split === 'development')) {
      const shelf = await shelfOf(manual, page, cleanups);
      for (const question of manual.questions) examples.push(await walk(manual.name, question, shelf));
    }
    return examples;
  });
}
