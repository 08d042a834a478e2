import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { pattern, plain } from '../../src/keyless/answer.ts';
import { MANUALS, manualFolder, type Question } from '../../src/keyless/questions/manuals.ts';

const { newPage } = useBrowser();
const NEAR_CHARS = 200;

/** Each page's text by its path. A parsed document loads nothing and runs no script. */
async function readManual(folder: string) {
  const page = await newPage();
  const texts = new Map<string, string>();
  for (const file of (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.html'))) {
    const html = (await readFile(join(folder, file), 'utf8')).replace(/<\/(td|th|dt|p|li)>/g, ' $&');
    const text = `new DOMParser().parseFromString(${JSON.stringify(html)}, 'text/html').body.textContent`;
    texts.set(file, plain(await page.evaluate<string>(text)));
  }
  return texts;
}

function isTrue(question: Question, texts: Map<string, string>) {
  if (!texts.has(question.start)) return false;
  if (question.absent !== undefined) {
    const subject = pattern(question.absent);
    return ![...texts.values()].some((text) => subject.test(text));
  }
  const text = texts.get(question.page) ?? '';
  const answer = pattern(question.answer);
  return [...text.matchAll(new RegExp(answer, `${answer.flags}g`))].some(({ index }) =>
    pattern(question.context ?? '').test(text.slice(Math.max(0, index - NEAR_CHARS), index + NEAR_CHARS)),
  );
}

test.for(MANUALS)('$name: each answer stands on its page, and no page has an absent subject', async (manual) => {
  const texts = await readManual(await manualFolder(manual));
  expect(manual.questions.filter((question) => !isTrue(question, texts))).toEqual([]);
});
