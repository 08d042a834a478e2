import { readFile, writeFile } from 'node:fs/promises';
import { messageOf } from '@fastbrowse/core';
import { usageError } from './exit-code.ts';

// `what` names the file's role in an error, as in "the schema".

export function readBytes(path: string, what: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => {
    throw usageError(`Cannot read ${what} ${path}: ${messageOf(error)}`);
  });
}

export async function readText(path: string, what: string): Promise<string> {
  const bytes = await readBytes(path, what);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw usageError(`Cannot read ${what} ${path}: it is not UTF-8 text. Save it as that.`);
  }
}

export async function readJson(path: string, what: string): Promise<unknown> {
  const text = await readText(path, what);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw usageError(`Cannot read ${what} ${path} as JSON: ${messageOf(error)}`);
  }
}

export function writeTo(path: string, what: string, content: string | Uint8Array): Promise<void> {
  return writeFile(path, content).catch((error) => {
    throw usageError(`Cannot write ${what}: ${messageOf(error)}`);
  });
}
