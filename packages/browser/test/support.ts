import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { until } from '#support/until.ts';
import { findBrowser, type LaunchOptions, launch } from '../src/index.ts';

export const chrome = process.env.FASTBROWSE_CHROME ?? findBrowser();

export async function launchForTest(options: LaunchOptions = {}) {
  const browser = await launch({ executablePath: chrome, ...options });
  onTestFinished(() => browser.close());
  return browser;
}

/** A shell script that plays the browser. */
export async function standIn(script: string) {
  const path = join(folderWith(), 'browser');
  await writeFile(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}

/** The command lines of running processes that mention `text`. */
export function processesWith(text: string) {
  return execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(text));
}

/** Runs a program that uses the package in a process of its own, with a temporary folder of its own. */
export async function runHost(program: string, env: Record<string, string> = {}) {
  const [folder, temporary] = [folderWith(), folderWith()];
  const outfile = join(folder, 'host.cjs');
  await build({
    stdin: {
      contents: `import * as api from '../src/index.ts';
        const start = (options) => api.launch({ executablePath: ${JSON.stringify(chrome)}, ...options });
        (async () => { ${program} })();`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    platform: 'node',
    outfile,
  });
  const host = spawn(process.execPath, [outfile], {
    env: { ...process.env, TMPDIR: temporary, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(async () => {
    host.kill('SIGKILL');
    await until(() => expect(processesWith(temporary)).toEqual([]));
  });
  const lines = createInterface(host.stdout)[Symbol.asyncIterator]();
  return {
    host,
    temporary,
    exited: once(host, 'exit'),
    nextLine: async () => (await lines.next()).value,
    leftovers: async () => [...(await readdir(temporary)), ...processesWith(temporary)],
  };
}
