import { readFile } from 'node:fs/promises';
import { FastbrowseError, formatRecipe, messageOf, parseRecipe, type Recipe } from '@fastbrowse/core';

/** Undefined when there is nothing at the path yet. */
export async function loadRecipe(path: string): Promise<Recipe | undefined> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return undefined;
    throw new FastbrowseError('invalid_input', `Cannot read the recipe ${path}: ${messageOf(error)}. Check the path.`);
  });
  return bytes?.length ? parseRecipe(bytes, path) : undefined;
}

/** Replaces the file in one step, unless a person or another run has changed it since it held `loaded`. */
export async function saveRecipe(path: string, recipe: Recipe, loaded: Recipe | undefined): Promise<void> {
  const { writeFile } = await import('atomically');
  if (JSON.stringify(await loadRecipe(path)) === JSON.stringify(loaded)) await writeFile(path, formatRecipe(recipe));
}
