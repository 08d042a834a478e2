import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Page } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { folderWith } from '../folder.ts';
import { serve } from '../site.ts';
import { until } from '../until.ts';
import { act, next, type OpenPage } from './helpers.ts';

export function downloading(open: OpenPage) {
  const attachment = (name: string) => ({ 'content-disposition': `attachment; filename="${name}"` });
  const settled = (page: Page, count: number) =>
    until(() => expect(page.downloads().filter(({ state }) => state !== 'in_progress')).toHaveLength(count));

  test('TF4: slow, blob, pop-up and broken downloads are told apart, and go with the page', async () => {
    let finish = () => {};
    const site = await serve({
      '/': 'Files',
      '/slow': (_, response) => {
        response.writeHead(200, attachment('a.txt')).write('x'.repeat(2000));
        finish = () => response.end('!');
      },
      '/tab': (_, response) => void response.writeHead(200, attachment('tab.txt')).end('tab'),
      '/broken': (_, response) => {
        response.writeHead(200, { ...attachment('b.txt'), 'content-length': 9000 });
        response.write('x'.repeat(2000), () => response.socket?.end());
      },
    });
    const page = await open();
    await page.goto(site.url());
    await Promise.all([next(page, 'download'), page.goto(site.url('/slow'))]);
    expect([page.url(), page.downloads()[0]?.state]).toEqual([site.url(), 'in_progress']);
    finish();
    await settled(page, 1);
    await act(
      page,
      `Object.assign(document.createElement('a'), { download: 'a.txt', href: URL.createObjectURL(new Blob(['blob'])) }).click()`,
    );
    await settled(page, 2);
    await act(page, 'open("/tab")');
    await settled(page, 3);
    await page.goto(site.url('/broken'));
    await settled(page, 4);
    expect(page.downloads()).toMatchObject([
      { name: 'a.txt', state: 'complete', bytes: 2001 },
      { name: 'a (2).txt', state: 'complete', bytes: 4 },
      { name: 'tab.txt', state: 'complete', bytes: 3 },
      { name: 'b.txt', state: 'failed', path: null },
    ]);
    const folder = dirname(page.downloads()[0]?.path ?? '');
    expect(await readdir(folder)).toHaveLength(3);
    await page.close();
    await expect(readdir(folder)).rejects.toThrow('ENOENT');
  });

  test('SS5: whatever the server calls a file, it stays in the folder and replaces nothing', async () => {
    const names = ['../../up.txt', '..\\\\..\\\\up.txt', `${'n'.repeat(400)}.txt`, 'mine.txt'];
    const site = await serve({
      '/': ({ query }, response) => void response.writeHead(200, attachment(query.get('name') ?? '')).end('theirs'),
    });
    const downloads = folderWith({ 'mine.txt': 'mine' });
    const page = await open({ downloads });
    for (const name of names) await page.goto(site.url(`/?name=${encodeURIComponent(name)}`));
    await settled(page, names.length);
    await page.close();
    expect(page.downloads().map(({ path }) => dirname(path ?? ''))).toEqual(names.map(() => downloads));
    expect(await readdir(downloads)).toHaveLength(names.length + 1);
    expect(await readFile(join(downloads, 'mine.txt'), 'utf8')).toBe('mine');
  });
}
