import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { FastbrowseError, isFastbrowseError, messageOf } from '@fastbrowse/core';
import { isRunning } from '../scratch.ts';
import { userFolder } from './find.ts';

const EVERYDAY_PROFILES = [
  'google-chrome',
  'chromium',
  'microsoft-edge',
  'Google/Chrome',
  'Chromium',
  'Microsoft Edge',
  'Microsoft/Edge',
];

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}

function refuseEverydayProfile(profile: string): void {
  const folders = EVERYDAY_PROFILES.map((name) => realPath(join(userFolder('config'), name)));
  if (!folders.some((folder) => (profile + sep).startsWith(folder + sep))) return;
  throw new FastbrowseError(
    'invalid_input',
    `${profile} is the browser's everyday profile, which Chrome does not let a program drive. Name a new folder as the profile and sign in there once, with \`fastbrowse login URL --profile DIR\`.`,
  );
}

function inUse(profile: string): FastbrowseError {
  return new FastbrowseError(
    'profile_in_use',
    `The profile ${profile} is in use by another browser. Close that one, or name another profile.`,
  );
}

function linkTarget(path: string): string | undefined {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
}

/** Both our lock and Chrome's own end in the owner's process id. */
function ownerIsAlive(lock: string | undefined): boolean {
  const pid = /\d+$/.exec(lock ?? '')?.[0];
  return pid !== undefined && isRunning(Number(pid));
}

function lock(profile: string): string {
  const path = join(profile, 'fastbrowse.lock');
  if (ownerIsAlive(linkTarget(join(profile, 'SingletonLock')))) throw inUse(profile);
  if (existsSync(path)) {
    if (ownerIsAlive(readFileSync(path, 'utf8'))) throw inUse(profile);
    rmSync(path, { force: true });
  }
  writeFileSync(path, String(process.pid), { flag: 'wx' });
  return path;
}

/** Claims a kept profile for one browser. A headless shell takes no lock itself, and two would corrupt the folder. */
export function claimProfile(folder: string): { path: string; release(): void } {
  const path = realPath(folder);
  refuseEverydayProfile(path);
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const file = lock(path);
    return { path, release: () => rmSync(file, { force: true }) };
  } catch (error) {
    if (isFastbrowseError(error)) throw error;
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') throw inUse(path);
    throw new FastbrowseError('invalid_input', `The profile must be a folder that can be written: ${messageOf(error)}`);
  }
}

/** A Chrome that is killed leaves the folder of its socket behind, outside the profile. */
export function removeSocketFolder(profile: string): void {
  const folder = dirname(linkTarget(join(profile, 'SingletonSocket')) ?? '');
  if (/^\.?(org\.chromium|com\.google|com\.microsoft)\./.test(basename(folder))) {
    rmSync(folder, { recursive: true, force: true });
  }
}
