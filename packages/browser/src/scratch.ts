import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { digest } from '@fastbrowse/core';
import { ignore } from './waiting.ts';

const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/**
 * Reads process groups until its input ends, which is when the host has ended, however it did. It then asks the last
 * group to stop, kills what is left after a second and removes the folder, with the socket that a profile in it links to.
 */
const WATCHDOG = `
while read -r line; do group=$line; done
if [ -n "$group" ]; then
  kill -s TERM -- "-$group"
  for _ in 1 2 3 4 5 6 7 8 9 10; do kill -s 0 -- "-$group" || break; sleep 0.1; done
  kill -s KILL -- "-$group"
fi
socket=$(readlink "$1/profile/SingletonSocket") && rm -f -- "$socket" "$(dirname "$socket")/SingletonCookie" &&
  rmdir -- "$(dirname "$socket")"
rm -rf -- "$1"`;

/** Process ids mean nothing on another machine or in another container that shares the folder. */
function prefix(): string {
  return `fastbrowse-${digest(hostname()).slice(0, 6)}-`;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the folders of hosts that died together with their watchdog. */
export async function sweepScratch(): Promise<void> {
  const ours = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const owner = ours.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) await rm(join(tmpdir(), name), REMOVAL).catch(ignore);
  }
}

/** A private temporary folder that does not outlive the host. It needs no signal handler for that. */
export class Scratch {
  static readonly #live = new Set<Scratch>();
  readonly path = mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`));
  #watchdog: ChildProcess | undefined;
  #beforeExit = ignore;

  static #onExit(): void {
    for (const scratch of Scratch.#live) {
      try {
        scratch.#beforeExit();
        rmSync(scratch.path, REMOVAL);
      } catch {
        // The watchdog tries again once the host has gone.
      }
    }
  }

  constructor() {
    if (Scratch.#live.size === 0) process.on('exit', Scratch.#onExit);
    Scratch.#live.add(this);
    // On Windows, child processes end with their parent, and the next launch sweeps the folder.
    if (process.platform === 'win32') return;
    this.#watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'watchdog', this.path], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    }).on('error', ignore);
    this.#watchdog.stdin?.on('error', ignore);
    this.#watchdog.unref();
  }

  /** Ties a process group to the host's life as well. `kill` ends it at once. Returns how to untie it. */
  tie(group: number, kill: () => void): () => void {
    this.#watchdog?.stdin?.write(`${group}\n`);
    this.#beforeExit = kill;
    return () => {
      this.#watchdog?.stdin?.write('\n');
      this.#beforeExit = ignore;
    };
  }

  async remove(): Promise<void> {
    await rm(this.path, REMOVAL).catch(ignore);
    this.#watchdog?.kill();
    this.#watchdog?.stdin?.destroy();
    Scratch.#live.delete(this);
    if (Scratch.#live.size === 0) process.off('exit', Scratch.#onExit);
  }
}
