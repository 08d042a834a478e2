import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { observe } from '@fastbrowse/observe';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { keylessEnv } from '#support/command.ts';
import { binIn, copySources, expectDemoToWork, install, run, SETUP_MS, useFolders } from './project.ts';

const chrome = useBrowser();
const { project, checkout } = useFolders();

beforeAll(async () => {
  await copySources(checkout);
  await run(checkout, 'git', ['add', '--all']);
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run(checkout, 'git', [...identity, 'commit', '--quiet', '--message=Copy']);
  await install(project, `git+file://${checkout}`);
}, SETUP_MS);

test('an install from git runs the demo', () => expectDemoToWork(project));

test('an install from git serves the workspace', async () => {
  const child = spawn(binIn(project, 'fastbrowse'), ['ui'], { cwd: project, env: keylessEnv() });
  onTestFinished(() => void child.kill());
  const [url] = await once(createInterface(child.stdout), 'line', { signal: AbortSignal.timeout(60_000) });
  const page = await chrome.newPage();
  await page.goto(url);
  const roles = async () => (await observe(page)).elements.map(({ role }) => role);
  await expect.poll(roles, { timeout: 60_000 }).toContain('textbox');
});

test('every part that the bundle loads lazily finds what it needs', async () => {
  const dist = './node_modules/fastbrowse-workspace/dist';
  const parts = readdirSync(join(project, dist)).filter((file) => !/^(cli|main-.+)\.js$/.test(file));
  writeFileSync(join(project, 'parts.js'), parts.map((file) => `await import('${dist}/${file}');`).join('\n'));
  expect(parts.length).toBeGreaterThan(10);
  await run(project, process.execPath, ['parts.js']);
});
