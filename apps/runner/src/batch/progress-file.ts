import { randomUUID } from 'node:crypto';
import { appendFileSync, createReadStream } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { messageOf, type Preview, previewSchema } from '@fastbrowse/core';
import { lock } from 'proper-lockfile';
import { z } from 'zod';
import { usageError } from '../exit-code.ts';
import { type Outcome, outcomeSchema } from './row.ts';

const VERSION = 1;
const OPENING = '{"format":"fastbrowse-batch"';
/** A killed command's lock is taken over after this long. */
const STALE_LOCK_MS = 5_000;

const headerSchema = z.object({ version: z.number(), id: z.string() });
const entrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('output'), path: z.string() }),
  z.object({ type: z.literal('queued'), keys: z.array(z.string()) }),
  z.object({ type: z.literal('committing'), key: z.string(), row: z.number(), preview: previewSchema }),
  z.object({ type: z.literal('finished'), key: z.string(), row: z.number(), outcome: outcomeSchema }),
]);
type Entry = z.infer<typeof entrySchema>;

/** What is known of a row. A finished row's outcome stays on disk, so that a long batch needs little memory. */
export type RowState =
  | { is: 'queued' }
  | { is: 'committing'; row: number; preview: Preview }
  | ({ is: 'finished'; row: number; offset: number; bytes: number } & Pick<
      Outcome,
      'status' | 'reasonCode' | 'mayHaveCommitted'
    >);

async function lockFor(path: string, onCompromised: (error: Error) => void): Promise<() => Promise<void>> {
  const retries = { retries: 28, factor: 1, minTimeout: STALE_LOCK_MS / 20 };
  return lock(path, { stale: STALE_LOCK_MS, update: 1_000, retries, onCompromised }).catch((error) => {
    if (error.code !== 'ELOCKED') throw error;
    throw usageError(`Another batch is using ${path}. Wait for it to end, or stop it.`);
  });
}

/** The append-only record of a batch, one JSON object a line. An entry is on disk before `record` resolves. */
export class ProgressFile {
  readonly states = new Map<string, RowState>();
  /** Tells this batch's jobs from others in a queue. */
  id = '';
  /** The files that this batch has written its results to, relative to this file's folder. */
  readonly outputs = new Set<string>();
  #size = 0;
  #failure: unknown;
  #unlock: (() => Promise<void>) | undefined;

  private constructor(
    readonly path: string,
    private readonly file: FileHandle,
  ) {}

  /** `restart` forgets what the file holds, provided that it is a progress file. */
  static async open(path: string, restart = false): Promise<ProgressFile> {
    const file = await open(path, 'a+', 0o600).catch((error) => {
      throw usageError(`Cannot keep the progress in ${path}: ${messageOf(error)}. Name another file with --progress.`);
    });
    const progress = new ProgressFile(path, file);
    try {
      await progress.#begin(restart);
      return progress;
    } catch (error) {
      await progress.close();
      throw error;
    }
  }

  async record(entry: Entry): Promise<void> {
    const offset = this.#size;
    this.#apply(entry, offset, this.#append(entry));
    await this.file.datasync();
  }

  async outcomeOf(key: string): Promise<Outcome | undefined> {
    const state = this.states.get(key);
    return state?.is === 'finished' ? JSON.parse(await this.#read(state.offset, state.bytes)).outcome : undefined;
  }

  async close(): Promise<void> {
    await this.file.close();
    if (!this.#failure) await this.#unlock?.();
  }

  async #begin(restart: boolean): Promise<void> {
    this.#unlock = await lockFor(this.path, (error) => {
      this.#failure = error;
    });
    const opening = await this.#read(0, OPENING.length);
    if (!OPENING.startsWith(opening)) {
      throw usageError(`${this.path} is not a batch's progress file. Name another with --progress.`);
    }
    await this.#load().catch((error) => {
      if (!restart) throw error;
    });
    if (restart) this.#size = 0;
    await this.file.truncate(this.#size);
    if (this.#size > 0) return;
    this.id = randomUUID();
    this.states.clear();
    this.#append({ format: 'fastbrowse-batch', version: VERSION, id: this.id });
    for (const path of this.outputs) this.#append({ type: 'output', path });
  }

  async #load(): Promise<void> {
    const { size } = await this.file.stat();
    let number = 0;
    for await (const line of createInterface({ input: createReadStream(this.path) })) {
      const bytes = Buffer.byteLength(line) + 1;
      // A last line without its end was torn by a kill, so nothing was done on the strength of it.
      if (this.#size + bytes > size) return;
      if (++number === 1) this.#takeHeader(this.#parse(headerSchema, line, number));
      else this.#apply(this.#parse(entrySchema, line, number), this.#size, bytes);
      this.#size += bytes;
    }
  }

  #takeHeader({ version, id }: z.infer<typeof headerSchema>): void {
    if (version !== VERSION) {
      throw usageError(`${this.path} has version ${version}. Resume it with the fastbrowse that wrote it.`);
    }
    this.id = id;
  }

  #parse<T>(schema: z.ZodType<T>, line: string, number: number): T {
    try {
      return schema.parse(JSON.parse(line));
    } catch {
      throw usageError(`Line ${number} of ${this.path} is damaged. Restore the file, or run every row with --restart.`);
    }
  }

  #apply(entry: Entry, offset: number, bytes: number): void {
    if (entry.type === 'output') {
      this.outputs.add(entry.path);
    } else if (entry.type === 'queued') {
      for (const key of entry.keys) this.states.set(key, { is: 'queued' });
    } else if (entry.type === 'committing') {
      this.states.set(entry.key, { is: 'committing', row: entry.row, preview: entry.preview });
    } else {
      const { status, reasonCode, mayHaveCommitted } = entry.outcome;
      this.states.set(entry.key, {
        is: 'finished',
        row: entry.row,
        offset,
        bytes,
        status,
        reasonCode,
        mayHaveCommitted,
      });
    }
  }

  /** Synchronous, so that lines never mingle. After one failure nothing is added, so only the last line can be torn. */
  #append(value: object): number {
    // Some versions of Node's line reader also break at these two characters.
    const json = JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
    const line = Buffer.from(`${json}\n`);
    try {
      if (this.#failure) throw this.#failure;
      appendFileSync(this.file.fd, line);
    } catch (error) {
      this.#failure = error;
      throw new Error(`Cannot write to ${this.path}: ${messageOf(error)}. Mend that, and run the command again.`);
    }
    this.#size += line.length;
    return line.length;
  }

  async #read(position: number, bytes: number): Promise<string> {
    const { buffer, bytesRead } = await this.file.read({ buffer: Buffer.alloc(bytes), position });
    return buffer.toString('utf8', 0, bytesRead);
  }
}
