import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findBrowser } from '@fastbrowse/browser';
import { FastbrowseError } from '@fastbrowse/core';
import { say } from '../terminal/style.ts';

function isRootOnDebian(): boolean {
  // Ubuntu also has /etc/debian_version, but ships Chromium only as a snap.
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

function install(program: string, args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (spawnSync(program, args, { env, stdio: ['ignore', 2, 2] }).status === 0) return;
  throw new FastbrowseError(
    'browser_missing',
    'Chromium could not be installed. Install Chrome, Chromium or Edge yourself, or set FASTBROWSE_CHROME.',
  );
}

export async function installBrowser(): Promise<void> {
  if (!findBrowser()) {
    if (isRootOnDebian()) {
      say("Installing Debian's chromium-headless-shell…");
      install('apt-get', ['update', '-qq']);
      install('apt-get', [
        'install',
        '-y',
        '-qq',
        '--no-install-recommends',
        'chromium-headless-shell',
        'fonts-liberation',
      ]);
    } else {
      say("Downloading Playwright's Chromium…");
      const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
      install(process.execPath, [join(playwright, 'cli.js'), 'install', 'chromium']);
    }
  }
  const path = findBrowser();
  if (!path)
    throw new FastbrowseError(
      'browser_missing',
      'The installed browser was not found. Set FASTBROWSE_CHROME to its path.',
    );
  say(`The browser is ${path}`);
}
