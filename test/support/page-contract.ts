import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { HeldRequest, Page, PageEvents } from '@fastbrowse/core';
import { describe, expect, test, vi } from 'vitest';
import { temporaryFolder } from './folder.ts';
import { serve } from './site.ts';

type OpenPage = (options?: { downloads?: string }) => Promise<Page>;

export const until = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const NEVER = 'new Promise(() => {})';

function next<E extends keyof PageEvents>(page: Page, event: E, matches = (_: PageEvents[E]) => true) {
  return new Promise<PageEvents[E]>((resolve) => page.on(event, (payload) => matches(payload) && resolve(payload)));
}

/** Runs page script as if a person had caused it, and does not wait for what it starts. */
const act = (page: Page, script: string) =>
  page.send('Runtime.evaluate', { expression: `void (() => { ${script} })()`, userGesture: true });

const frameAt = (page: Page, url: string) =>
  until(() => page.frames().find((frame) => frame.url === url) ?? expect.unreachable());

async function popUp(page: Page, script: string, url: string) {
  await act(page, script);
  return until(() => page.tabs().find((tab) => tab.url === url) ?? expect.unreachable());
}

function navigating(open: OpenPage) {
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
    const open_ = new Set<string>();
    page.on('navigation', ({ phase }) => phases.push(phase));
    page.on('request', ({ id }) => open_.add(id));
    page.on('requestEnded', ({ id }) => open_.delete(id));
    await act(page, 'location = "/nothing"');
    await until(() => expect(phases).toEqual(['started', 'ended']));
    await expect(page.evaluate(`document.forms[0].submit(); window.kept = ${NEVER}`)).rejects.toMatchObject({
      code: 'context_lost',
    });
    await until(() => expect(phases.slice(2)).toEqual(['started', 'committed', 'parsed']));
    await until(() => expect(open_.size).toBe(0));
    expect(page.url()).toBe(site.url('/done'));
    expect(site.writes()).toHaveLength(1);
  });
}

function evaluating(open: OpenPage) {
  test('worlds are apart, handles work with send, and errors hold no parameters', async () => {
    const site = await serve({ '/': '<p>Hi</p><script>window.own = 1</script>' });
    const page = await open();
    await page.goto(site.url());
    expect(await page.evaluate('typeof own')).toBe('undefined');
    expect(await page.evaluate('Promise.resolve({ own })', { world: 'main' })).toEqual({ own: 1 });
    const objectId = await page.evaluateHandle('document.querySelector("p")');
    const { node } = await page.send('DOM.describeNode', { objectId });
    const { result } = await page.send('Runtime.callFunctionOn', {
      objectId: await page.resolveNode(node.backendNodeId),
      functionDeclaration: 'function () { return this.localName + typeof own }',
    });
    expect(result.value).toBe('pundefined');
    await expect(page.evaluate('missing()')).rejects.toThrow('missing is not defined');
    const error = await page.send('Input.dispatchKeyEvent', { type: 'no' as 'char', text: 'hush' }).catch((e) => e);
    expect(error.code).toBe('protocol_error');
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain('hush');
  });

  test('TF2: frames of other sites are listed, scripted, and followed as they change process', async () => {
    const home = await serve({
      '/': ({ query }) => `<iframe src="${query.get('to')}"></iframe><iframe sandbox src="/leaf?boxed"></iframe>`,
      '/leaf': '<title>Leaf</title>',
    });
    const other = await serve({ '/': `<title>Other</title><iframe src="${home.url('/leaf')}"></iframe>` }, 'localhost');
    const page = await open();
    await page.addScript('globalThis.runs = (globalThis.runs ?? 0) + 1');
    await page.addScript('globalThis.runs = (globalThis.runs ?? 0) + 1');
    await page.goto(home.url(`/?to=${other.url()}`));
    const leaf = await frameAt(page, home.url('/leaf'));
    const middle = await frameAt(page, other.url());
    const boxed = await frameAt(page, home.url('/leaf?boxed'));
    await page.addScript('globalThis.late = true');
    expect([leaf.parentId, middle.parentId]).toEqual([middle.id, page.frames()[0]?.id]);
    for (const { id: frameId } of [leaf, middle, boxed]) {
      expect(await page.evaluate('[runs, late]', { frameId })).toEqual([1, true]);
    }
    expect(page.frames().map(({ origin }) => origin)).toEqual([home.origin, other.origin, home.origin, 'null']);

    await act(page, 'document.querySelector("iframe").src = "/leaf?back"');
    await frameAt(page, home.url('/leaf?back'));
    await until(async () => expect(await page.evaluate('document.title', { frameId: middle.id })).toBe('Leaf'));
    expect(page.frames()).toHaveLength(3);
    await act(page, 'for (const frame of document.querySelectorAll("iframe")) frame.remove()');
    await until(() => expect(page.frames()).toHaveLength(1));
    await expect(page.evaluate('1', { frameId: boxed.id })).rejects.toMatchObject({ code: 'context_lost' });
  });

  test('TF3: a dialog ends pending calls at once and stays until it is answered', async () => {
    const site = await serve({ '/': '<script>alert("Welcome")</script>', '/next': 'Next' });
    const page = await open();
    await page.goto(site.url());
    expect(page.dialog()).toMatchObject({ type: 'alert', message: 'Welcome', url: site.url() });
    await expect(page.evaluate('1')).rejects.toMatchObject({ code: 'dialog_open' });
    await page.answerDialog(true);
    expect(page.dialog()).toBeUndefined();

    await expect(page.evaluate('document.title = prompt("Name?", "x")')).rejects.toMatchObject({ code: 'dialog_open' });
    await page.answerDialog(true, 'Zoë');
    expect(await page.evaluate('document.title')).toBe('Zoë');

    await act(page, 'onbeforeunload = (event) => event.preventDefault()');
    await page.goto(site.url('/next'));
    expect(page.dialog()?.type).toBe('beforeunload');
    await page.answerDialog(false);
    expect(await page.evaluate('location.pathname')).toBe('/');
  });

  test('a file picker is reported and can be filled', async () => {
    const file = join(await temporaryFolder(), 'cv.txt');
    await writeFile(file, 'text');
    const page = await open();
    await page.goto((await serve({ '/': '<input type="file" multiple>' })).url());
    const [chooser] = await Promise.all([
      next(page, 'fileChooser'),
      act(page, 'document.querySelector("input").click()'),
    ]);
    await page.send('DOM.setFileInputFiles', { backendNodeId: chooser.backendNodeId, files: [file] }, chooser);
    expect(chooser.multiple).toBe(true);
    expect(await page.evaluate('document.querySelector("input").files[0].name')).toBe('cv.txt');
  });

  test('PL2: a crash ends pending and later calls with its cause', async () => {
    const page = await open();
    await page.goto((await serve({ '/': 'Hi' }, 'localhost')).url());
    const pending = page.evaluate(`window.kept = ${NEVER}`);
    page.send('Page.crash').catch(() => {});
    await expect(pending).rejects.toMatchObject({ code: 'page_crashed' });
    await expect(page.screenshot()).rejects.toMatchObject({ code: 'page_crashed' });
  });

  test('PL2: closing ends pending and later calls, and may be repeated', async () => {
    const page = await open();
    const pending = page.evaluate(`window.kept = ${NEVER}`).catch((error) => error.code);
    await Promise.all([page.close(), page.close()]);
    expect(await pending).toBe('page_closed');
    await expect(page.goto('about:blank')).rejects.toMatchObject({ code: 'page_closed' });
  });
}

function tabs(open: OpenPage) {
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

function downloading(open: OpenPage) {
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
    const downloads = await temporaryFolder();
    await writeFile(join(downloads, 'mine.txt'), 'mine');
    const page = await open({ downloads });
    for (const name of names) await page.goto(site.url(`/?name=${encodeURIComponent(name)}`));
    await settled(page, names.length);
    await page.close();
    expect(page.downloads().map(({ path }) => dirname(path ?? ''))).toEqual(names.map(() => downloads));
    expect(await readdir(downloads)).toHaveLength(names.length + 1);
    expect(await readFile(join(downloads, 'mine.txt'), 'utf8')).toBe('mine');
  });
}

function guarding(open: OpenPage) {
  const script = (source: string) => (_: unknown, response: import('node:http').ServerResponse) =>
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
      frame: add('iframe', 'src: to'),
      inFrame: add('iframe', `src: "${framed.url()}#" + to`),
      fetch: 'fetch(to, { method: "POST", keepalive: true })',
      beacon: 'navigator.sendBeacon(to, "x")',
      events: 'new EventSource(to)',
      prefetch: add('link', 'rel: "prefetch", href: to'),
      download: add('a', 'download: "x", href: "/hop?to=" + to') + '.click()',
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

/** What every `Page` must do. `open` gives a new page and closes it when the test ends. */
export function pageContract(open: OpenPage) {
  for (const part of [navigating, evaluating, tabs, downloading, guarding]) describe(part.name, () => part(open));
}
