import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { clip, FastbrowseError, printable, squash } from '@fastbrowse/core';
import { overPipes } from '../cdp/pipe.ts';
import { Session } from '../cdp/session.ts';
import type { Scratch } from '../scratch.ts';
import { ignore, within } from '../waiting.ts';
import { removeSocketFolder } from './profile.ts';

const OUTPUT_KEPT = 4000;
const EXIT_TIMEOUT_MS = 10_000;

const REMEDIES: [RegExp, string][] = [
  [
    /sandbox/i,
    'Allow unprivileged user namespaces so that its sandbox can start, or pass --no-sandbox in `args` if you trust every page.',
  ],
  [/X server|\$DISPLAY|ozone/i, 'There is no display for a window. Run it headless, or under xvfb-run.'],
  [/shared librar/i, 'Install the library that it names, or run `fastbrowse install-browser`.'],
];

export function browserMissing(cause: string): FastbrowseError {
  return new FastbrowseError(
    'browser_missing',
    `${cause}. Run \`fastbrowse install-browser\`, or set FASTBROWSE_CHROME to the path of Chrome, Chromium or Edge.`,
  );
}

/** A browser in a process group of its own, so that all its helpers can be ended together. */
export class BrowserProcess {
  readonly #child: ChildProcess;
  readonly #profile: string;
  readonly #exited: Promise<void>;
  /** Rejects with the reason when the process cannot be run, or ends. */
  readonly #failed: Promise<never>;
  #output = '';
  #ended = false;

  constructor(executable: string, flags: string[], profile: string, scratch: Scratch) {
    this.#profile = profile;
    const child = spawn(executable, flags, {
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      // With no locale, as in most containers, Chrome on Linux loses any file name that is not ASCII.
      env: { ...(process.platform === 'linux' && { LC_CTYPE: 'C.UTF-8' }), ...process.env },
    });
    this.#child = child;
    const untie = child.pid === undefined ? ignore : scratch.tie(child.pid, () => this.kill());
    // The group is ended with its leader and never signalled again: its id may pass to a stranger.
    child.on('exit', () => {
      this.kill();
      this.#ended = true;
      untie();
    });
    // Helpers share the output pipe, so it closes only when they have gone too.
    this.#exited = new Promise((resolve) => child.on('close', () => resolve()));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).slice(-OUTPUT_KEPT);
    });
    this.#failed = new Promise((_, reject) => {
      child.on('error', ({ code }: NodeJS.ErrnoException) => {
        reject(
          code === 'ENOENT'
            ? browserMissing(`There is no browser at ${executable}`)
            : this.failure(`cannot be run (${code})`),
        );
      });
      child.on('close', (code, signal) =>
        reject(this.failure(`ended as it started (${signal ?? `exit code ${code}`})`)),
      );
    });
    this.#failed.catch(ignore);
  }

  /** The browser's own session, once it answers. */
  async connect(): Promise<Session> {
    // A process that could not be spawned may have no pipes.
    if (this.#child.pid === undefined) return this.#failed;
    const [, , , commands, messages] = this.#child.stdio;
    const root = Session.root(overPipes(commands as Writable, messages as Readable));
    // The pipe closes before the process has said all that explains its end.
    await root.send('Browser.getVersion').catch(() => this.#failed);
    return root;
  }

  /** Explains a failed start in the browser's own words. */
  failure(what: string): FastbrowseError {
    const lines = this.#output.split('\n').filter((line) => line.trim() && !/dbus|^#\d/.test(line));
    const words = clip(squash(printable(lines.map((line) => line.replace(/^\[.*?\]/, '')).join(' '))), 600);
    const remedy =
      REMEDIES.find(([pattern]) => pattern.test(words))?.[1] ?? 'Check that it is Chrome, Chromium or Edge.';
    const quote = words ? `: "${words}"` : '';
    return new FastbrowseError(
      'browser_launch_failed',
      `The browser ${this.#child.spawnfile} ${what}${quote}. ${remedy}`,
    );
  }

  exit(): Promise<void> {
    return within(() => this.#exited, { timeoutMs: EXIT_TIMEOUT_MS }).catch(ignore);
  }

  async stop(): Promise<void> {
    this.kill();
    await this.exit();
    for (const pipe of this.#child.stdio ?? []) pipe?.destroy();
  }

  kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#ended) return;
    try {
      process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
    removeSocketFolder(this.#profile);
  }
}
