import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { FastbrowseError, messageOf } from '@fastbrowse/core';
import { MODEL } from './model.ts';

export interface Source {
  /** A folder that has the model's files, to use in place of the hub. */
  from?: string | undefined;
  /** The address of the Hugging Face hub or of a mirror. */
  hub?: string | undefined;
  fetch?: typeof globalThis.fetch | undefined;
  signal?: AbortSignal | undefined;
  onProgress?(message: string): void;
}

const HUB = 'https://huggingface.co';

async function hasDigest(path: string, sha256: string): Promise<boolean> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex') === sha256;
}

async function download(url: string, { fetch = globalThis.fetch, signal }: Source): Promise<AsyncIterable<Uint8Array>> {
  const { ok, status, body } = await fetch(new Request(url, { signal: signal ?? null }));
  if (ok && body) return body;
  await body?.cancel();
  throw new Error(`HTTP ${status}`);
}

/** Puts one of the model's files in a folder, unless it is there. A file that is cut short or differs is never kept. */
export async function obtainFile(name: string, sha256: string, folder: string, source: Source): Promise<void> {
  const { from, hub, signal, onProgress } = source;
  const path = join(folder, name);
  if (await hasDigest(path, sha256).catch(() => false)) return;
  const page = `${(hub || HUB).replace(/\/+$/, '')}/${MODEL.name}`;
  const origin = from ? join(from, name) : `${page}/resolve/${MODEL.revision}/${name}`;
  const draft = `${path}.${process.pid}.part`;
  onProgress?.(`${from ? 'Copying' : 'Downloading'} ${name} of ${MODEL.name}…`);
  try {
    await pipeline(from ? createReadStream(origin) : await download(origin, source), createWriteStream(draft), {
      signal,
    });
    if (!(await hasDigest(draft, sha256))) throw new Error('it is not the file that was published');
    await rename(draft, path);
  } catch (cause) {
    signal?.throwIfAborted();
    const why = messageOf((cause as Error).cause ?? cause);
    const remedy = `Save ${Object.keys(MODEL.sha256).join(' and ')} from ${page} in a folder, and name it with --from.`;
    throw new FastbrowseError('reranker_missing', `Cannot get ${origin}: ${why}. ${remedy}`, { cause });
  } finally {
    await rm(draft, { force: true });
  }
}
