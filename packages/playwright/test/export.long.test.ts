import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type RunOptions, runTask } from '@fastbrowse/agent';
import { findBrowser } from '@fastbrowse/browser';
import { parseRecipe } from '@fastbrowse/core';
import { exportRecipe } from '@fastbrowse/playwright';
import { startSandbox } from '@fastbrowse/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { keylessEnv } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { click, idOf, scripted, trustingVerifier, type } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';

const MODULES = fileURLToPath(new URL('../node_modules', import.meta.url));
const chrome = useBrowser();

function project() {
  const use = { launchOptions: { executablePath: findBrowser() } };
  const folder = folderWith({
    'playwright.config.mjs': `export default ${JSON.stringify({ workers: 1, reporter: 'line', use })}`,
    'note.txt': 'hello',
  });
  symlinkSync(MODULES, join(folder, 'node_modules'));
  return {
    folder,
    async record(name: string, task: string, options: RunOptions) {
      const recipe = join(folder, `${name}.json`);
      const browser = await chrome.browser().newContext();
      const { reason } = await runTask(task, { browser, recipe, authorize: true, ...options });
      await browser.close();
      expect(reason).toBeNull();
      writeFileSync(join(folder, `${name}.spec.ts`), exportRecipe(parseRecipe(readFileSync(recipe), name)));
    },
    async play(env: Record<string, string> = {}) {
      const cli = join(MODULES, '@playwright/test/cli.js');
      const ran = promisify(execFile)(process.execPath, [cli, 'test'], { cwd: folder, env: keylessEnv(env) });
      return (await ran.catch((error) => error)).stdout;
    },
  };
}

test('exported tests pass on the sandbox, and its checkers agree', { timeout: 180_000 }, async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const flight = sandbox.flightTask({ to: 'Lisbon', popover: true });
  const signIn = sandbox.signInTask('bank', 1);
  const graded = [flight, sandbox.formTask('membership', 1), sandbox.checkoutTask()];
  const { record, play } = project();
  for (const [index, task] of [...graded, signIn].entries()) {
    const inputs = task === flight ? { to: 'Lisbon' } : task.inputs;
    await record(`task-${index}`, task.text, { start: task.start, secrets: task.secrets, inputs });
    task.reset();
  }
  expect(await play({ PASSWORD: signIn.secrets?.password ?? '' })).toMatch(/^\s*4 passed/m);
  expect(graded.flatMap((task) => task.check(null).failures)).toEqual([]);
});

test('rows, frames, dialogs, files and tabs are exported, and a wrong ending fails', { timeout: 180_000 }, async () => {
  const odd = '`{1}$` "\\ */';
  let last = '<h1>Finished</h1>';
  const note = (what: string) => `fetch('/did?what=' + ${what})`;
  const row = (name: string) =>
    `<tr><td>${name}<td><button onclick="this.after('!'); ${note(`'${name}'`)}">Mark</button>`;
  const site = await serve({
    '/': `<table>${row('Lamp Pro')}${row('Lamp')}</table><iframe src=/inner></iframe>
      <button onclick="this.after('!'); ${note("prompt('Name?')")}">${odd}</button>
      <button ondblclick="this.after('!'); ${note("'twice'")}">Twice</button>
      <label>Day <input type=date onchange="${note('value')}"></label>
      <label>File <input type=file onchange="${note('files[0].name')}"></label>
      <a href=/file download=a.txt>Get</a><a href=/last target=_blank>Onward</a>`,
    '/inner': `<label>Word <input onkeydown="event.key === 'Enter' && (this.after('!'), ${note('value')})"></label>`,
    '/file': 'text',
    '/did': '',
    '/last': () => last,
  });
  const { folder, record, play } = project();
  const decider = scripted(
    (view) => ({
      kind: 'act',
      actions: [{ operation: 'click', target: view.page.elements.find(({ context }) => context === 'Lamp')?.id ?? 0 }],
    }),
    type('Word', 'plum'),
    { operation: 'press', on: 'Word', key: 'Enter' },
    click(odd),
    { operation: 'accept_dialog', text: 'Ada' },
    { operation: 'double_click', on: 'Twice' },
    { operation: 'set_value', on: 'Day', value: '2031-05-06' },
    { operation: 'upload', on: 'File', files: ['note.txt'] },
    { operation: 'download', on: 'Get' },
    click('Onward'),
  );
  const inputs = { item: 'Lamp', word: 'plum', day: '6 May 2031' };
  const files = [join(folder, 'note.txt')];
  await record('all', 'Use every control', {
    start: site.url(),
    decider,
    verifier: trustingVerifier,
    inputs,
    files,
    downloads: folderWith(),
  });
  site.requests.length = 0;
  expect(await play()).toMatch(/^\s*1 passed/m);
  const did = site.requests.flatMap(({ query }) => query.get('what') ?? []);
  expect(did).toEqual(['Lamp', 'plum', 'Ada', 'twice', '2031-05-06', 'note.txt']);
  last = '<h1>Something broke</h1>';
  expect(await play()).toMatch(/^\s*1 failed/m);
});

test('hovering, dragging, and switching and closing tabs are exported', { timeout: 180_000 }, async () => {
  const note = (what: string) => `this.after('!'); fetch('/did?what=${what}', { keepalive: true })`;
  const site = await serve({
    '/': `<style>nav div { display: none; position: absolute } nav:hover div { display: block }</style>
      <nav><button aria-haspopup=menu>Tools</button><div><button onclick="${note('sharpen')}">Sharpen</button></div></nav>
      <ul style="margin-top: 60px"><li draggable=true ondragstart="event.dataTransfer.setData('text', 'x')">Invoice</ul>
      <div ondragover="event.preventDefault()" ondrop="${note('drop')}" style="padding: 30px">Archive</div>
      <button onclick="window.open('/help')">Help</button> <a href=/terms target=_blank>Terms</a>
      <button onclick="${note('first')}">Mark</button>`,
    // It opens slowly and has a button of the same name, so a step that runs ahead of the tab hits the wrong one.
    '/help': async () => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      return `<title>Help</title><button onclick="${note('second')}">Mark</button>`;
    },
    '/terms': `<title>Terms</title><button onclick="${note('third')}">Agree</button>`,
    '/did': '',
  });
  const onTab = (operation: string, place: number) => (view) => ({
    kind: 'act',
    actions: [{ operation, tab: view.page.tabs[place - 1].id }],
  });
  const decider = scripted(
    { operation: 'hover', on: 'Tools' },
    click('Sharpen'),
    (view) => ({
      kind: 'act',
      actions: [{ operation: 'drag', target: idOf(view, 'Invoice'), onto: idOf(view, 'Archive') }],
    }),
    click('Help'),
    click('Mark'),
    onTab('switch_tab', 1),
    click('Terms'),
    click('Agree'),
    onTab('close_tab', 3),
    click('Mark'),
  );
  const { record, play } = project();
  const expectEachOnce = async () => {
    const did = () => site.requests.flatMap(({ query }) => query.get('what') ?? []).sort();
    await until(() => expect(did()).toEqual(['drop', 'first', 'second', 'sharpen', 'third']));
    site.requests.length = 0;
  };
  await record('tabs', 'Use every control', { start: site.url(), decider, verifier: trustingVerifier });
  await expectEachOnce();
  expect(await play()).toMatch(/^\s*1 passed/m);
  await expectEachOnce();
});
