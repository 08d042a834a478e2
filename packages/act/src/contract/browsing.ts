import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { type Cases, late } from './rig.ts';

function attachment(response: ServerResponse, finish: () => void): void {
  response.writeHead(200, { 'content-disposition': 'attachment; filename=report.txt', 'content-length': 8_000 });
  response.write('a'.repeat(4_000));
  setTimeout(finish, 500);
}

export const browsingCases: Cases = {
  'OB4: a panel scrolls to its end, and the page behind stays put': async (rig) => {
    await rig.open(`<div style="height:4000px"></div><div id="panel" role="dialog" aria-label="Terms"
      style="position:fixed;top:50px;height:300px;overflow:auto;scroll-behavior:smooth;background:white">
      ${'<p style="height:20px;margin:0">Clause</p>'.repeat(30)}<button onclick="log('accept')">Accept terms</button></div>`);
    const target = await rig.find(({ operations }) => operations.includes('scroll_down'));
    assert.equal(await rig.act({ operation: 'scroll_down', target }), '');
    assert.match(await rig.act({ operation: 'scroll_down', target }), /bottom/);
    await rig.act({ operation: 'scroll_down', target }, 'rejected');
    await rig.click('Accept terms');
    await rig.expect('[seen, scrollY]', [['accept'], 0]);
  },

  'the page scrolls both ways, and what a scroll loads is waited for': async (rig) => {
    await rig.open(
      `<div style="height:150vh">Feed</div><script>addEventListener('scroll',
        async () => document.body.append(await (await fetch('/more')).text()), { once: true });</script>`,
      { '/more': late(200, 'Older posts') },
    );
    await rig.act({ operation: 'scroll_up' }, 'rejected');
    await rig.act({ operation: 'scroll_down' });
    await rig.shows(/Older posts/);
    assert.match(await rig.act({ operation: 'scroll_up' }), /top/);
  },

  'OB4: scrolling a page that cannot scroll moves its panel, wherever that lies': async (rig) => {
    await rig.open('<div id="list" style="width:200px;height:100px;overflow:auto"><p style="height:900px">Rows</div>');
    await rig.act({ operation: 'scroll_down' });
    await rig.expect('list.scrollTop', 80);
  },

  'WA3: hash changes, pushed states, going back and opening an address all settle': async (rig) => {
    const origin = await rig.open(
      `<a href="#part">Part</a><button onclick="history.pushState(0, '', '/pushed')">Push</button><a href="/next">Next</a>`,
      { '/next': 'Second page' },
    );
    await rig.act({ operation: 'back' }, 'rejected');
    await rig.click('Next');
    await rig.shows(/Second page/);
    await rig.act({ operation: 'back' });
    await rig.click('Part');
    await rig.click('Push');
    assert.equal(rig.page.url(), `${origin}/pushed`);
    await rig.act({ operation: 'back' });
    assert.equal(rig.page.url(), `${origin}/#part`);
    await rig.act({ operation: 'open', url: `${origin}/next` });
    await rig.shows(/Second page/);
  },

  'TF1: a new tab is followed, and tabs can be switched and closed': async (rig) => {
    await rig.open('<a href="/receipt" target="_blank">Receipt</a>', { '/receipt': late(200, 'Paid in full') });
    await rig.click('Receipt');
    await rig.shows(/Paid in full/);
    const [first = '', second = ''] = rig.page.tabs().map(({ id }) => id);
    await rig.act({ operation: 'switch_tab', tab: first });
    await rig.shows(/Receipt/);
    await rig.act({ operation: 'close_tab', tab: second });
    await rig.act({ operation: 'close_tab', tab: first }, 'rejected');
    assert.deepEqual(rig.requests, ['GET /', 'GET /receipt']);
  },

  'TF1: a pop-up that closes itself gives way to its opener': async (rig) => {
    await rig.open(`<button onclick="window.open('/auth', '', 'width=400,height=300')">Sign in</button>`, {
      '/auth': `<button onclick="opener.log('allowed'); window.close()">Allow</button>`,
    });
    await rig.click('Sign in');
    await rig.click('Allow');
    await rig.saw('allowed');
  },

  'TF1: an advert that a timer opens during the action is not followed': async (rig) => {
    const origin = await rig.open(
      `<button onclick="due = true; fetch('/save')">Save</button><script>let due = false;
      setInterval(() => { if (due) window.open('/advert'); due = false; }, 20);</script>`,
      { '/save': late(400, '') },
    );
    await rig.click('Save');
    assert.equal(rig.page.url(), `${origin}/`);
  },

  'TF3: dialogs end the wait and are answered deliberately': async (rig) => {
    await rig.open(`<button onclick="setTimeout(() => log(confirm('Delete?')))">Delete</button>
      <button onclick="log(prompt('Name?'))">Rename</button><script>alert('Welcome');</script>`);
    await rig.act({ operation: 'accept_dialog' });
    const target = await rig.find('Delete');
    await rig.act({ operation: 'click', target });
    assert.equal(rig.page.dialog()?.message, 'Delete?');
    await rig.act({ operation: 'click', target }, 'rejected');
    await rig.act({ operation: 'dismiss_dialog' });
    await rig.click('Rename');
    await rig.act({ operation: 'accept_dialog', text: 'Plan B' });
    await rig.act({ operation: 'accept_dialog' }, 'rejected');
    await rig.saw(false, 'Plan B');
  },

  'TF3: leaving an edited form can be refused, and then accepted': async (rig) => {
    await rig.open(`<a href="/away">Leave</a><script>onbeforeunload = (event) => event.preventDefault();</script>`, {
      '/away': late(100, 'Elsewhere'),
    });
    await rig.click('Leave');
    await rig.act({ operation: 'dismiss_dialog' });
    await rig.click('Leave');
    await rig.act({ operation: 'accept_dialog' });
    await rig.shows(/Elsewhere/);
  },

  'TF4: slow, scripted and broken downloads are each waited for': async (rig) => {
    await rig.open(
      `<a href="/slow">Slow</a> <a href="/broken">Broken</a> <button onclick="Object.assign(document.createElement('a'),
        { href: window.URL.createObjectURL(new Blob(['blob'])), download: 'report.txt' }).click()">Export</button>`,
      {
        '/slow': (response) => attachment(response, () => response.end('b'.repeat(4_000))),
        '/broken': (response) => attachment(response, () => response.destroy()),
      },
    );
    await rig.act({ operation: 'download', target: await rig.find('Slow') });
    await rig.click('Export');
    await rig.act({ operation: 'download', target: await rig.find('Broken') });
    const sizes = rig.page.downloads().map(async ({ state, path }) => (path ? (await readFile(path)).length : state));
    assert.deepEqual(await Promise.all(sizes), [8_000, 4, 'failed']);
  },
};
