import { expect, test } from 'vitest';
import { serve } from '../site.ts';
import { until } from '../until.ts';
import { act, NEVER, next, type OpenPage, popUp } from './helpers.ts';

export function tabs(open: OpenPage) {
  test('TF1: pop-ups join the group without taking over, and the opener returns when one closes', async () => {
    const site = await serve({ '/': '<a href="/b" target="_blank" rel="noopener">B</a>', '/a': 'A', '/b': 'B' });
    const page = await open();
    await page.addScript('globalThis.ours = true');
    await page.goto(site.url());
    const promised = next(page, 'tab');
    const a = await popUp(page, 'open("/a", "", "width=300")', site.url('/a'));
    const b = await popUp(page, 'document.links[0].click()', site.url('/b'));
    expect(await promised).toEqual({ change: 'promised', url: site.url('/a'), userGesture: true });
    const home = page.tabs()[0]?.id;
    expect([page.url(), a.openerId, b.openerId]).toEqual([site.url(), home, home]);

    for (const { id, url } of [b, a]) {
      await page.switchTab(id);
      expect(await page.evaluate('[ours, location.href]')).toEqual([true, url]);
      expect(page.response().status).toBe(200);
    }
    await expect(page.evaluate(`setTimeout(close); window.kept = ${NEVER}`)).rejects.toMatchObject({
      code: 'page_closed',
    });
    expect(page.url()).toBe(site.url());
    await page.closeTab(b.id);
    expect(page.tabs()).toHaveLength(1);
  });

  test('a sibling has the cookies, scripts and guards, and fetchBytes has the cookies', async () => {
    const site = await serve({
      '/': '<script>document.cookie = "user=ana"</script>',
      '/who': ({ headers }) => `${headers.cookie}`,
      '/file': ({ headers }, response) => void response.end(Buffer.from(headers.cookie ? [255, 0, 128] : [])),
    });
    const page = await open();
    await page.goto(site.url());
    await page.addScript('globalThis.ours = true');
    await page.guardRequests(({ url }) => (url.endsWith('/no') ? 'refuse' : 'allow'));
    const sibling = await page.openSibling();
    await sibling.goto(site.url('/who'));
    expect(await sibling.evaluate('[ours, document.body.innerText]')).toEqual([true, 'user=ana']);
    await expect(sibling.goto(site.url('/no'))).rejects.toThrow('refused');
    await sibling.close();
    expect(page.tabs()).toHaveLength(1);

    expect([...(await page.fetchBytes(site.url('/file')))]).toEqual([255, 0, 128]);
    expect([...(await page.fetchBytes('data:,A'))]).toEqual([65]);
    await expect(page.fetchBytes(site.url('/file'), { maxBytes: 2 })).rejects.toThrow('larger than 2 bytes');
    await expect(page.fetchBytes(site.url('/gone'))).rejects.toThrow('404');
    await expect(page.fetchBytes(site.url('/no'))).rejects.toMatchObject({ code: 'navigation_failed' });
    expect(site.requests.map(({ path }) => path)).not.toContain('/no');
  });

  test('pictures show the active tab, one frame at a time', async () => {
    const site = await serve({
      '/': '<script>setInterval(() => document.body.append("x"), 20)</script><body>',
      '/a': 'A',
    });
    const page = await open();
    await page.goto(site.url());
    expect(Buffer.from(await page.screenshot()).toString('latin1', 1, 4)).toBe('PNG');
    const frames: Uint8Array[] = [];
    let resume = () => {};
    const paused = new Promise<void>((resolve) => {
      resume = resolve;
    });
    const stop = await page.screencast((jpeg) => (frames.push(jpeg) === 1 ? paused : undefined));
    await until(() => expect(frames).toHaveLength(1));
    const tab = await popUp(page, 'open("/a")', site.url('/a'));
    await page.screenshot();
    expect(frames).toHaveLength(1);
    expect([...(frames[0]?.slice(0, 2) ?? [])]).toEqual([0xff, 0xd8]);
    await page.switchTab(tab.id);
    await page.closeTab(tab.openerId ?? '');
    resume();
    await until(async () => {
      await act(page, 'document.body.append("y")');
      expect(frames.length).toBeGreaterThan(3);
    });
    stop();
  });
}
