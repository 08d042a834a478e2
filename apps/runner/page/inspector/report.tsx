import type { JSX } from 'preact';
import type { Entry } from '../../src/report/entries.ts';
import { Brand } from '../icons.tsx';
import { entriesOf } from './cycles.ts';
import { Exports } from './exports.tsx';
import { Inspector } from './inspector.tsx';

export function Report({ entries }: { entries: Entry[] }): JSX.Element {
  const task = entriesOf(entries, 'start')[0]?.task ?? 'The run ended before its first page had loaded.';
  const run = { task, address: entriesOf(entries, 'step')[0]?.step.url ?? null, entries };
  return (
    <main class="report">
      <header class="row">
        <Brand />
        <Exports run={run} />
      </header>
      <Inspector run={run} />
    </main>
  );
}
