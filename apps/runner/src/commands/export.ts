import { resolve } from 'node:path';
import { parseRecipe } from '@fastbrowse/core';
import { exportRecipe } from '@fastbrowse/playwright';
import { usageError } from '../exit-code.ts';
import { readBytes, writeTo } from '../files.ts';

export async function exportTest(path: string, { out }: { out?: string }): Promise<void> {
  if (out !== undefined && resolve(out) === resolve(path)) throw usageError('--out would overwrite the recipe.');
  const test = exportRecipe(parseRecipe(await readBytes(path, 'the recipe'), path));
  if (out === undefined) process.stdout.write(test);
  else await writeTo(out, 'the test', test);
}
