import { appendFileSync, writeFileSync } from 'node:fs';
import type { RunEvent } from '@fastbrowse/agent';
import { messageOf } from '@fastbrowse/core';
import { usageError } from '../exit-code.ts';

/** A listener that writes each model exchange as a JSON line. A path that cannot be written fails before the run. */
export function traceTo(path: string): (event: RunEvent) => void {
  try {
    writeFileSync(path, '');
  } catch (error) {
    throw usageError(`Cannot write the trace: ${messageOf(error)}`);
  }
  return (event) => {
    if (event.type === 'model') appendFileSync(path, `${JSON.stringify(event)}\n`);
  };
}
