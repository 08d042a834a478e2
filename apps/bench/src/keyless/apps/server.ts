import { spawn } from 'node:child_process';
import { FastbrowseError } from '@fastbrowse/core';
import type { Cleanup } from '../case.ts';

/** A server that takes a free loopback port and prints its address. */
export interface Launch {
  program: string;
  args: string[];
}

const START_TIMEOUT_MS = 60_000;

/** Starts the server in its state folder and returns its origin. */
export function startServer({ program, args }: Launch, state: string, cleanups: Cleanup[]): Promise<string> {
  const child = spawn(program, args, { cwd: state, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()));
  cleanups.push(() => {
    child.kill('SIGKILL');
    return closed;
  });
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (why: string): void =>
      reject(new FastbrowseError('invalid_input', `${program} ${why}. Check that it is installed.\n${output}`));
    const timer = setTimeout(() => fail('printed no address'), START_TIMEOUT_MS).unref();
    function read(chunk: Buffer): void {
      output += chunk;
      const origin = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output)?.[0];
      if (!origin) return;
      clearTimeout(timer);
      for (const stream of [child.stdout, child.stderr]) stream.off('data', read).resume();
      resolve(origin);
    }
    for (const stream of [child.stdout, child.stderr]) stream.on('data', read);
    child.once('error', ({ message }) => fail(`did not start (${message})`)).once('close', () => fail('ended early'));
  });
}
