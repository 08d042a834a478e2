import { appendFileSync } from 'node:fs';
import type { RunEvent } from '@fastbrowse/agent';
import { writeTo } from '../files.ts';

/** A listener that writes each model exchange as a JSON line. A path that cannot be written fails before the run. */
export async function traceTo(path: string): Promise<(event: RunEvent) => void> {
  await writeTo(path, 'the trace', '');
  return (event) => {
    if (event.type === 'model') appendFileSync(path, `${JSON.stringify(event)}\n`);
  };
}
