import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { folderWith } from './folder.ts';

/** The built command, which `npm test` brings up to date. */
export const CLI = fileURLToPath(new URL('../../apps/runner/dist/cli.js', import.meta.url));

interface Options {
  env?: Record<string, string>;
  cwd?: string;
}

/** An environment with no model keys, so that no test can reach a real provider. */
export function keylessEnv(extra: Record<string, string> = {}) {
  const kept = ['PATH', 'HOME', 'FASTBROWSE_CHROME', 'PLAYWRIGHT_BROWSERS_PATH'].filter((name) => process.env[name]);
  return { ...Object.fromEntries(kept.map((name) => [name, process.env[name]])), FASTBROWSE_RERANKER: 'off', ...extra };
}

/** Starts a script in an empty folder, with a temporary folder of its own. It is killed when the test ends. */
export function startScript(script: string, args: string[], { env, cwd = folderWith() }: Options = {}) {
  const temp = folderWith();
  const child = spawn(process.execPath, [script, ...args], { cwd, env: keylessEnv({ TMPDIR: temp, ...env }) });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, temp };
}

export function startCommand(args: string[], options?: Options) {
  return startScript(CLI, args, options);
}

export async function finished({ child, temp }: ReturnType<typeof startCommand>) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr, temp, json: () => JSON.parse(stdout) };
}

export function command(args: string[], options?: Options) {
  return finished(startCommand(args, options));
}
