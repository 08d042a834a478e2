import { appendFileSync, createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { realpath, rename } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '@fastbrowse/core';
import { usageError } from '../exit-code.ts';
import { type Format, JSON_LINES, OUTPUT_OPENING } from './formats.ts';
import type { ProgressFile } from './progress-file.ts';
import type { RowResult } from './row.ts';

/** Where results go. The progress file is the record, so an output that was cut short is simply written again. */
export interface Output {
  /** Takes the results that are known before any row runs. */
  begin(results: AsyncIterable<RowResult>): Promise<void>;
  add(result: RowResult): Promise<void>;
  /** Takes all results, in the order of their rows. */
  end?(results: AsyncIterable<RowResult>): Promise<void>;
}

export function standardOutput(): Output {
  // A closed pipe is reported to the write that met it.
  process.stdout.on('error', () => undefined);
  const add = (result: RowResult): Promise<void> =>
    new Promise((resolve, reject) => {
      process.stdout.write(JSON_LINES.line(result), (error) => (error ? reject(error) : resolve()));
    });
  return {
    add,
    async begin(results): Promise<void> {
      for await (const result of results) await add(result);
    },
  };
}

/** A batch replaces only a file that it wrote, and that still holds results. */
async function requireReplaceable(path: string, wasOurs: boolean): Promise<void> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return;
  if (found.isFile() && wasOurs && OUTPUT_OPENING.test(await text(createReadStream(path, { end: 32 })))) return;
  throw usageError(`${path} exists, and is not this batch's output. Remove it, or give --out another name.`);
}

export async function fileOutput(given: string, format: Format, progress: ProgressFile): Promise<Output> {
  const name = relative(dirname(progress.path), given);
  await requireReplaceable(given, progress.outputs.has(name));
  if (!progress.outputs.has(name)) await progress.record({ type: 'output', path: name });
  const path = existsSync(given) ? await realpath(given) : given;
  async function* linesOf(results: AsyncIterable<RowResult>): AsyncIterable<string> {
    yield format.header;
    for await (const result of results) yield format.line(result);
  }
  const replace = async (results: AsyncIterable<RowResult>): Promise<void> => {
    const draft = `${path}.${process.pid}.tmp`;
    try {
      await pipeline(
        linesOf(results),
        createWriteStream(draft, { mode: statSync(path, { throwIfNoEntry: false })?.mode }),
      );
      await rename(draft, path);
    } catch (error) {
      throw usageError(`Cannot write ${given}: ${messageOf(error)}`);
    }
  };
  return { begin: replace, add: async (result) => appendFileSync(path, format.line(result)), end: replace };
}
