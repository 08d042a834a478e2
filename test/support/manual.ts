import { serveFolder } from '@fastbrowse/sandbox';
import { onTestFinished } from 'vitest';
import { MANUAL_ROOT } from '../../apps/bench/src/referee/manual.ts';

/** Serves the Python manual, as a large real site, until the test ends. */
export async function serveManual() {
  const manual = await serveFolder(MANUAL_ROOT);
  onTestFinished(() => manual.close());
  return manual;
}
