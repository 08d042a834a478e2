import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';
import { pass } from './run.ts';

const { browser } = useBrowser();
const step = (operation, name, value) => ({ operation, control: name && { name }, value });
const commit = (...what) => ({ ...step(...what), commits: true });
const SEND = `<script>async function send(body) { await fetch('/sent', { method: 'POST', body }); document.body.replaceChildren('All set') }</script>`;
const form = (fields) => `<form method="post" action="/sent">${fields}<button>Save</button></form>`;

/** A task on one page, graded on the bodies that the server was sent. */
async function taskOn(html, text, steps, wanted, routes = {}) {
  const site = await serve({ '/': html + SEND, '/sent': 'All set', ...routes });
  const check = () => {
    const sent = site.writes().map(({ body }) => body);
    return { failures: sent.length === 1 && sent[0].includes(wanted) ? [] : [`received ${JSON.stringify(sent)}`] };
  };
  return { text, start: site.url(), authorize: true, truth: { steps, end: { text: 'All set' } }, check };
}

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'bench-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

const links = Array.from(
  { length: 300 },
  (_, index) => `<li><button onclick="send('item ${index}')">Item ${index}</button>`,
);
const years = Array.from({ length: 120 }, (_, index) => `<option>Class ${index}`);

test.each([
  [
    'a double click',
    `<p ondblclick="send('opened')">Report</p>`,
    'Double-click the report',
    [commit('double_click', 'Report')],
    'opened',
  ],
  [
    'a right click',
    `<p oncontextmenu="event.preventDefault(); menu.hidden = false">Report</p><button id="menu" hidden onclick="send('pinned')">Pin</button>`,
    'Pin the report from its context menu',
    [step('right_click', 'Report'), commit('click', 'Pin')],
    'pinned',
  ],
  [
    'a chord',
    `<p>Draft</p><script>onkeydown = (event) => event.ctrlKey && event.key === 's' && send('saved')</script>`,
    'Press Ctrl+S',
    [commit('press', undefined, 'Control+s')],
    'saved',
  ],
  [
    'a prompt',
    `<button onclick="send(prompt('New name?'))">Rename</button>`,
    'Rename it to "Plan B"',
    [step('click', 'Rename'), commit('accept_dialog', undefined, 'Plan B')],
    'Plan B',
  ],
  [
    'a multiple select, a date and a time',
    form(`<label>Days <select name="d" multiple><option selected>Monday<option>Tuesday<option>Friday</select></label>
      <label>First day <input type="date" name="f"></label><label>Hour <input type="time" name="h"></label>`),
    'Choose only Tuesday and Friday, from 4 March 2041, at 9:30 am, and save',
    [
      step('select', 'Days', ['Tuesday', 'Friday']),
      step('set_value', 'First day', '2041-03-04'),
      step('set_value', 'Hour', '09:30'),
      commit('click', 'Save'),
    ],
    'd=Tuesday&d=Friday&f=2041-03-04&h=09%3A30',
  ],
  [
    'a control that is not on the shortlist',
    `<ul>${links.join('')}</ul>`,
    'Choose the very last entry',
    [commit('click', 'Item 299')],
    'item 299',
  ],
  [
    'an option that is not on the shortlist',
    form(`<label>Group <select name="g">${years.join('')}</select></label>`),
    'Choose the very last group and save',
    [step('select', 'Group', 'Class 119'), commit('click', 'Save')],
    'g=Class+119',
  ],
])('%s', async (_, ...what) => {
  await pass(await taskOn(...what), browser());
});

test('a second tab is opened and closed', async () => {
  const steps = [step('click', 'Terms'), step('close_tab', undefined, 'Small print'), commit('click', 'Agree')];
  const html = `<a href="/terms" target="_blank">Terms</a><button onclick="send('agreed')">Agree</button>`;
  const routes = { '/terms': '<title>Small print</title><p>No refunds.' };
  await pass(await taskOn(html, 'Open the terms, close their tab and agree', steps, 'agreed', routes), browser());
});

test('one of two files is uploaded', async () => {
  const folder = await scratchFolder();
  const files = ['photo.txt', 'receipt.txt'].map((name) => join(folder, name));
  await Promise.all(files.map((file) => writeFile(file, 'Paid')));
  const html = form('<label>Proof <input type="file" name="p"></label>');
  const steps = [step('upload', 'Proof', 'receipt.txt'), commit('click', 'Save')];
  await pass(await taskOn(html, 'Attach the receipt and save', steps, 'p=receipt.txt'), browser(), {
    options: { files },
  });
});

test('text that must be written needs a writer', async () => {
  const steps = [step('type', 'Note', 'Thank you for the quick delivery.'), commit('click', 'Save')];
  const html = form('<label>Note <textarea name="n"></textarea></label>');
  const task = await taskOn(html, 'Write a kind note and save', steps, 'n=Thank+you');
  const { standIn } = await pass(task, browser(), { routes: ['openrouter'] });
  expect(promptsIn(standIn)).toEqual(['field_text']);
});

test.each([
  [/^done\./, 'verify_completion'],
  [/^plan_holds$/, 'plan'],
  [/^operation$/, 'recovery'],
])('when Jev is unsure of %s, the %s prompt settles it', async (question, prompt) => {
  const task = await taskOn(
    `<button onclick="send('sent')">Send</button>`,
    'Send it',
    [commit('click', 'Send')],
    'sent',
  );
  const mistakes = [{ question, answer: 'unsure', times: 1 }];
  const { standIn } = await pass(task, browser(), { routes: ['openrouter'], mistakes });
  expect(promptsIn(standIn)).toEqual([prompt]);
});

test.each([
  [/^read\.span$/, 'read_page'],
  [/^claim\./, 'verify_claims'],
])('when Jev is unsure of %s, the %s prompt gives the answer', async (question, prompt) => {
  const site = await serve({ '/': '<h1>Pool</h1><p>The pool is 25 metres long and has 6 lanes.' });
  const truth = { steps: [], answers: [{ value: '25 metres' }] };
  const check = (answer) => ({ failures: answer?.includes('25 metres') ? [] : [answer] });
  const task = { text: 'How long is the pool?', start: site.url(), truth, check };
  const { standIn } = await pass(task, browser(), { routes: ['vercel'], mistakes: [{ question, answer: 'unsure' }] });
  expect(promptsIn(standIn)).toEqual([prompt]);
});

test.each([
  ['login', form('<label>Email <input></label><label>Password <input type="password"></label>')],
  ['bot_check', '<h1>Show that you are human</h1><label><input type="checkbox"> I am not a robot</label>'],
])('a %s wall ends the run with nothing sent', async (wall, html) => {
  const site = await serve({ '/': html });
  const check = () => ({ failures: site.writes() });
  await pass({ text: 'Open my orders', start: site.url(), truth: { steps: [], wall }, check }, browser());
});

function promptsIn({ log }) {
  return log.filter(({ api }) => api === 'chat').map(({ request }) => request.response_format.json_schema.name);
}
