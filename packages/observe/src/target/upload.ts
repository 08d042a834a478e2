import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Element, Execution, PageEvents } from '@fastbrowse/core';
import { nodeExpression } from '../script.ts';
import { type Attempt, DONE, rejected } from './attempt.ts';
import { click } from './pointer.ts';

const CHOOSER_MS = 2_000;

type FileInput = { frameId: string; multiple: boolean } & ({ objectId: string } | { backendNodeId: number });

async function isFile(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );
}

/** Clicks the target and takes the input that asks for files, which a script may have made on the spot. */
async function openChooser(attempt: Attempt, target: Element): Promise<FileInput | undefined> {
  let stop = (): void => undefined;
  const opened = new Promise<PageEvents['fileChooser']>((found) => {
    stop = attempt.page.on('fileChooser', found);
  });
  try {
    await click(attempt, target, { ifInterrupted: { outcome: 'unknown', note: 'The page moved on without a file.' } });
    return await Promise.race([opened, sleep(CHOOSER_MS, undefined, { signal: attempt.signal, ref: false })]);
  } finally {
    stop();
  }
}

async function findInput(attempt: Attempt, target: Element): Promise<FileInput | undefined> {
  const { frameId } = target.ref;
  const native = await attempt.ask(frameId, 'checkFileInput', attempt.claimOf(target));
  if (!native) return openChooser(attempt, target);
  const objectId = await attempt.page.evaluateHandle(nodeExpression(target), { frameId, signal: attempt.signal });
  return { ...native, frameId, objectId };
}

export async function upload(attempt: Attempt, target: Element, paths: string[]): Promise<Execution> {
  const files = paths.map((path) => resolve(path));
  for (const file of files) {
    if (!(await isFile(file))) return rejected(`There is no file named ${JSON.stringify(basename(file))}.`);
  }
  const input = await findInput(attempt, target);
  if (!input) return { outcome: 'unknown', note: 'It was clicked, but asked for no file.' };
  const { frameId, multiple, ...node } = input;
  if (files.length > 1 && !multiple) return rejected('It takes one file at a time.');
  const options = { frameId, signal: attempt.signal };
  await attempt.send(DONE, () => attempt.page.send('DOM.setFileInputFiles', { files, ...node }, options));
  return DONE;
}
