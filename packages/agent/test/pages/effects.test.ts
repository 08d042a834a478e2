import { expect, test } from 'vitest';
import { click, idOf, scripted, type } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run, browser } = useAgent();

async function attempt(task, html, ...turns) {
  const site = await serve({ '/': html });
  return run(task, { start: site.url(), authorize: true, decider: scripted(...turns) });
}

const drag = (view) => ({
  kind: 'act',
  actions: [{ operation: 'drag', target: idOf(view, 'Brief'), onto: idOf(view, 'Done') }],
});
const CLOCK = '<p id=now></p><script>setInterval(() => { now.textContent = new Date().toISOString(); }, 5)</script>';

test.each([
  ['Click Refresh', `<button>Refresh</button>${CLOCK}`, [click('Refresh')]],
  ['Click Details', '<a href="#" onclick="return false">Details</a>', [click('Details')]],
  ['Enter Ada and click Apply', '<input aria-label=Name><button>Apply</button>', [type('Name', 'Ada'), click('Apply')]],
  ['Type Ada and press Enter', '<input aria-label=Name>', [type('Name', 'Ada'), { operation: 'press', key: 'Enter' }]],
  ['Drag Brief to Done', '<p draggable=true>Brief</p><p class=dropzone>Done</p>', [drag]],
])('"%s" is not complete when the page takes no notice', async (task, html, turns) => {
  expect(await attempt(task, html, ...turns)).toMatchObject({
    status: 'unverified',
    reason: expect.stringContaining('had no effect'),
  });
});

/** Clicks Refresh, after the page has run each script while the decider was thinking. */
async function clickAfter(html, scripts, onView = () => {}) {
  const site = await serve({ '/': html });
  const page = await browser().newPage();
  const turns = scripted(click('Refresh'));
  async function decide(view, call) {
    onView(view);
    if (view.history.length === 0) for (const script of scripts) await page.evaluate(script, { world: 'main' });
    return turns.decide(view, call);
  }
  const result = await run('Click Refresh', { page, start: site.url(), authorize: true, decider: { decide } });
  await page.close();
  return result;
}

const fills = (...texts) => texts.map((text) => `now.textContent = '${text}'`);

test.each([
  ['a dated clock', '<p id=now>2027-03-09 10:00:00</p>', fills(...[1, 2, 3].map((at) => `2027-03-09 10:00:0${at}`))],
  ['late text', '<p id=now></p>', fills('Sunny in Oslo')],
  ['a counter', '<p id=now>7 online</p>', fills('8 online', '9 online', '10 online', '11 online')],
  ['a new control', '', ["document.body.insertAdjacentHTML('beforeend', '<a href=/help>Help</a>')"]],
  ['a frame', '<iframe srcdoc="<p>Old news"></iframe>', ["frames[0].document.body.textContent = 'More news'"]],
  ['the address', '', ["history.replaceState(null, '', '?visit=4')"]],
  ['a style rule', '<style id=hiding>p{display:none}</style><p>Sunny in Oslo', ['hiding.sheet.deleteRule(0)']],
  ['a late listener', '<div id=undo>Undo</div>', ['void (undo.onclick = () => {})']],
])('what changes while the decider thinks is no effect of the click: %s', async (_, html, scripts) => {
  expect(await clickAfter(`<button>Refresh</button>${html}`, scripts)).toMatchObject({
    status: 'unverified',
    reason: expect.stringContaining('had no effect'),
  });
});

test.each([
  ['a button', ''],
  ['a form so long that the gate looks again', '<input aria-label=Remark>'.repeat(320)],
])('a message that comes and goes while the decider thinks is seen, but is no effect of %s', async (_, fields) => {
  const views = [];
  const form = `<form method=post onsubmit="now.after('Fresh'); return false"><button>Refresh</button>${fields}</form>`;
  const html = `<p id=now role=status></p>${form}`;
  await clickAfter(html, fills('Sync paused', ''), (view) => views.push(view));
  const { page, history } = views[1];
  expect(page.blocks).toContainEqual(expect.objectContaining({ text: 'Sync paused', vanished: true }));
  expect(history[0].effect.appeared.join()).toMatch(/Fresh/);
  expect(history[0].effect.appeared.join()).not.toMatch(/Sync/);
});

test.each([
  ["fetch('/like')"],
  ["new Image().src = '/like'"],
  ["this.className = 'liked'"],
  ['setInterval(() => {}, 9000)'],
])('a click that only runs %s counts as heeded', async (handler) => {
  const result = await attempt('Click Like', `<button onclick="${handler}">Like</button>`, click('Like'));
  expect(result.status).toBe('complete');
});

// Slow enough that the executor has read the value back by then, and short enough to be waited for.
const undo = (script) => `clearTimeout(window.undo); window.undo = setTimeout(() => { ${script} }, 500)`;

test.each([
  ['a limit', `<input type=number aria-label=It value=1 oninput="${undo('this.value = 5')}">`, type('It', '12')],
  ['a reset', `<input aria-label=It oninput="${undo('this.value = this.defaultValue')}">`, type('It', 'Ada')],
  [
    'a switch',
    `<input type=checkbox aria-label=It onchange="${undo('this.checked = false')}">`,
    { operation: 'toggle', on: 'It', checked: true },
  ],
  [
    'a select',
    `<select aria-label=It onchange="${undo('this.selectedIndex = 0')}"><option>Free<option>Pro</select>`,
    { operation: 'select', on: 'It', options: ['Pro'] },
  ],
])('AC6: an edit that the page takes back later is a failed step: %s', async (_, html, turn) => {
  const { status, steps } = await attempt('Set it', html, turn);
  expect([status, steps[0].outcome]).toEqual(['unverified', 'rejected']);
});
