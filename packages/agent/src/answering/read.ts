import {
  type Ask,
  clip,
  digest,
  type Fact,
  FastbrowseError,
  isFastbrowseError,
  type PageView,
  type Snapshot,
  type View,
} from '@fastbrowse/core';
import type { Notes } from '@fastbrowse/read';
import { requirementsOf } from '../log/history.ts';
import type { Run } from '../run.ts';
import { askReader } from './ask.ts';
import { ListWalk } from './paging/walk.ts';
import { downloadedDocument, shownDocument } from './sources.ts';

/** A page or a file, named by what it holds, so that it is read once for the same asks. */
interface Source {
  identity: unknown;
  load(): Promise<PageView | undefined>;
}

/** Reads what has not been read. Returns the page as it then is when the notes changed or pages were turned. */
export async function readPage(run: Run, snapshot: Snapshot, view: View): Promise<Snapshot | undefined> {
  const plan = requirementsOf(run.log);
  const notes = run.notebook.fresh(snapshot);
  // The decision beside this read saw notes that have just turned out to be stale.
  let changed = notes.unanswered().join() !== view.unanswered.join();
  let latest = snapshot;
  const thorough = run.log.since('acted').some((entry) => entry.kind === 'ruled' && entry.outcome === 'rejected');
  for (const source of sourcesOf(run, snapshot, view.page)) {
    const asks = notes.asks();
    if (asks.length === 0) break;
    const key = digest(JSON.stringify([source.identity, asks.map(({ id, text }) => id + text), thorough, notes.epoch]));
    if (run.log.since('planned').some((entry) => entry.kind === 'read' && entry.key === key)) continue;
    const page = await source.load().catch(asUnreadable);
    if (!page) continue;
    const before = JSON.stringify(notes.summary().map(({ text }) => text));
    const read = await readSource(
      run,
      notes,
      { ...view, page },
      asks,
      thorough,
      page === view.page ? latest : undefined,
    );
    if (requirementsOf(run.log) !== plan) return read.snapshot ?? snapshot;
    const note = notes
      .summary()
      .filter(({ id }) => read.facts.some((fact) => fact.id === id))
      .map(({ text }) => clip(text, 200));
    run.log.append({ kind: 'read', key, url: page.url, facts: read.facts, note: note.join('; ') });
    latest = read.snapshot ?? latest;
    changed ||= latest !== snapshot || before !== JSON.stringify(notes.summary().map(({ text }) => text));
  }
  return changed ? latest : undefined;
}

function sourcesOf({ page, redactor, call }: Run, snapshot: Snapshot, view: PageView): Source[] {
  const files = page
    .downloads()
    .filter(({ state }) => state === 'complete')
    .map(
      (download): Source => ({
        identity: download.id,
        load: async () => redactor.copy(await downloadedDocument(download, view)),
      }),
    );
  // An error page is no evidence, whatever it says.
  if ((snapshot.status ?? 200) >= 400 || snapshot.dialog) return files;
  const identity = [snapshot.document, snapshot.url, snapshot.blocks.map(({ text }) => text)];
  return [
    ...files,
    { identity, load: async () => redactor.copy(await shownDocument(page, view, call.signal)) ?? view },
  ];
}

function asUnreadable(error: unknown): never {
  throw isFastbrowseError(error, 'invalid_input')
    ? new FastbrowseError('answer_not_found', error.message, { cause: error })
    : error;
}

/** `shown` is the tab's snapshot when the source is the tab itself, whose lists may go on. */
async function readSource(
  run: Run,
  notes: Notes,
  view: View,
  asks: Ask[],
  thorough: boolean,
  shown: Snapshot | undefined,
): Promise<{ facts: Fact[]; snapshot: Snapshot | undefined }> {
  const { facts, lists } = notes.add(view.page, await askReader(run, { view, requirements: asks, thorough }));
  let snapshot = shown;
  // Questions about one list share one pass through its pages.
  for (const id of new Set(lists.map((list) => list.notes.list))) {
    const same = lists.filter((list) => list.notes.list === id);
    const walk = new ListWalk(run, view, same);
    try {
      snapshot = await walk.toEnd(snapshot);
    } finally {
      for (const list of same) for (const fact of notes.endList(list, walk.gap)) facts.push(fact);
    }
  }
  return { facts, snapshot };
}
