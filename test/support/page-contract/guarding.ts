import type { ServerResponse } from 'node:http';
import type { HeldRequest } from '@fastbrowse/core';
import { expect, test, vi } from 'vitest';
import { serve } from '../site.ts';
import { until } from '../until.ts';
import { act, type OpenPage } from './helpers.ts';

export function guarding(open: OpenPage) {
  const script = (source: string) => (_: unknown, response: ServerResponse) =>
    void response.writeHead(200, { 'content-type': 'text/javascript' }).end(source);

  test('SS3: no route reaches a refused origin, and the page stays', async () => {
    const away = await serve({}, 'localhost');
    const relay = 'fetch(data, { method: "POST" })';
    const site = await serve({
      '/': '<title>Home</title><body>',
      '/hop': ({ query }, response) => void response.writeHead(302, { location: query.get('to') ?? '' }).end(),
      '/worker.js': script(`onmessage = ({ data }) => ${relay}`),
      '/shared.js': script(`onconnect = ({ ports }) => { ports[0].onmessage = ({ data }) => ${relay} }`),
      '/service.js': script(`onmessage = ({ data }) => ${relay}`),
    });
    const framed = await serve({ '/': '<script>fetch(location.hash.slice(1))</script>' }, 'localhost');
    const page = await open();
    const refused = new Set<string>();
    await page.guardRequests(({ url }) => {
      if (!url.startsWith(away.origin)) return 'allow';
      refused.add(url);
      return 'refuse';
    });
    await page.goto(site.url());
    const add = (tag: string, properties: string) =>
      `document.body.appendChild(Object.assign(document.createElement('${tag}'), { ${properties} }))`;
    const routes = {
      location: 'location = to',
      redirect: 'location = "/hop?to=" + to',
      refresh: add('meta', 'httpEquiv: "refresh", content: "0;url=" + to'),
      form: `${add('form', 'method: "post", action: to')}.submit()`,
      popUp: 'open(to)',
      noopener: 'open(to, "", "noopener")',
      ctrlClick: `${add('a', 'href: to')}.dispatchEvent(new MouseEvent('click', { ctrlKey: true, metaKey: true }))`,
      frame: add('iframe', 'src: to'),
      inFrame: add('iframe', `src: "${framed.url()}#" + to`),
      fetch: 'fetch(to, { method: "POST", keepalive: true })',
      beacon: 'navigator.sendBeacon(to, "x")',
      events: 'new EventSource(to)',
      prefetch: add('link', 'rel: "prefetch", href: to'),
      download: `${add('a', 'download: "x", href: "/hop?to=" + to')}.click()`,
      worker: 'new Worker("/worker.js").postMessage(to)',
      sharedWorker: 'new SharedWorker("/shared.js").port.postMessage(to)',
      serviceWorker:
        'navigator.serviceWorker.register("/service.js"); navigator.serviceWorker.ready.then(({ active }) => active.postMessage(to))',
    };
    for (const [name, route] of Object.entries(routes)) {
      const to = away.url(`/${name}`);
      await act(page, `const to = '${to}'; ${route}`);
      await until(() =>
        expect(refused.has(to) || away.requests.some(({ path }) => path === `/${name}`), name).toBe(true),
      );
      expect(await page.evaluate('document.title')).toBe('Home');
    }
    expect(away.requests.map(({ path }) => path)).toEqual([]);
  });

  test("a pop-up's first request is put to the guard once", async () => {
    const site = await serve({ '/': 'Home', '/second': 'Second' });
    const page = await open();
    const asked: string[] = [];
    await page.guardRequests(({ url }) => {
      asked.push(url);
      return 'allow';
    });
    await page.goto(site.url());
    await act(page, 'void open("/second")');
    await until(() => expect(site.requests.map(({ path }) => path)).toContain('/second'));
    expect(asked.filter((url) => url === site.url('/second'))).toHaveLength(1);
  });

  test('a held post shows its whole body and leaves only when allowed', async () => {
    const site = await serve({ '/': '<form method="post" action="/send"><input name="text"></form>', '/send': 'Sent' });
    const page = await open();
    await page.goto(site.url());
    const held: { request: HeldRequest; decide(verdict: 'allow' | 'refuse'): void }[] = [];
    const stop = await page.guardRequests((request) =>
      request.method === 'POST' ? new Promise((decide) => held.push({ request, decide })) : 'allow',
    );
    await act(page, 'document.forms[0].text.value = "x".repeat(300000); document.forms[0].submit()');
    await until(() => expect(held).toHaveLength(1));
    expect(held[0]?.request).toMatchObject({ topLevel: true, body: `text=${'x'.repeat(300_000)}` });
    expect(held[0]?.request.headers['content-type']).toBe('application/x-www-form-urlencoded');
    stop();
    await expect(page.evaluate('1', { timeoutMs: 100 })).rejects.toMatchObject({ code: 'page_unresponsive' });
    expect(site.writes()).toEqual([]);
    held[0]?.decide('allow');
    await until(() => expect(page.url()).toBe(site.url('/send')));
    expect(site.writes()).toHaveLength(1);
  });

  test('closing the page sends neither what is held nor a parting beacon', async () => {
    const site = await serve({ '/': '<script>onpagehide = () => navigator.sendBeacon("/bye")</script>' });
    const page = await open();
    await page.goto(site.url());
    const guard = vi.fn(({ method }: HeldRequest) => (method === 'GET' ? 'allow' : new Promise<never>(() => {})));
    await page.guardRequests(guard);
    await act(page, 'fetch("/order", { method: "POST", keepalive: true })');
    await until(() => expect(guard).toHaveBeenCalledWith(expect.objectContaining({ method: 'POST' })));
    await page.close();
    await (await open()).goto(site.url('/later'));
    expect(site.writes().map(({ path }) => path)).toEqual([]);
  });
}
