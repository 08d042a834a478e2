import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { FastbrowseError } from '@fastbrowse/core';
import { usageError } from '../exit-code.ts';
import type { Observer } from '../run/observers.ts';
import { warn } from '../terminal/style.ts';
import { type Encoder, startEncoder } from './ffmpeg.ts';

const FRAMES_PER_SECOND = 15;
const FRAME_MS = 1000 / FRAMES_PER_SECOND;
const LAST_FRAME_MS = 1_000;
const ENCODING_DEADLINE_MS = 120_000;
const JPEG_STREAM = ['-f', 'image2pipe', '-c:v', 'mjpeg', '-framerate', String(FRAMES_PER_SECOND), '-i', 'pipe:0'];
// Two, so that a format for still pictures is refused.
const BLANK_FRAMES = ['-f', 'lavfi', '-i', 'color=size=64x64', '-frames:v', '2'];

/** The browser sends a frame only when the page changes, so each is repeated for as long as it was showing. */
class Film {
  readonly #encoder: Encoder;
  readonly #startedAt = performance.now();
  #showing: Uint8Array;
  #written = 0;

  constructor(path: string, first: Uint8Array) {
    this.#encoder = startEncoder(JPEG_STREAM, path);
    this.#showing = first;
  }

  show(jpeg: Uint8Array): void {
    this.#writeUntil(performance.now());
    this.#showing = jpeg;
  }

  finish(): Promise<string | undefined> {
    this.#writeUntil(performance.now() + LAST_FRAME_MS);
    return this.#encoder.finish(ENCODING_DEADLINE_MS + this.#written * FRAME_MS);
  }

  #writeUntil(time: number): void {
    const due = Math.floor((time - this.#startedAt) / FRAME_MS);
    for (; this.#written < due; this.#written++) this.#encoder.input.write(this.#showing);
  }
}

/** Makes a video of the run in real time. A missing ffmpeg, an unknown format or a bad path fails before the run. */
export async function recordTo(path: string): Promise<Observer> {
  const obstacle = await startEncoder(BLANK_FRAMES, path).finish(ENCODING_DEADLINE_MS);
  if (obstacle) throw usageError(`Cannot record to ${path}. ${obstacle}`);
  await rm(path, { force: true });
  let film: Film | undefined;
  return {
    async onFrame(jpeg): Promise<void> {
      film ??= new Film(path, jpeg);
      film.show(jpeg);
      await sleep(FRAME_MS);
    },
    async finish(): Promise<void> {
      if (!film) return warn('No page was shown, so there is no recording.');
      const problem = await film.finish();
      if (problem) throw new FastbrowseError('internal', `The recording ${path} is incomplete. ${problem}`);
    },
  };
}
