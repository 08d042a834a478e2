import { drawNumbers, observe } from '@fastbrowse/observe';
import { describe, expect, test } from 'vitest';
import { serve } from '#support/site.ts';
import { loaded, named, names, run, texts, times, usePages } from './support.ts';

const { newPage, open, look } = usePages();

describe('frames', () => {
  test('TF2: frames of any origin appear in place, and hidden ones do not', async () => {
    const other = await serve(
      { '/': '<p>Card details</p><button>Pay</button>', '/ad': '<a href=/>Ad</a>' },
      'localhost',
    );
    const { page, site } =
      await open(`<button>Before</button><iframe src="${other.url()}"></iframe><button>After</button>
      <iframe hidden src="${other.url('/ad')}"></iframe><iframe width=1 height=1 frameborder=0 src="${other.url('/ad')}"></iframe>
      <iframe style="display:block;margin-top:3000px" srcdoc="<button>Below</button>"></iframe>`);
    await loaded(page);
    const snapshot = await observe(page);
    expect(snapshot.elements.map(({ id, name, ref, offscreen }) => [id, name, ref.origin, offscreen])).toEqual([
      [1, 'Before', site.origin, undefined],
      [2, 'Pay', other.origin, undefined],
      [3, 'After', site.origin, undefined],
      [4, 'Below', site.origin, true],
    ]);
    expect(snapshot.blocks.find(({ text }) => text === 'Card details')?.source).toBe(other.url());
    expect(snapshot.omitted.frames).toEqual([]);
  });

  test('a listener in a frame of the same origin belongs to that frame alone', async () => {
    const { page } = await open('<p onclick="">Outer</p><iframe src=/inner></iframe>', {
      '/inner': '<input type=checkbox aria-label=Box onmousedown="" checked><p onmousedown="">Inner</p>',
    });
    await loaded(page);
    expect((await observe(page)).elements).toMatchObject([
      { name: 'Outer' },
      { role: 'checkbox', checked: true },
      { name: 'Inner' },
    ]);
  });

  test('TF2: a frame that is refused, still loading or hung is reported, and the rest is read', async () => {
    const other = await serve(
      {
        '/refused': (_, response) => response.setHeader('x-frame-options', 'deny').end('No'),
        '/slow': () => new Promise(() => {}),
        '/hung': `<script>const wait = new XMLHttpRequest(); wait.open('GET', '/wait', false); wait.send()</script>`,
        '/wait': () => new Promise(() => {}),
      },
      'localhost',
    );
    const addresses = ['/refused', '/slow', '/hung'].map(other.url);
    const { page } = await open(
      `<button>Main</button>${addresses.map((url) => `<iframe src="${url}"></iframe>`).join('')}`,
    );
    await expect.poll(() => other.requests.map(({ path }) => path), { timeout: 30_000 }).toContain('/wait');
    const snapshot = await observe(page);
    expect(names(snapshot)).toEqual(['Main']);
    expect(snapshot.omitted.frames).toEqual(addresses);
  });
});

describe('limits', () => {
  test('OB8: a huge page stays bounded, and any link is reached by focus or by scrolling', async () => {
    const { page } =
      await open(`<ul>${times(20_000, (n) => `<li><a id=a${n} href=/${n}>Report ${n}</a> ${'filler text '.repeat(8)}`)}</ul>
      <select aria-label=Country>${times(400, (n) => `<option>Land ${n}`)}</select><a href=/more>Next page</a>`);
    const focused = await observe(page, { focus: 'Open report 4200' });
    expect(focused.elements).toHaveLength(300);
    expect(focused.omitted.elements).toBe(19_702);
    expect(focused.omitted.blocks).toBeGreaterThan(15_000);
    expect(JSON.stringify(focused).length).toBeLessThan(1_500_000);
    expect(names(focused)).toEqual(expect.arrayContaining(['Report 1', 'Report 4200', 'Next page']));
    expect(texts(focused).some((text) => text.startsWith('Report 4200 '))).toBe(true);
    expect(named(focused, 'Country').options).toHaveLength(400);
    expect((await observe(page)).marker).toBe(focused.marker);
    await run(page, 'a15000.scrollIntoView()');
    expect(named(await observe(page), 'Report 15000').offscreen).toBeUndefined();
  });

  test('one of many twins is kept for the words of its row', async () => {
    const html = `<table>${times(2000, (n) => `<tr><td>Invoice ${n}<td><button>Edit</button>`)}</table>`;
    const { elements } = await look(html, { focus: 'edit invoice 1707', limits: { maxElements: 50 } });
    expect(elements.map(({ context }) => context)).toContain('Invoice 1707');
  });

  test('a tree nested deeper than the parser allows is cut, and the rest is read', async () => {
    const snapshot = await look(`<div id=top1></div><button>After</button>
      <script>let box = top1; for (let n = 0; n < 1000; n++) box = box.appendChild(document.createElement('span'));</script>`);
    expect(names(snapshot)).toEqual(['After']);
  });

  test('a limit that is not a count is refused', async () => {
    await expect(look('', { limits: { maxElements: -1 } })).rejects.toMatchObject({ code: 'invalid_input' });
  });
});

describe.each([
  ['a small page', ''],
  ['a page large enough for its reading to be reused', times(1200, () => '<i></i>')],
])('change on %s', (_, padding) => {
  test('the marker follows values, states, text, style and scrolling, and keys stay', async () => {
    const { page } = await open(`<style></style><input id=field><input id=box type=checkbox><p id=note>Old</p>
      <button id=menu aria-expanded=false>Menu</button><x-late></x-late><div style="height:3000px"></div>${padding}`);
    let before = await observe(page);
    expect(await observe(page)).toEqual(before);
    for (const change of [
      `field.value = 'new'`,
      'box.checked = true',
      `note.firstChild.data = 'New'`,
      `menu.ariaExpanded = 'true'`,
      `document.styleSheets[0].insertRule('#note { visibility: hidden }')`,
      `customElements.define('x-late', class extends HTMLElement { x = this.attachShadow({ mode: 'open' }).append('Hi') })`,
      'scrollTo(0, 500)',
    ]) {
      await run(page, change);
      const after = await observe(page);
      expect(after.marker, change).not.toBe(before.marker);
      expect(after.elements.map(({ key }) => key)).toEqual(before.elements.map(({ key }) => key));
      before = after;
    }
  });
});

describe('guards', () => {
  test('WA2: text that ticks by itself changes neither the marker nor a guard', async () => {
    const { page } = await open(`<ul><li><span id=left>0 s</span> <button>Pause</button></ul>
      <script>var ticks = 0; setInterval(() => (left.textContent = ++ticks + ' s'), 20)</script>`);
    const waitForTicks = () =>
      run(page, 'new Promise((done) => { const goal = ticks + 5; setInterval(() => ticks >= goal && done(), 10) })');
    await waitForTicks();
    const before = await observe(page);
    await waitForTicks();
    const after = await observe(page);
    expect(after.text).not.toBe(before.text);
    expect([after.marker, after.elements[0]?.ref]).toEqual([before.marker, before.elements[0]?.ref]);
  });

  test('a counter that follows clicks is not taken for ticking', async () => {
    const { page } = await open('<button id=add onclick="count.textContent++">Add</button><p id=count>0</p>');
    const markers = new Set<string>();
    for (let click = 0; click < 7; click++) {
      await run(page, 'add.click()');
      markers.add((await observe(page)).marker);
    }
    expect(markers.size).toBe(7);
  });

  test('a guard changes with its row, and a form key with the values of its form', async () => {
    const { page } = await open(`<ul><li><span id=fruit>Apples</span> <button>Remove</button></ul>
      <form><input id=amount><button>Pay</button></form>`);
    const before = await observe(page);
    await run(page, `fruit.textContent = 'Pears'; amount.value = '9'`);
    const after = await observe(page);
    expect(named(after, 'Remove').ref.guard).not.toBe(named(before, 'Remove').ref.guard);
    expect(named(after, 'Pay').ref.guard).toBe(named(before, 'Pay').ref.guard);
    expect(named(after, 'Pay').ref.formKey).not.toBe(named(before, 'Pay').ref.formKey);
  });
});

describe('the page as a whole', () => {
  test('it needs no set-up, and follows navigation', async () => {
    const site = await serve({ '/': '<html lang=de><title>Start</title><p id=__fastbrowse>Hallo' });
    const page = await newPage();
    expect(await observe(page)).toMatchObject({ url: 'about:blank', elements: [], blocks: [] });
    await page.goto(site.url());
    const first = await observe(page);
    expect(first).toMatchObject({ title: 'Start', language: 'de', status: 200, text: 'Hallo', canGoBack: false });
    await page.goto(site.url('/missing'));
    const second = await observe(page);
    expect(second).toMatchObject({ status: 404, canGoBack: true });
    expect(second.document).not.toBe(first.document);
  });

  test('documents that replace one another are observed without an error', async () => {
    const hop =
      '<script>const n = +location.search.slice(1); if (n < 8) setTimeout(() => location = "?" + (n + 1)); else document.write("Arrived")</script>';
    const { page } = await open(hop);
    let text = '';
    while (text !== 'Arrived') ({ text } = await observe(page));
    expect(page.url()).toMatch(/\?8$/);
  });

  test('listing listeners again and again leaves the tab alive', async () => {
    const { page, site } = await open(`${times(3000, () => '<p>Text')}<div id=host></div><script>
      host.attachShadow({ mode: 'open' }).innerHTML = '<b>Shadow</b>';
      for (const each of [...document.querySelectorAll('p')].slice(0, 40)) each.addEventListener('click', () => {})</script>`);
    for (let visit = 0; visit < 4; visit++) {
      for (let again = 0; again < 10; again++) expect((await observe(page)).elements).toHaveLength(40);
      await page.goto(site.url(`/?${visit}`));
    }
  });

  test('an open dialog is the whole snapshot', async () => {
    const snapshot = await look('<button>Go</button><script>confirm("Sure?")</script>');
    expect(snapshot).toMatchObject({ dialog: { type: 'confirm', message: 'Sure?' }, elements: [], text: '' });
  });

  test('numbers are drawn on a picture and leave no trace in the page', async () => {
    const { page } = await open('<p><button>Go</button>');
    const snapshot = await observe(page);
    const plain = await page.screenshot();
    const numbered = await drawNumbers(page, snapshot);
    expect(Buffer.from(numbered.slice(1, 4)).toString()).toBe('PNG');
    expect(Buffer.compare(numbered, plain)).not.toBe(0);
    expect(await run(page, 'document.documentElement.childElementCount')).toBe(2);
  });
});
