import { statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readText } from './files.ts';

/** Adds the variables of `./.env` that the environment does not set. */
export async function loadDotEnv(): Promise<void> {
  // A Python virtual environment is often a folder of that name.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return;
  for (const [name, value] of Object.entries(parseEnv(await readText('.env', 'the settings in'))))
    process.env[name] ??= value;
}
