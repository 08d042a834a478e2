import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FastbrowseError, messageOf } from '@fastbrowse/core';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'fastbrowse-bench');
const PROGRAM_TIMEOUT_MS = 300_000;

/** Runs a program without a shell and returns what it printed. */
export async function runProgram(program: string, args: string[], cwd: string): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, timeout: PROGRAM_TIMEOUT_MS })).stdout;
  } catch (error) {
    throw new FastbrowseError(
      'invalid_input',
      `${program} failed: ${messageOf(error)}\nThe keyless suite needs Debian 12 with current apt lists, npm, pip, ` +
        'and the packages php-cli, php-sqlite3, php-mbstring, php-xml and php-intl.',
    );
  }
}

async function install(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${folder}.draft-`);
  try {
    await fill(draft);
    // Another process may have finished first.
    if (!existsSync(folder)) await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}

const installs = new Map<string, Promise<string>>();

/** A folder of third-party material outside the workspace. It is filled on first use, and moved into place whole. */
export function cached(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = installs.get(name) ?? install(name, fill);
  installs.set(name, folder);
  return folder;
}

/** Unpacking, unlike installing, needs no root and starts no service. */
export async function unpackDebian(packages: string[], folder: string): Promise<void> {
  await runProgram('apt-get', ['download', ...packages], folder);
  for (const archive of (await readdir(folder)).filter((name) => name.endsWith('.deb'))) {
    await runProgram('dpkg-deb', ['--extract', archive, '.'], folder);
    await rm(join(folder, archive));
  }
}
