import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../folder.ts';
import { serve } from '../site.ts';
import { until } from '../until.ts';
import { act, frameAt, NEVER, next, type OpenPage } from './helpers.ts';

export function evaluating(open: OpenPage) {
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
    const file = join(folderWith({ 'cv.txt': 'text' }), 'cv.txt');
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
