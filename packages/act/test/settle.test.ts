import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { type Cases, late, Rig } from '../src/contract/rig.ts';
import { cdpExecutor } from '../src/index.ts';

const { browser } = useBrowser();

function check(name: string, body: Cases[string]) {
  test.concurrent(name, () => Rig.use({ newPage: () => browser().newPage(), executor: cdpExecutor() }, body));
}

const page = (onclick: string, rest = '') =>
  `<button id="go">Go</button><div id="out"></div>${rest}<script>go.onclick = async () => { ${onclick} };</script>`;

check('a chain of debounce, fetch, timer and frame is waited for', async (rig) => {
  const chain = `await new Promise((done) => setTimeout(done, 150)); await (await fetch('/data')).text();
    setTimeout(() => requestAnimationFrame(() => out.append('Results')), 100);`;
  await rig.open(page(chain), { '/data': late(200, '') });
  await rig.click('Go');
  await rig.shows(/Results/);
});

check('a slow results timer is waited for, also behind a status line', async (rig) => {
  const search = `note.textContent = 'Searching flights…'; setTimeout(() => show(), 2600);`;
  await rig.open(page(search, `<p id="note" role="status"></p><script>show = () => out.append('Results')</script>`));
  await rig.click('Go');
  await rig.shows(/Results/);
});

check('a timer that only removes a toast is not waited for', async (rig) => {
  const save = `out.innerHTML = '<p role="status">Saved as K-481</p>'; setTimeout(() => out.firstChild.remove(), 3400);`;
  await rig.open(page(save));
  await rig.click('Go');
  await rig.shows(/K-481/);
});

check("a timer that only restores a button's caption is not waited for", async (rig) => {
  await rig.open(page(`go.textContent = 'Copied'; setTimeout(() => { go.textContent = 'Go'; }, 3400);`));
  await rig.click('Go');
  await rig.shows(/Copied/);
});

check('the arrows of a number field are no sign of loading', async (rig) => {
  const stepper = '<span class="spinner"><input aria-label="Size"><a id="up" class="spinner-up">more</a></span>';
  await rig.open(page(`up.classList.add('active'); setInterval(() => out.append('Late'), 3400);`, stepper));
  await rig.click('Go');
  await rig.expect('out.textContent', '');
});

check('an animation that a short interval draws is waited for', async (rig) => {
  const fade = `let turn = 0; const id = setInterval(() => { if (++turn === 8) { clearInterval(id); out.append('Open'); } }, 13);`;
  await rig.open(page(fade));
  await rig.click('Go');
  await rig.shows(/Open/);
});

check('several requests to one address at once are all waited for', async (rig) => {
  let count = 0;
  const load = `await Promise.all([1, 2, 3, 4, 5, 6].map(async () => (await fetch('/api', { method: 'POST' })).text()));
    out.append('Results');`;
  await rig.open(page(load), { '/api': (response) => setTimeout(() => response.end('ok'), 60 * count++) });
  await rig.click('Go');
  await rig.shows(/Results/);
});

check('a menu that opens a moment after the pointer enters is waited for', async (rig) => {
  await rig.open(page('', `<script>go.onmouseenter = () => setTimeout(() => out.append('Submenu'), 300)</script>`));
  await rig.act({ operation: 'hover', target: await rig.find('Go') });
  await rig.shows(/Submenu/);
});

check("a pointer that moves by itself does not end the wait for a loading page's timer", async (rig) => {
  const origin = await rig.serve({ '/': `<input><script>setTimeout(() => log('ready'), 900)</script>` });
  rig.activity.begin();
  await rig.page.goto(origin);
  await rig.page.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 5, y: 5 });
  await rig.activity.settle(undefined, rig.signal);
  await rig.saw('ready');
});

check('a panel that slides in is waited for', async (rig) => {
  await rig.open(page(`out.append('Panel'); out.animate({ opacity: [0, 1] }, 400);`));
  await rig.click('Go');
  await rig.expect('getComputedStyle(out).opacity', '1');
});

check('a backdrop that is fading out is waited for and not reported as a cover', async (rig) => {
  await rig.open(page(`log('go')`, '<div id="veil" hidden style="position:fixed;inset:0"></div>'));
  const target = await rig.find('Go');
  await rig.run('veil.hidden = false; veil.animate({ opacity: [1, 0] }, 300).onfinish = () => veil.remove(); 0');
  await rig.act({ operation: 'click', target });
  await rig.saw('go');
});

check('a refresh tag and a scripted step back are followed', async (rig) => {
  await rig.open('<a href="/hop">Onward</a> <a href="/end">Direct</a>', {
    '/hop': '<meta http-equiv="refresh" content="0; url=/">',
    '/end': '<button onclick="history.back()">Return</button>',
  });
  await rig.click('Onward');
  await rig.click('Direct');
  await rig.click('Return');
  await rig.shows(/Onward/);
});

check('what a new tab fetches as it loads is waited for', async (rig) => {
  await rig.open('<a href="/app" target="_blank">Open</a>', {
    '/app': `<body><script>fetch('/data').then(() => document.body.append('Results'))</script>`,
    '/data': late(400, ''),
  });
  await rig.click('Open');
  await rig.shows(/Results/);
});

check('a wait takes over a timer that was too long for the action', async (rig) => {
  await rig.open(page(`setTimeout(() => out.append('Results'), 3600);`));
  await rig.click('Go');
  await rig.act({ operation: 'wait' });
  await rig.shows(/Results/);
  await rig.act({ operation: 'wait' });
});

for (const [kind, html] of [
  ['fetch', page(`await fetch('/order', { method: 'POST' }); out.append('Ordered');`)],
  ['navigation', '<form method="post" action="/order"><button>Go</button></form>'],
] as const) {
  check(`settling can be aborted over a held ${kind}, and taken up again`, async (rig) => {
    await rig.open(html, { '/order': late(100, 'Ordered') });
    const held = new AbortController();
    let release = () => {};
    await rig.page.guardRequests(({ method }) => {
      if (method !== 'POST') return 'allow';
      held.abort(new Error('held'));
      return new Promise((resolve) => {
        release = () => resolve('allow');
      });
    });
    const action = { operation: 'click', target: await rig.find('Go') } as const;
    expect(await rig.execute(action)).toEqual({ outcome: 'done' });
    await expect(rig.activity.settle(action, held.signal)).rejects.toThrow('held');
    expect(rig.requests).not.toContain('POST /order');
    release();
    await rig.activity.settle(action, rig.signal);
    await rig.shows(/Ordered/);
  });
}

check('settling fails with the cause when the page has closed', async (rig) => {
  await rig.open(page(`fetch('/never')`), { '/never': () => {} });
  const action = { operation: 'click', target: await rig.find('Go') } as const;
  await rig.execute(action);
  const failure = expect(rig.activity.settle(action, rig.signal)).rejects.toMatchObject({ code: 'page_closed' });
  await rig.page.close();
  await failure;
});

check("the page's timers work as before", async (rig) => {
  await rig.open(
    page(`clearInterval(setTimeout(log, 0, 'cleared')); setTimeout('log(1)'); setTimeout(log, 9, 'passed');`),
  );
  await rig.click('Go');
  await rig.saw(1, 'passed');
  await rig.expect('[setTimeout.name, /native code/.test(setTimeout)]', ['setTimeout', true]);
});
