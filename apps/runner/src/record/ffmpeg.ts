import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { clip, messageOf } from '@fastbrowse/core';

const MISSING = 'ffmpeg was not found. Install it, as with `apt install ffmpeg` or `brew install ffmpeg`.';
const MAX_COMPLAINT_CHARS = 300;
// Players expect even sides and this pixel format.
const PLAYABLE = ['-vf', 'scale=trunc(iw/2)*2:trunc(ih/2)*2:out_range=tv', '-pix_fmt', 'yuv420p'];
// At its default setting, the WebM encoder takes many times as long as the run.
const FAST_WEBM = ['-deadline', 'realtime', '-cpu-used', '8'];

export interface Encoder {
  input: Writable;
  /** Ends the input and waits for the file. Resolves with what went wrong, if anything did. */
  finish(deadlineMs: number): Promise<string | undefined>;
}

/** Starts ffmpeg on the source that `sourceFlags` describe. The file's extension chooses the format. */
export function startEncoder(sourceFlags: string[], path: string): Encoder {
  const output = [...PLAYABLE, ...(/\.webm$/i.test(path) ? FAST_WEBM : []), '-y', `file:${resolve(path)}`];
  // In a process group of its own, it outlasts Ctrl-C and completes the file.
  const child = spawn('ffmpeg', ['-loglevel', 'error', ...sourceFlags, ...output], {
    stdio: ['pipe', 'ignore', 'pipe'],
    detached: true,
    windowsHide: true,
  });
  // A broken pipe means that it has exited, and the exit tells why.
  child.stdin.on('error', () => undefined);
  const problem = Promise.all([once(child, 'close'), text(child.stderr)]).then(
    ([[code], complaint]) =>
      code === 0 ? undefined : `ffmpeg failed: ${clip(complaint, MAX_COMPLAINT_CHARS) || 'it did not finish.'}`,
    (error) => (error.code === 'ENOENT' ? MISSING : messageOf(error)),
  );
  return {
    input: child.stdin,
    finish(deadlineMs): Promise<string | undefined> {
      child.stdin.end();
      const timer = setTimeout(() => child.kill('SIGKILL'), deadlineMs);
      return problem.finally(() => clearTimeout(timer));
    },
  };
}
