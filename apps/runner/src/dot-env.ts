import { statSync } from 'node:fs';
import { parse } from 'dotenv';
import { readText } from './files.ts';

/** Adds the variables of `./.env` that the environment does not set. */
export async function loadDotEnv(): Promise<void> {
  // A Python virtual environment is often a folder of that name.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return;
  // Not Node's `parseEnv`, which takes the next line for the value of a blank `KEY= `.
  for (const [name, value] of Object.entries(parse(await readText('.env', 'the settings in'))))
    process.env[name] ??= value;
}
