import { runTask } from '@fastbrowse/agent';
import { launchOptionsFromEnv } from '@fastbrowse/browser';
import { expect, test } from 'vitest';
import { click, idOf, scripted } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';

const { run, newPage } = useAgent();

const TELL = `<script>const tell = (what) => fetch('/told?' + new URLSearchParams({ what }));</script>`;
const told = (site) => site.requests.flatMap(({ query }) => query.get('what') ?? []);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('');

test('OB1: a row that only its table listens to is clicked, with no key', async () => {
  const site = await serve({
    '/': `${TELL}<table><tbody id=rows>${times(5, (n) => `<tr><td>Invoice ${1000 + n}<td>Open`)}</table>
      <script>rows.addEventListener('click', ({ target }) => tell(target.closest('tr').cells[0].textContent))</script>`,
  });
  expect((await run('Click Invoice 1003', { start: site.url() })).status).toBe('complete');
  expect(told(site)).toEqual(['Invoice 1003']);
});

test.each([
  ['Click "report.txt"', 'click'],
  ['Double-click "report.txt"', 'dblclick'],
  ['Right-click "report.txt"', 'contextmenu'],
  ['Hover over "report.txt"', 'mouseover'],
])('OB1: %s works where only the document listens, with no key', async (task, event) => {
  const site = await serve({
    '/': `${TELL}<h1>Files</h1><p>notes.txt</p><p>report.txt</p>
      <script>document.addEventListener('${event}', ({ target }) => target.matches('p') && tell(target.textContent))</script>`,
  });
  expect((await run(task, { start: site.url() })).status).toBe('complete');
  expect(told(site)).toEqual(['report.txt']);
});

test('OB8: one of 20,000 links and one of 400 options are reached, with no key', async () => {
  const site = await serve({
    '/': `${TELL}<label>Zone <select onchange="tell(value)">${times(400, (n) => `<option>Area ${n}`)}</select></label>
      ${times(20_000, (n) => `<p><a href="/station?what=${n}">Station ${n}</a> ${'Trains stop here. '.repeat(5)}`)}`,
    '/station': ({ query }) => `<h1>Station ${query.get('what')}</h1>`,
  });
  const result = await run('Choose "Area 377" as the zone, then click "Station 17342"', { start: site.url() });
  expect([result.status, told(site)]).toEqual(['complete', ['Area 377', '17342']]);
});

test('AC1: a banner that arrives after the choice is refused first, and its backdrop gets no click', async () => {
  const button = (name) => `<button onclick="tell('${name}'); banner.hidden = true">${name}</button>`;
  const site = await serve({
    '/': `${TELL}${button('Search')}<div id=banner hidden style="position:fixed;inset:0;background:#0008"
      onclick="event.target === this && tell('backdrop')"><div role=dialog style="background:#fff;margin:200px">
      We use cookies. ${button('Accept all')}${button('Reject all')}</div></div>`,
  });
  const page = await newPage();
  const whileDeciding = async (view) => {
    await page.evaluate('banner.hidden = false');
    return { kind: 'act', actions: [{ operation: 'click', target: idOf(view, 'Search') }] };
  };
  const { steps } = await run('Click Search', {
    page,
    start: site.url(),
    decider: scripted(whileDeciding, click('Search')),
  });
  expect(steps[0]).toMatchObject({ outcome: 'rejected', note: expect.stringContaining('cookies') });
  expect(told(site)).toEqual(['Reject all', 'Search']);
});

test.each([
  ['en-US', '11/16/2027'],
  ['de-DE', '16.11.2027'],
])('AC9: native dates and times are set in a browser in %s, with no key', async (locale, written) => {
  const field = (name, type) => `<label>${name} <input type=${type} onchange="tell(value)"></label>`;
  const site = await serve({
    '/': `${TELL}${field('Date', 'date')}${field('Time', 'time')}${field('Billing month', 'month')}
      <script>tell(new Date(2027, 10, 16).toLocaleDateString(navigator.language))</script>`,
  });
  const task = 'Set the date to 16 November 2027, the time to 2:30 pm and the billing month to "2027-11"';
  const result = await runTask(task, { start: site.url(), launch: { ...launchOptionsFromEnv(process.env), locale } });
  expect(result.status).toBe('complete');
  expect(told(site).sort()).toEqual([written, '2027-11-16', '14:30', '2027-11'].sort());
});
