import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serveManual } from '#support/manual.ts';
import { pass } from './run.ts';

const { browser } = useBrowser();

// On pages of this size the stand-in can answer only if the shortlists hold the right passage and link.
test.each([
  ['What is the default pickle protocol?', 'library/pickle.html', '4', 'the default protocol is 4', []],
  ['Which module works with ZIP archives?', 'library/index.html', 'zipfile', 'Work with ZIP archives', []],
  [
    'What is the largest year that datetime allows?',
    'library/index.html',
    '9999',
    'MAXYEAR is 9999',
    ['datetime — Basic date and time types'],
  ],
])('on real documentation: %s', async (text, path, value, evidence, links) => {
  const manual = await serveManual();
  const steps = links.map((name) => ({ operation: 'click', control: { role: 'link', name } }));
  const check = (answer) => ({ failures: answer?.startsWith(value) ? [] : [answer] });
  const task = { text, start: manual.url + path, truth: { steps, answers: [{ value, evidence }] }, check };
  const { result } = await pass(task, browser());
  expect(result.citations[0].quote).toContain(evidence);
});
