import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** No name resolves, so nothing that a peer puts on a page can leave the machine. */
export const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

const START_TIMEOUT_MS = 60_000;
const FLAGS = [
  '--headless',
  '--remote-debugging-port=0',
  '--window-size=1280,800',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
  '--disable-dev-shm-usage',
  LOOPBACK_ONLY,
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export interface Chrome {
  pid: number | undefined;
  /** The WebSocket address to attach to. */
  endpoint: string;
  close(): Promise<void>;
}

/** A fresh browser with no client, so that every arm attaches to the same thing. */
export async function startChrome(executable: string): Promise<Chrome> {
  const profile = await mkdtemp(join(tmpdir(), 'bench-profile-'));
  const child = spawn(executable, [...FLAGS, `--user-data-dir=${profile}`, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    // The executable may be a script that stays the browser's parent, so they are ended as a group.
    detached: true,
  });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const kill = (): void => {
    if (child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL');
  };
  process.on('exit', kill);
  async function close(): Promise<void> {
    process.off('exit', kill);
    kill();
    await closed;
    await rm(profile, { recursive: true, force: true, maxRetries: 3 });
  }
  for await (const line of createInterface({ input: child.stderr, signal: AbortSignal.timeout(START_TIMEOUT_MS) })) {
    const endpoint = /DevTools listening on (\S+)/.exec(line)?.[1];
    if (!endpoint) continue;
    setImmediate(() => child.stderr.resume());
    return { pid: child.pid, endpoint, close };
  }
  await close();
  throw new Error(`${executable} did not start. Set FASTBROWSE_CHROME to a working browser.`);
}
