import { optionsFromEnv, runTask } from '@fastbrowse/agent';
import type { Page } from '@fastbrowse/core';
import { serveFolder } from '@fastbrowse/sandbox';
import { answerFromTruth } from '../stand-in/fastbrowse/answerer.ts';
import { startStandIn } from '../stand-in/server.ts';
import { serveWidgets } from '../widgets/site.ts';
import { MANUAL_PAGES, MANUAL_ROOT } from './manual.ts';
import { referee, type Verdict } from './referee.ts';

const LOADED = `new Promise((done) => (document.readyState === 'complete' ? done() : addEventListener('load', () => done())))`;

/** Each widget at rest, and after its task's first step, which opens its list, menu or calendar. */
export async function refereeWidgets(page: Page): Promise<Verdict[]> {
  const site = await serveWidgets();
  const standIn = await startStandIn({ answerers: [answerFromTruth(site.tasks)] });
  try {
    const verdicts: Verdict[] = [];
    for (const { text, start } of site.tasks) {
      verdicts.push(await refereeAt(page, start));
      const { judge } = optionsFromEnv(standIn.keysFor('typesafe'), { fetch: standIn.fetch });
      const { steps, reason } = await runTask(text, { page, judge, limits: { maxSteps: 1 } });
      if (steps[0]?.outcome !== 'done') throw new Error(`The first step of "${text}" failed. ${reason}`);
      verdicts.push(await referee(page));
    }
    return verdicts;
  } finally {
    await Promise.all([site.close(), standIn.close()]);
  }
}

export async function refereeManual(page: Page): Promise<Verdict[]> {
  const manual = await serveFolder(MANUAL_ROOT);
  try {
    const verdicts: Verdict[] = [];
    for (const name of MANUAL_PAGES) verdicts.push(await refereeAt(page, manual.url + name));
    return verdicts;
  } finally {
    await manual.close();
  }
}

async function refereeAt(page: Page, url: string): Promise<Verdict> {
  await page.goto(url);
  await page.evaluate(LOADED);
  return referee(page);
}
