import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { runningBrowser } from '#support/running-browser.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { DEFAULT_TIMEOUT_MS } from '../src/waiting.ts';
import { runHost } from './support.ts';

const { newPage } = useBrowser();

test('a navigation that a guard holds past the default deadline still arrives', async () => {
  const site = await serve({ '/': '<title>Late</title>' });
  const page = await newPage();
  await page.guardRequests(() => setTimeout(DEFAULT_TIMEOUT_MS + 5000, 'allow'));
  expect(await page.goto(site.url())).toMatchObject({ status: 200 });
  expect(await page.evaluate('document.title')).toBe('Late');
});

test.each(['launched', 'attached'])(
  '%s: 150 pages that end in a crash, a dialog, a load or a pending call leave nothing behind',
  async (kind) => {
    const opening =
      kind === 'launched' ? 'start()' : `api.connect('http://127.0.0.1:${(await runningBrowser()).port}')`;
    const framed = await serve({ '/': 'Frame' }, 'localhost');
    const site = await serve({ '/': `<iframe src="${framed.url()}"></iframe>` });
    const { nextLine, exited, leftovers } = await runHost(
      `const browser = await ${opening};
    const endings = [
      (page) => page.send('Page.crash'),
      (page) => page.evaluate('alert(1)'),
      (page) => page.goto('${framed.url()}'),
      (page) => page.evaluate('window.kept = new Promise(() => {})'),
      (page) => page.send('Runtime.evaluate', { expression: 'void open("/")', userGesture: true }),
    ];
    const heaps = [];
    for (let round = 1; round <= 30; round++) {
      await Promise.all(endings.map(async (end) => {
        const context = await browser.newContext();
        const page = await context.newPage();
        await page.guardRequests(() => 'allow');
        await page.goto('${site.url()}');
        const ended = end(page).catch(() => {});
        await context.close();
        await ended;
      }));
      gc();
      heaps.push(process.memoryUsage().heapUsed);
    }
    console.log(JSON.stringify(heaps));
    await browser.close();`,
      // Compiled code would grow the heap too, and hide a small leak.
      { NODE_OPTIONS: '--expose-gc --jitless' },
    );
    const heaps = JSON.parse(await nextLine());
    // A single reading can be 200 KB higher than those around it. A leak raises the least of them too.
    const [early, late] = [Math.min(...heaps.slice(5, 10)), Math.min(...heaps.slice(25))];
    expect(late / early).toBeLessThan(1.03);
    expect(await exited).toEqual([0, null]);
    await until(async () => expect(await leftovers()).toEqual([]));
  },
);
