import { expect, test } from 'vitest';
import { serve } from '../site.ts';
import { until } from '../until.ts';
import { act, frameAt, NEVER, next, type OpenPage } from './helpers.ts';

export function navigating(open: OpenPage) {
  test('goto gives the response, also for an error status, a redirect and a move within the document', async () => {
    const site = await serve({
      '/': '<title>Home</title>',
      '/empty': (_, response) => void response.writeHead(500).end(),
      '/moved': (_, response) => void response.writeHead(302, { location: '/' }).end(),
      '/script': '<script>location.replace("/")</script>',
    });
    const page = await open();
    expect(await page.goto(site.url('/gone'))).toEqual({
      url: site.url('/gone'),
      status: 404,
      contentType: 'text/html',
    });
    expect(await page.goto(site.url('/empty'))).toMatchObject({ url: site.url('/empty'), status: 500 });
    expect(await page.goto(site.url('/moved'))).toMatchObject({ url: site.url(), status: 200 });
    expect(await page.goto(site.url('/script'))).toMatchObject({ url: site.url(), status: 200 });
    expect(await page.goto(site.url('/#end'))).toMatchObject({ url: site.url('/#end'), status: 200 });
    await until(() => expect(page.tabs()).toMatchObject([{ title: 'Home', active: true }]));
  });

  test('goto explains a failure without the query, and the page stays usable after a timeout', async () => {
    const site = await serve({ '/': '<title>Home</title>', '/cut': (_, r) => void r.destroy(), '/slow': () => {} });
    const page = await open();
    await expect(page.goto('no address')).rejects.toMatchObject({ code: 'invalid_input' });
    const error = await page.goto(site.url('/cut?token=hush')).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'navigation_failed', message: expect.stringContaining('hung up') });
    expect(error.message).not.toContain('hush');
    await page.goto(site.url());
    const stop = new AbortController();
    const slow = page.goto(site.url('/slow'), { signal: stop.signal });
    await until(() => expect(site.requests.at(-1)?.path).toBe('/slow'));
    stop.abort(new Error('Enough'));
    await expect(slow).rejects.toThrow('Enough');
    expect(await page.evaluate('document.title')).toBe('Home');
    await expect(page.goto(site.url('/slow'), { timeoutMs: 1 })).rejects.toMatchObject({ code: 'page_unresponsive' });
    expect(await page.evaluate('document.title')).toBe('Home');
  });

  test('WA3: hash changes, pushState and going back are reported', async () => {
    const site = await serve({ '/': '<title>One</title><iframe src="/two"></iframe>', '/two': '<title>Two</title>' });
    const page = await open();
    await page.goto(site.url());
    for (const [script, path] of [
      ['location.hash = "a"', '/#a'],
      ['history.pushState(0, "", "/?b")', '/?b'],
    ] as const) {
      await Promise.all([next(page, 'navigation', ({ phase }) => phase === 'same_document'), act(page, script)]);
      expect(page.url()).toBe(site.url(path));
    }
    await frameAt(page, site.url('/two'));
    await page.goto(site.url('/two'));
    const back = next(page, 'navigation', ({ phase, url }) => phase === 'parsed' && url === site.url('/?b'));
    await Promise.all([back, act(page, 'setTimeout(() => history.back())')]);
    expect(await page.evaluate('document.title')).toBe('One');
    expect(page.response().status).toBe(200);
    const { id: frameId } = await frameAt(page, site.url('/two'));
    expect(await page.evaluate('document.title', { frameId })).toBe('Two');
  });

  test('WA5: a post that redirects twice is one navigation, and calls in the old document are lost', async () => {
    const site = await serve({
      '/': '<form method="post" action="/send"></form>',
      '/send': (_, response) => void response.writeHead(303, { location: '/hop' }).end(),
      '/hop': (_, response) => void response.writeHead(302, { location: '/done' }).end(),
      '/done': 'Sent',
      '/nothing': (_, response) => void response.writeHead(204).end(),
    });
    const page = await open();
    await page.goto(site.url());
    const phases: string[] = [];
    const unfinished = new Set<string>();
    page.on('navigation', ({ phase }) => phases.push(phase));
    page.on('request', ({ id }) => unfinished.add(id));
    page.on('requestEnded', ({ id }) => unfinished.delete(id));
    await act(page, 'location = "/nothing"');
    await until(() => expect(phases).toEqual(['started', 'ended']));
    await expect(page.evaluate(`document.forms[0].submit(); window.kept = ${NEVER}`)).rejects.toMatchObject({
      code: 'context_lost',
    });
    await until(() => expect(phases.slice(2)).toEqual(['started', 'committed', 'parsed']));
    await until(() => expect(unfinished.size).toBe(0));
    expect(page.url()).toBe(site.url('/done'));
    expect(site.writes()).toHaveLength(1);
  });
}
