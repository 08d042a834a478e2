import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { messageOf, parseRecipe } from '@fastbrowse/core';
import { exportRecipe } from '@fastbrowse/playwright';
import { usageError } from '../exit-code.ts';

export async function exportTest(path: string, { out }: { out?: string }): Promise<void> {
  if (out !== undefined && resolve(out) === resolve(path)) throw usageError('--out would overwrite the recipe.');
  const bytes = await readFile(path).catch((error) => {
    throw usageError(`Cannot read the recipe ${path}: ${messageOf(error)}`);
  });
  const test = exportRecipe(parseRecipe(bytes, path));
  if (out === undefined) return void process.stdout.write(test);
  await writeFile(out, test).catch((error) => {
    throw usageError(`Cannot write the test to ${out}: ${messageOf(error)}`);
  });
}
