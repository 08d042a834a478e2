import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';

/** Adds the variables of `./.env` that the environment does not set. */
export function loadDotEnv(): void {
  // A Python virtual environment is often a folder of that name.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return;
  for (const [name, value] of Object.entries(parse(readFileSync('.env')))) process.env[name] ??= value;
}
