import { readFile } from 'node:fs/promises';
import { messageOf } from '@fastbrowse/core';
import { usageError } from '../exit-code.ts';

/** `what` names the file's role in an error, as in "the schema". */
export async function readJson(path: string, what: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)));
  } catch (error) {
    throw usageError(`Cannot read ${what} ${path} as UTF-8 JSON: ${messageOf(error)}`);
  }
}
