import { spawn } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { connect, Socket } from 'node:net';
import { tmpdir } from 'node:os';
import type { Readable } from 'node:stream';
import { FastbrowseError } from '@fastbrowse/core';
import type { Cleanup } from '../case.ts';

/** A server that takes a free loopback port and prints its address. */
export interface Launch {
  program: string;
  args: string[];
  /**
   * The program is started once and ends with its input. Whoever sends a state folder to its address gets a fork that
   * serves that folder, answers with an address of its own, and ends with the connection.
   */
  forks?: true;
}

const START_TIMEOUT_MS = 60_000;

/** The first address that a server prints. What it prints after that is dropped. */
function addressOf(program: string, server: EventEmitter, streams: Readable[]): Promise<string> {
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
      for (const stream of streams) stream.off('data', read).resume();
      resolve(origin);
    }
    for (const stream of streams) stream.on('data', read);
    server.on('error', ({ message }) => fail(`did not start (${message})`)).once('close', () => fail('ended early'));
  });
}

function stopping(server: EventEmitter, stop: () => void): Cleanup {
  const closed = new Promise<void>((resolve) => server.once('close', () => resolve()));
  return () => {
    stop();
    return closed;
  };
}

async function startParent({ program, args }: Launch): Promise<URL> {
  const parent = spawn(program, args, { cwd: tmpdir() });
  try {
    return new URL(await addressOf(program, parent, [parent.stdout, parent.stderr]));
  } finally {
    parent.unref();
    for (const pipe of parent.stdio) if (pipe instanceof Socket) pipe.unref();
  }
}

const parents = new Map<string, Promise<URL>>();

async function fork(launch: Launch, state: string, cleanups: Cleanup[]): Promise<string> {
  const key = JSON.stringify(launch);
  const parent = parents.get(key) ?? startParent(launch);
  parents.set(key, parent);
  const { hostname, port } = await parent;
  const line = connect(Number(port), hostname);
  cleanups.push(stopping(line, () => line.end()));
  line.write(`${state}\n`);
  return addressOf(launch.program, line, [line]);
}

/** Starts the server in its state folder and returns its origin. */
export function startServer(launch: Launch, state: string, cleanups: Cleanup[]): Promise<string> {
  if (launch.forks) return fork(launch, state, cleanups);
  const child = spawn(launch.program, launch.args, { cwd: state, stdio: ['ignore', 'pipe', 'pipe'] });
  cleanups.push(stopping(child, () => child.kill('SIGKILL')));
  return addressOf(launch.program, child, [child.stdout, child.stderr]);
}
