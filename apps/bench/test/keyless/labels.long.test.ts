import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { pattern, plain } from '../../src/keyless/answer.ts';
import { MANUALS, type Manual, manualFolder, type Question } from '../../src/keyless/questions/manuals.ts';

const { newPage } = useBrowser();
const NEAR_CHARS = 200;
const PAGES_A_CALL = 20;

/** A parsed document loads nothing and runs no script. */
const TEXT_OF = `(html) => new DOMParser().parseFromString(html, 'text/html').body.textContent`;

/** Each page's text by its path. */
async function readManual(manual: Manual) {
  const folder = await manualFolder(manual);
  const { language = '' } = manual;
  const names = await readdir(join(folder, language), { recursive: true });
  const files = names.filter((name) => name.endsWith('.html')).map((name) => join(language, name));
  const page = await newPage();
  const texts = new Map<string, string>();
  while (files.length > 0) {
    const batch = files.splice(0, PAGES_A_CALL);
    const sources = await Promise.all(batch.map((file) => readFile(join(folder, file), 'utf8')));
    const spaced = sources.map((html) => html.replace(/<\/(td|th|dt|p|li)>/g, ' $&'));
    const bodies = await page.evaluate<string[]>(`${JSON.stringify(spaced)}.map(${TEXT_OF})`);
    for (const [index, file] of batch.entries()) texts.set(file, plain(bodies[index] ?? ''));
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
  const texts = await readManual(manual);
  expect(manual.questions.filter((question) => !isTrue(question, texts))).toEqual([]);
});
