import { stat } from 'node:fs/promises';
import { squash } from '@fastbrowse/core';
import { usageError } from '../../exit-code.ts';
import { readText } from '../../files.ts';

const MAX_FILE_BYTES = 50_000_000;
export const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;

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

export async function readRowsText(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  const refuse = (why: string): Error => usageError(`Cannot read the rows in ${path}: ${why}`);
  if (found && !found.isFile()) throw refuse('it is not a file. Save them in one, so that the batch can be resumed.');
  if (WORKBOOK.test(path)) throw refuse('it is a workbook. Save its sheet as CSV in UTF-8.');
  if (found && found.size > MAX_FILE_BYTES) throw refuse(`it is larger than ${MAX_FILE_BYTES / 1e6} MB. Split it.`);
  return readText(path, 'the rows in');
}
