import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { runTask } from '@fastbrowse/agent';
import type { RiskCheck, RiskSubject } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { click, scripted, type, typeSecret } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { useAgent } from '../harness.ts';
import { authors, contactPage, neverAsked, recipeFile } from './support.ts';

const { run } = useAgent();
const ADA = { name: 'Ada King', city: 'Oslo' };
const BO = { name: 'Bo {x} $&', city: 'Lima' };
const BO_SENT = 'name=Bo+%7Bx%7D+%24%26&city=Lima';
const TASK = 'Send the contact form';

async function recorded(task = TASK, extra = '') {
  const page = { html: contactPage({ extra }) };
  const site = await serve({ '/': () => page.html, 'POST /sent': '<h1>Thank you</h1>' });
  const file = recipeFile();
  const options = { start: site.url(), recipe: file.path, authorize: true, inputs: BO, decider: neverAsked };
  const decider = scripted([type('Name', ADA.name), type('City', ADA.city), click('Send')]);
  expect(await run(task, { ...options, inputs: ADA, decider })).toMatchObject({ status: 'complete' });
  return {
    page,
    file,
    options,
    sent: () =>
      site
        .writes()
        .slice(1)
        .map(({ body }) => body),
  };
}

test.each([
  ['no input', TASK, TASK],
  ['placeholders', `${TASK} as {name} of {city}`, `${TASK} as {name} of {city}`],
  ['the values', `${TASK} as Ada King of Oslo.`, `${TASK} as ${BO.name} of Lima.`],
])('a task that mentions %s replays with other inputs, and leaves the file alone', async (_, first, second) => {
  const { file, options, sent } = await recorded(first);
  const { ino } = statSync(file.path);
  expect(authors(await run(second, options))).toEqual(['recipe', 'recipe', 'recipe', 'recipe']);
  expect(sent()).toEqual([BO_SENT]);
  expect(statSync(file.path).ino).toBe(ino);
});

test('a replay needs its own authorization, whatever the file says of a step', async () => {
  const { file, options, sent } = await recorded();
  file.write(file.text().replace(', "commit": true', ''));
  expect(await run(TASK, { ...options, authorize: false })).toMatchObject({ status: 'needs_confirmation' });
  expect(sent()).toEqual([]);
});

test('the risk check is asked once and afresh, about the live values', async () => {
  const { options, sent } = await recorded();
  const asked: RiskSubject[][] = [];
  const riskCheck: RiskCheck = {
    assess(_task, subjects) {
      asked.push(subjects);
      return subjects.map((subject) => ({ commits: JSON.stringify(subject).includes('City: Lima'), requested: false }));
    },
  };
  expect(await run(TASK, { ...options, riskCheck })).toMatchObject({ reasonCode: 'commit_not_authorized' });
  expect([asked.length, sent()]).toEqual([1, []]);
});

test('the decider heals a renamed field, the replay resumes, and concurrent runs leave one whole file', async () => {
  const { page, file, options, sent } = await recorded();
  page.html = contactPage({ name: 'Who are you' });
  const heal = () => run(TASK, { ...options, decider: scripted(type('Who are you', BO.name)) });
  const [first] = await Promise.all([heal(), heal()]);
  expect(authors(first)).toEqual(['custom', 'recipe', 'recipe', 'recipe']);
  expect(file.json().steps[0]).toMatchObject({ control: { name: 'Who are you' }, text: '{name}' });
  expect(readdirSync(dirname(file.path))).toEqual(['recipe.json']);
  expect(await run(TASK, options)).toMatchObject({ status: 'complete' });
  expect(sent()).toEqual([BO_SENT, BO_SENT, BO_SENT]);
});

test('a commit that the decider made by another control is not made again by the recipe', async () => {
  const { page, file, options, sent } = await recorded();
  page.html = `${contactPage({ send: 'Post message' })}<script>onsubmit = (event) => {
    event.preventDefault();
    fetch('/sent', { method: 'POST', body: 'once' }).then(() => (document.querySelector('button').textContent = 'Send'));
  }</script>`;
  const { commits } = await run(TASK, { ...options, decider: scripted(click('Post message')) });
  expect([commits.length, sent()]).toEqual([1, ['once']]);
  expect(file.json().steps.at(-1).control.name).toBe('Post message');
});

test('an ambiguous control goes to the decider, and a failed run leaves the file as it was', async () => {
  const { page, file, options, sent } = await recorded();
  const before = file.text();
  page.html = contactPage({ extra: '<button name=all>Send</button>' });
  expect(await run(TASK, options)).toMatchObject({ reasonCode: 'decider_failed' });
  expect([sent(), file.text()]).toEqual([[], before]);
});

test('a new required field is filled before the form is sent', async () => {
  const { page, file, options, sent } = await recorded();
  page.html = contactPage({ extra: '<label>Team <input name=team required></label>' });
  await run(TASK, { ...options, inputs: { ...BO, team: 'Owls' }, decider: scripted(type('Team', 'Owls')) });
  expect(sent()).toEqual([`${BO_SENT}&team=Owls`]);
  expect(file.json().steps.map(({ text }: { text?: string }) => text)).toEqual([
    '{name}',
    '{city}',
    '{team}',
    undefined,
  ]);
});

test.each([
  ['a later field', 'Days'],
  ['a new field', 'Remark'],
])('a form is not sent without an input that it does not offer, once the decider has filled %s', async (_, field) => {
  const site = await serve({
    '/': `<form method=post action=/sent><label>Tool <select name=tool><option>Spade<option>Hoe</select></label>
      <label>Days <input name=days></label><label>Remark <input name=remark></label><button>Send</button></form>`,
    'POST /sent': '<h1>Thank you</h1>',
  });
  const options = { start: site.url(), recipe: recipeFile().path, authorize: true };
  const decider = scripted([{ operation: 'select', on: 'Tool', options: ['Hoe'] }, type('Days', '3'), click('Send')]);
  await run(TASK, { ...options, inputs: { tool: 'Hoe', days: '3' }, decider });
  const inputs = { tool: 'Ladder', days: '3' };
  const giveUp = { kind: 'blocked' };
  const replayed = await run(TASK, { ...options, inputs, decider: scripted(type(field, '3'), giveUp, giveUp) });
  expect([replayed.status, site.writes().map(({ body }) => body)]).toEqual(['stuck', ['tool=Hoe&days=3&remark=']]);
});

test('the mark of a step that opens a tab follows the page', async () => {
  let link = '<a href=/terms target=_blank>Terms</a>';
  const site = await serve({ '/': () => link, '/terms': '<h1>Terms</h1>' });
  const file = recipeFile();
  const options = { start: site.url(), recipe: file.path };
  await run('Open Terms', { ...options, decider: scripted(click('Terms')) });
  expect(file.json().steps).toMatchObject([{ opensTab: true }]);
  link = '<a href=/terms>Terms</a>';
  await run('Open Terms', { ...options, decider: neverAsked });
  expect(file.json().steps).toEqual([{ operation: 'click', control: { role: 'link', name: 'Terms' } }]);
});

test('an input that no step names stops the replay only where the page could take it', async () => {
  const { options, sent } = await recorded(
    TASK,
    '<label>Plan <select name=plan><option>Basic<option>Plus</select></label>',
  );
  await run(TASK, { ...options, inputs: { ...BO, ticket: '17' } });
  const decider = scripted({ operation: 'select', on: 'Plan', options: ['Plus'] }, click('Send'));
  await run(TASK, { ...options, inputs: { ...BO, tier: 'plus' }, decider });
  await run(TASK, { ...options, inputs: { ...BO, tier: 'basic' } });
  expect(sent().map((body) => body.split('=').at(-1))).toEqual(['Basic', 'Plus', 'Basic']);
});

test('an input that the task contradicts is not typed by the recipe', async () => {
  const { options, sent } = await recorded(`${TASK} from Oslo`);
  await run(`${TASK} from Oslo`, { ...options, decider: scripted(type('City', 'Oslo')) });
  expect(sent()).toEqual([BO_SENT.replace('Lima', 'Oslo')]);
});

test('a row is found by its input, a detour is left out, and a tip that does not show is skipped', async () => {
  let tip = '<p id=tip>New look <button onclick="tip.remove()">Got it</button></p>';
  const row = (name: string, price: number) => `<tr><td>${name}<td>$${price}<td><a href="/item?n=${name}">Details</a>`;
  const site = await serve({
    '/': () =>
      `${tip}<a href=/help>Help</a><button>Idle</button><table>${row('Kettle', 12)}${row('Lamp Pro', 9)}${row('Lamp', 30)}</table>`,
    '/help': '<h1>Help</h1>',
    '/item': '<h1>Item</h1>',
  });
  const file = recipeFile();
  const options = { start: site.url(), recipe: file.path };
  const decider = scripted(
    click('Help'),
    { operation: 'back' },
    click('Idle'),
    click('Got it'),
    click('Details@Kettle'),
  );
  await run('Open the item', { ...options, inputs: { item: 'kettle' }, decider });
  expect(file.json().steps).toEqual([
    { operation: 'click', control: { role: 'button', name: 'Got it' }, optional: true },
    { operation: 'click', control: { role: 'link', name: 'Details', context: '{item}' } },
  ]);
  tip = '';
  const { finalUrl } = await run('Open the item', { ...options, inputs: { item: 'Lamp' }, decider: neverAsked });
  expect([finalUrl, file.json().steps.length]).toEqual([site.url('/item?n=Lamp'), 2]);
});

test("the only row's text, which the task does not say, is not saved", async () => {
  const site = await serve({
    '/': '<table><tr><td>3 May<td>Dune<td><a href=/item>Details</a></table>',
    '/item': 'Item',
  });
  const file = recipeFile();
  await run('Open the item', { start: site.url(), recipe: file.path, decider: scripted(click('Details')) });
  expect(file.json().steps).toEqual([{ operation: 'click', control: { role: 'link', name: 'Details' } }]);
});

test('neither a secret, an answer nor text from a page is saved, and each is live on replay', async () => {
  const live = { code: 'K7Q-4471', balance: '$1,204.55' };
  const site = await serve({
    '/': () => `<p>Your code is ${live.code}</p><form method=post action=/in><label>Code <input name=code></label>
      <label>Password <input type=password name=password></label><button>Sign in</button></form>`,
    'POST /in': () => `<h1>Account</h1><p>Your balance is ${live.balance}.</p>`,
  });
  const file = recipeFile();
  const task = 'Sign in, then tell me my balance.';
  const options = { start: site.url(), recipe: file.path, authorize: true };
  const decider = scripted(type('Code', live.code), typeSecret('Password', 'password'), click('Sign in'));
  expect((await run(task, { ...options, secrets: { password: 'plum-tree' }, decider })).answer).toContain('1,204.55');
  expect(file.text()).not.toMatch(/plum|K7Q|4471|204\.55/i);
  Object.assign(live, { code: 'Z2P-9000', balance: '$7.10' });
  const again = await run(task, {
    ...options,
    secrets: { password: 'fig-leaf' },
    decider: scripted(type('Code', live.code)),
  });
  expect([again.answer, site.writes()[1]?.body]).toEqual([
    expect.stringContaining('7.10'),
    'code=Z2P-9000&password=fig-leaf',
  ]);
  expect(authors(again).slice(0, 3)).toEqual(['custom', 'recipe', 'recipe']);
});

test('the final check is live, and a run that fails it saves nothing', async () => {
  const { options } = await recorded();
  const check = () => 'the message is not listed';
  expect(await run(TASK, { ...options, check, decider: scripted() })).toMatchObject({ status: 'unverified' });
  const { path } = recipeFile();
  await run(TASK, { ...options, recipe: path, check, decider: scripted() });
  expect(existsSync(path)).toBe(false);
});

test.each([
  ['{ "version": 1, "task"', /is not UTF-8 JSON/],
  ['{ "version": 2 }', /version 2.*Update/],
  ['{ "version": 1, "task": "Go", "start": "", "steps": [{ "operation": "click" }] }', /steps\[0\]\.control/],
  ['{ "version": 1, "task": "Delete my account", "start": "", "steps": [] }', /for another task/],
])('%s is refused before a page opens, and kept', async (content, message) => {
  const file = recipeFile();
  file.write(content);
  const browser = { newPage: () => Promise.reject(new Error('A page was opened')) };
  await expect(runTask(TASK, { recipe: file.path, browser })).rejects.toThrow(message);
  expect(file.text()).toBe(content);
});

test('a suggestion and a date follow their inputs, and a bare calendar day is left to the decider', async () => {
  const site = await serve({
    '/': `<label>To <input id=to role=combobox aria-controls=list></label><ul id=list role=listbox></ul>
      <label>Day <input id=day placeholder=dd/mm/yyyy></label><button onclick="location = '/done?' + to.value + day.value">Go</button>
      <script>
        to.oninput = () => (list.innerHTML = ['North', 'all stations'].map((kind) => \`<li role=option>\${to.value} (\${kind}) \${to.value.length} km\`).join(''));
        list.onclick = ({ target }) => ((to.value = target.textContent), list.replaceChildren());
      </script>`,
    '/done': '<button onclick="this.after(1)">9</button>',
  });
  const file = recipeFile();
  const options = { start: site.url(), recipe: file.path };
  const decider = scripted(
    type('To', 'Oslo'),
    click('Oslo (all stations) 4 km'),
    type('Day', '09/03/2031'),
    click('Go'),
    click('9'),
  );
  await run('Plan the trip', { ...options, inputs: { to: 'Oslo', day: '9 March 2031' }, decider });
  expect(file.json().steps.at(-1)).toEqual({ operation: 'decide' });
  const inputs = { to: 'Bergen', day: '2031-12-22' };
  const { finalUrl } = await run('Plan the trip', { ...options, inputs, decider: scripted() });
  expect(decodeURI(finalUrl ?? '')).toBe(site.url('/done?Bergen (all stations) 6 km22/12/2031'));
});
