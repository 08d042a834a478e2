import { readFile, stat } from 'node:fs/promises';
import { messageOf, squash } from '@fastbrowse/core';
import { usageError } from '../../exit-code.ts';

const MAX_FILE_BYTES = 50_000_000;

/** The values of one row by column, without the empty ones, or why the row cannot be read. */
export type InputRecord = { values: Map<string, string> } | { problem: string };

/** `City`, `CITY` and ` city ` are one column. The capitals inside `firstName` stay, because they part its words. */
export function columnName(header: string): string {
  const name = squash(header).normalize();
  return /\p{Ll}\p{Lu}/u.test(name) ? name : name.toLowerCase();
}

export function recordOf(cells: [name: string, value: string][]): InputRecord {
  const trimmed = cells.map(([name, value]) => [columnName(name), value.trim()] as const);
  return { values: new Map(trimmed.filter(([name, value]) => name !== '' && value !== '')) };
}

export async function readText(path: string): Promise<string> {
  const refuse = (why: string): Error => usageError(`Cannot read ${path}: ${why}`);
  const found = await stat(path).catch((error) => {
    throw refuse(messageOf(error));
  });
  if (!found.isFile()) throw refuse('it is not a file. Save the rows in one, so that the batch can be resumed.');
  if (found.size > MAX_FILE_BYTES) throw refuse(`it is larger than ${MAX_FILE_BYTES / 1e6} MB. Split it.`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    throw refuse(`${messageOf(error)}. Save it as CSV or JSON Lines in UTF-8.`);
  }
}
