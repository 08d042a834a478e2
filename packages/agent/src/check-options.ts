import type { RunOptions } from './options.ts';

/** Rejects with `invalid_input` when no task could run with these options, so that a service can fail as it starts. */
export async function checkOptions(options: RunOptions): Promise<void> {
  // Loaded on use, so that they do not hold up the browser's launch in `runTask`.
  const [{ prepareRun }, { loadRecipe }] = await Promise.all([
    import('./setup/prepare.ts'),
    import('./recipes/file.ts'),
  ]);
  prepareRun('Any task', options).lifetime.end();
  if (options.recipe !== undefined) await loadRecipe(options.recipe);
}
