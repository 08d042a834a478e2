import script from '../../page/report.ts?iife';
import { writeTo } from '../files.ts';
import type { Observer } from '../run/observers.ts';
import { jsonWithout, keysIn } from './credentials.ts';
import { selfContained } from './document.ts';
import type { Entry } from './entries.ts';
import { entryOf } from './entry-of.ts';

/** Writes the inspector for the run as one HTML file. A path that cannot be written fails before the run. */
export async function reportTo(path: string): Promise<Observer> {
  const write = (html: string): Promise<void> => writeTo(path, 'the report', html);
  await write('');
  const entries: Entry[] = [];
  return {
    onEvent(event): void {
      const entry = entryOf(event);
      if (entry) entries.push(entry);
    },
    finish(): Promise<void> {
      const json = jsonWithout(keysIn(process.env), entries);
      return write(selfContained({ title: 'fastbrowse report', script, json }).html);
    },
  };
}
