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

test('a dated clock that first ticks while the decider thinks is no effect of the click', async () => {
  const site = await serve({
    '/': `<button>Refresh</button><p id=now>2027-03-09 10:00:00</p>
      <script>function tick(second) { now.textContent = '2027-03-09 10:00:0' + second; }</script>`,
  });
  const page = await browser().newPage();
  const turns = scripted(click('Refresh'));
  async function decide(view, call) {
    if (view.history.length === 0)
      for (const second of [1, 2, 3, 4]) await page.evaluate(`tick(${second})`, { world: 'main' });
    return turns.decide(view, call);
  }
  const result = await run('Click Refresh', { page, start: site.url(), authorize: true, decider: { decide } });
  await page.close();
  expect(result).toMatchObject({ status: 'unverified', reason: expect.stringContaining('had no effect') });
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
