import { join } from 'node:path';
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '#support/folder.ts';

test('a file with an accent in its name can be read where no locale is set, as in a container', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['LANG', 'LC_ALL', 'LC_CTYPE']) vi.stubEnv(name, undefined);
  const browser = await launch(launchOptionsFromEnv(process.env));
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto('data:text/html,<input type=file>');
  const { result } = await page.send('Runtime.evaluate', { expression: 'document.querySelector("input")' });
  const files = [join(folderWith({ 'née.txt': 'hello' }), 'née.txt')];
  await page.send('DOM.setFileInputFiles', { objectId: result.objectId, files });
  expect(await page.evaluate('document.querySelector("input").files[0].name')).toBe('née.txt');
  expect(await page.evaluate('document.querySelector("input").files[0].size')).toBe(5);
});
