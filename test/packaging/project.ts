import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';
import { keylessEnv } from '#support/command.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SETUP_MS = 900_000;

/** The environment with its registry settings, but without this checkout's tools. */
const INSTALLING = {
  ...process.env,
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** Runs a program that has to succeed, and gives its standard output. */
export async function run(cwd: string, program: string, args: string[], env: NodeJS.ProcessEnv = keylessEnv()) {
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: SETUP_MS });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  expect(code, `${program} ${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

export const npm = (cwd: string, ...args: string[]) => run(cwd, 'npm', args, INSTALLING);

export const install = (cwd: string, ...args: string[]) =>
  npm(cwd, 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);

export const binIn = (project: string, name: string) => join(project, 'node_modules/.bin', name);

/** An empty project, and a place for a copy of the checkout, in a folder whose name tends to break scripts. */
export function useFolders() {
  const parent = mkdtempSync(join(tmpdir(), 'mon café '));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  const project = join(parent, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  return { project, checkout: join(parent, 'checkout') };
}

/** Copies the sources as they are now. Building in the copy leaves alone the dist/ that other tests are running. */
export async function copySources(destination: string) {
  const listed = await run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], process.env);
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(destination, file));
  }
  await run(destination, 'git', ['init', '--quiet']);
}

/** Piped output has to be one JSON value and nothing else, with its accents intact. */
export async function expectDemoToWork(project: string) {
  const result = JSON.parse(await run(project, binIn(project, 'fastbrowse'), ['demo', '--json']));
  expect(result).toMatchObject({ status: 'complete' });
  expect(JSON.stringify(result.steps)).toContain('Zürich');
}
