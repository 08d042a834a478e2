import {
  type Control,
  clip,
  DEFAULT_OBSERVATION_LIMITS,
  type Dialog,
  digest,
  type Element,
  FastbrowseError,
  isFastbrowseError,
  type ObservationLimits,
  type Page,
  type Snapshot,
  type WaitOptions,
} from '@fastbrowse/core';
import { isAsRead, noteShown, readTree } from './frames.ts';
import { unlessGone } from './listeners.ts';
import { type Content, merge, treesIn } from './merge.ts';
import type { FrameControl, ReadRequest } from './reading.ts';
import { callPage, prepare } from './script.ts';

export interface ObserveOptions {
  /** The task's words. On a page that exceeds the limits, they decide what is kept. */
  focus?: string;
  /** `Infinity` lifts a limit. */
  limits?: Partial<ObservationLimits>;
  /** For a look that nobody is shown: messages that have come and gone are kept for the next observation too. */
  keepsMessages?: boolean;
  signal?: AbortSignal;
}

/** A chain of redirects by script loses one document after another. */
const MAX_ATTEMPTS = 20;
const MAX_FOCUS_CHARS = 2_000;
/** A frame that is too busy to answer by then is taken to have changed. */
const CURRENT_TIMEOUT_MS = 150;

/** What each page last showed. A dialog hides its document but does not replace it. */
const lastRead = new WeakMap<Page, { document: string; marker?: string; frameIds: string[] }>();

function requestOf({ focus = '', limits: given }: ObserveOptions): ReadRequest {
  const limits = { ...DEFAULT_OBSERVATION_LIMITS };
  for (const name of Object.keys(limits) as (keyof ObservationLimits)[]) {
    const value = given?.[name] ?? limits[name];
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new FastbrowseError('invalid_input', `limits.${name} is ${value}. Give a number of 0 or more.`);
    }
    limits[name] = Math.floor(Math.min(value, Number.MAX_SAFE_INTEGER));
  }
  return { focus: clip(focus, MAX_FOCUS_CHARS), limits };
}

function complete(page: Page, content: Content, canGoBack: boolean): Snapshot {
  const { status, contentType, url } = page.response();
  // The browser's own error page has an address of its own, which is not the one that was asked for.
  const address = content.url.startsWith('chrome-error:') ? url : content.url;
  return { ...content, url: address, status, contentType, tabs: page.tabs(), canGoBack };
}

function dialogSnapshot(page: Page, dialog: Dialog): Snapshot {
  const content: Content = {
    url: page.url(),
    title: page.tabs().find(({ active }) => active)?.title ?? '',
    language: null,
    document: lastRead.get(page)?.document ?? '',
    elements: [],
    forms: [],
    text: '',
    blocks: [],
    omitted: { elements: 0, blocks: 0, frames: [] },
    scroll: { canScrollUp: false, canScrollDown: false },
    marker: digest(JSON.stringify(dialog)),
  };
  return { ...complete(page, content, false), dialog };
}

async function canGoBack(page: Page, signal?: AbortSignal): Promise<boolean> {
  const { currentIndex, entries } = await page.send('Page.getNavigationHistory', undefined, { signal });
  return entries.slice(0, currentIndex).some(({ url }) => url !== 'about:blank');
}

async function readPage(page: Page, request: ReadRequest, options: ObserveOptions): Promise<Snapshot> {
  const { signal, keepsMessages } = options;
  await prepare(page);
  const [main] = page.frames();
  if (!main) throw new FastbrowseError('context_lost', 'The page has no document yet. Observe it again.');
  const [tree, back] = await Promise.all([
    readTree(page, main, request, { signal }),
    // Between two documents the browser has no history to give.
    canGoBack(page, signal).catch(unlessGone),
  ]);
  const content = merge(tree, request);
  const trees = treesIn(tree);
  if (!keepsMessages) noteShown(page, trees);
  const frameIds = trees.map(({ frame }) => frame.id);
  // A look that keeps its messages may hold some that an earlier snapshot with the same marker lacks.
  lastRead.set(page, { document: content.document, marker: keepsMessages ? undefined : content.marker, frameIds });
  return complete(page, content, back ?? (await canGoBack(page, signal).catch(unlessGone)) ?? false);
}

/** Reads the active tab: its controls as a numbered table, and its visible text as blocks. */
export async function observe(page: Page, options: ObserveOptions = {}): Promise<Snapshot> {
  const request = requestOf(options);
  for (let attempt = 1; ; attempt++) {
    options.signal?.throwIfAborted();
    const dialog = page.dialog();
    if (dialog) return dialogSnapshot(page, dialog);
    try {
      return await readPage(page, request, options);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !isFastbrowseError(error, 'context_lost', 'dialog_open')) throw error;
    }
  }
}

/** Whether the page has not been seen to change since this snapshot. It costs far less than observing again. */
export async function isCurrent(page: Page, { marker, dialog }: Snapshot, options: WaitOptions = {}): Promise<boolean> {
  if (dialog || page.dialog()) return dialog !== undefined && page.dialog() !== undefined;
  const last = lastRead.get(page);
  if (last?.marker !== marker) return false;
  const answers = last.frameIds.map((frameId) =>
    isAsRead(page, frameId, { ...options, timeoutMs: CURRENT_TIMEOUT_MS }).catch(() => false),
  );
  return (await Promise.all(answers)).every(Boolean);
}

/** The present state of an observed control, with its value uncut. Undefined once its node has gone. */
export async function inspect(page: Page, element: Element, options: WaitOptions = {}): Promise<Control | undefined> {
  const { frameId, document, node } = element.ref;
  try {
    const answer = await callPage<string>(page, 'inspect', [document, node], { ...options, frameId });
    const found = JSON.parse(answer) as FrameControl | null;
    if (!found) return undefined;
    const { ref: _, ...control } = found;
    return { id: element.id, ...control };
  } catch (error) {
    if (isFastbrowseError(error, 'context_lost')) return undefined;
    throw error;
  }
}
