import { expect, test } from 'vitest';
import { command } from '#support/command.ts';
import { runningBrowser } from '#support/running-browser.ts';
import { serve } from '#support/site.ts';

test('--cdp works with the cookies of a running browser, and leaves its tabs as they were', async () => {
  const site = await serve({
    '/': `<textarea id=draft>Unsaved</textarea><script>document.cookie = 'room=21:30'</script>`,
    '/hours': ({ headers }) => `<p>The reading room closes at ${headers.cookie?.split('=')[1]}.</p>`,
  });
  const { owner, port, tabUrls } = await runningBrowser();
  const theirs = await owner.newPage();
  await theirs.goto(site.url());
  const before = await tabUrls();

  const flags = ['--start', site.url('/hours'), '--cdp', `http://127.0.0.1:${port}`, '--json'];
  const { code, json } = await command(['When does the reading room close?', ...flags]);
  expect([code, json().answer]).toEqual([0, expect.stringContaining('21:30')]);
  await expect.poll(tabUrls, { timeout: 30_000 }).toEqual(before);
  expect(await theirs.evaluate('draft.value')).toBe('Unsaved');
});
