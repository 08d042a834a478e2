import { constants } from 'node:fs';
import { copyFile, mkdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Download } from '@fastbrowse/core';
import { Scratch } from '../scratch.ts';
import { ignore } from '../waiting.ts';
import { safeName } from './names.ts';

/** A download in the browser's hands. */
export interface Transfer {
  id: string;
  url: string;
  suggestedName: string;
  /** The browser's copy, once it is whole. Rejects if the transfer breaks or is cancelled. */
  file: Promise<string>;
  cancel(): Promise<void>;
  /** Drops the browser's copy, where nobody else has a claim to it. */
  discard?(): Promise<void>;
}

/** The downloads of one page. A file appears in the folder only when it is whole, and never replaces another. */
export class DownloadFolder {
  readonly #chosen: string | undefined;
  readonly #report: (download: Download) => void;
  readonly #downloads = new Map<string, Download>();
  readonly #running = new Map<Transfer, Promise<void>>();
  #temporary: Scratch | undefined;

  constructor(chosen: string | undefined, report: (download: Download) => void) {
    this.#chosen = chosen === undefined ? undefined : resolve(chosen);
    this.#report = report;
  }

  list(): Download[] {
    return [...this.#downloads.values()];
  }

  receive(transfer: Transfer): void {
    const { id, url, suggestedName } = transfer;
    const started: Download = { id, url, name: safeName(suggestedName), state: 'in_progress', path: null, bytes: 0 };
    const settled = transfer.file
      .then((file) => this.#keep(file, suggestedName))
      .catch((): Partial<Download> => ({ state: 'failed' }))
      .then(async (outcome) => {
        await transfer.discard?.().catch(ignore);
        this.#running.delete(transfer);
        this.#update({ ...started, ...outcome });
      });
    this.#running.set(transfer, settled);
    this.#update(started);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#running].flatMap(([transfer, settled]) => [transfer.cancel(), settled]));
    await this.#temporary?.remove();
  }

  async #keep(file: string, suggestedName: string): Promise<Partial<Download>> {
    const folder = await this.#folder();
    for (let copy = 1; ; copy++) {
      const name = safeName(suggestedName, copy);
      const path = join(folder, name);
      try {
        await copyFile(file, path, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
        return { state: 'complete', name, path, bytes: (await stat(path)).size };
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
    }
  }

  async #folder(): Promise<string> {
    if (this.#chosen === undefined) {
      this.#temporary ??= new Scratch();
      return this.#temporary.path;
    }
    await mkdir(this.#chosen, { recursive: true });
    return this.#chosen;
  }

  #update(download: Download): void {
    this.#downloads.set(download.id, download);
    this.#report(download);
  }
}
