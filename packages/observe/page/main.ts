import { describe } from './controls/describe.ts';
import { inPass } from './dom/pass.ts';
import { clearNumbers, showNumbers } from './overlay.ts';
import { isAsRead, read } from './read.ts';
import { documentId, nodeOf } from './registry.ts';
import { targetApi } from './target/api.ts';
import { countChange, watchDocument } from './watch/changes.ts';
import { forgetGestures, setGestures } from './watch/listeners.ts';

/** The node with that id, unless it has gone or the id is from another document. */
function node(document: string, id: number): Element | undefined {
  return document === documentId ? nodeOf(id) : undefined;
}

/** One string crosses the protocol much faster than a tree of objects does, and twice as fast again if it is ASCII. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const api = {
  node,
  read: (...args: Parameters<typeof read>): string => asciiJson(read(...args)),
  isAsRead,
  inspect(document: string, id: number): string {
    const element = node(document, id);
    return JSON.stringify(element ? inPass(() => describe(element, Number.POSITIVE_INFINITY)) : null);
  },
  setGestures(...args: Parameters<typeof setGestures>): void {
    countChange();
    setGestures(...args);
  },
  forgetGestures(ids: number[]): void {
    countChange();
    forgetGestures(ids);
  },
  showNumbers,
  clearNumbers,
  ...targetApi,
};

// An element's id becomes a property of the window, but never an own one.
if (!Object.hasOwn(globalThis, '__fastbrowse')) {
  Object.assign(globalThis, { __fastbrowse: api });
  watchDocument();
}
