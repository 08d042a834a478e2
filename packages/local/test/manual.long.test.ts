import { runTask } from '@fastbrowse/agent';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serveManual } from '#support/manual.ts';

const { browser } = useBrowser();

async function ask(path: string, question: string) {
  const manual = await serveManual();
  return runTask(question, { start: new URL(path, manual.url).href, browser: browser() });
}

test.each([
  ['library/pickle.html', 'What is the default pickle protocol?', /default protocol is 4/],
  ['index.html', 'What is the default pickle protocol?', /default protocol is 4/],
  ['library/index.html', 'Which module works with ZIP archives?', /zipfile/],
  ['library/math.html', 'What function gives the greatest common divisor?', /math\.gcd/],
  ['library/os.path.html', 'What does os.path.basename return?', /base name/],
  ['library/logging.html', 'numeric value of the WARNING level', /\b30\b/],
])("answers from Python's manual at %s: %s", async (path, question, expected) => {
  const { status, reason, answer, citations } = await ask(path, question);
  expect(status, reason ?? '').toBe('complete');
  expect(answer?.split('](')[0]).toMatch(expected);
  expect(citations).not.toEqual([]);
});

test('gives no answer about something that the manual does not describe', async () => {
  const { status } = await ask('library/gzip.html', 'What is the default encryption key?');
  expect(status).toBe('unverified');
});
