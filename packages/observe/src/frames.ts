import {
  type Frame,
  type FrameOptions,
  isFastbrowseError,
  type Page,
  type PageEvents,
  type WaitOptions,
} from '@fastbrowse/core';
import { type Listener, Listeners, unlessGone } from './listeners.ts';
import type { EarlierReadings, Embed, FrameReading, ReadRequest } from './reading.ts';
import { callPage, nodeExpression } from './script.ts';

/** A frame's reading with those of the visible frames inside it. */
export interface FrameTree {
  frame: Frame;
  reading: FrameReading;
  children: { embed: Embed; tree: FrameTree }[];
  /** The addresses of visible frames inside it that could not be read. */
  unread: string[];
}

/** What is kept about a frame from one observation to the next. */
interface Memory {
  listeners: Listeners;
  reading?: FrameReading;
  /** The version of the last reading that anyone was shown. */
  shown?: string;
  /** The frame id behind each `iframe` node. */
  embedded: Map<string, string>;
  hung: boolean;
}

const FRAME_TIMEOUT_MS = 2_000;
/** A frame that did not answer last time is not waited for in full again. */
const HUNG_FRAME_TIMEOUT_MS = 150;
const MAX_CHILD_FRAMES = 30;
const MAX_ITEMS_READ_AHEAD = 150;

const memories = new WeakMap<Page, Map<string, Memory>>();

/** Saves the next observation two round trips: to learn that the old document has gone, and to find the new one. */
function followDocuments(page: Page, { frameId, phase }: PageEvents['navigation']): void {
  if (phase === 'committed') memoriesOf(page).delete(frameId);
  if (phase !== 'parsed' || frameId !== page.frames()[0]?.id) return;
  // Whatever fails here fails again in the observation, which reports it.
  memoryOf(page, frameId)
    .listeners.findDocument({ frameId })
    .catch(() => undefined);
}

function memoriesOf(page: Page): Map<string, Memory> {
  const known = memories.get(page) ?? new Map<string, Memory>();
  if (!memories.has(page)) page.on('navigation', (navigation) => followDocuments(page, navigation));
  memories.set(page, known);
  return known;
}

function memoryOf(page: Page, frameId: string): Memory {
  const known = memoriesOf(page);
  let memory = known.get(frameId);
  if (!memory) {
    const live = new Set(page.frames().map(({ id }) => id));
    for (const id of known.keys()) if (!live.has(id)) known.delete(id);
    memory = { listeners: new Listeners(page), embedded: new Map(), hung: false };
    known.set(frameId, memory);
  }
  return memory;
}

/** The listeners of the frames inside a frame that share its origin, and so its process. */
async function listenersBelow(page: Page, options: FrameOptions): Promise<Listener[]> {
  const frames = page.frames();
  const origin = frames.find(({ id }) => id === options.frameId)?.origin;
  const inside = new Set([options.frameId]);
  for (const { id, parentId } of frames) if (parentId && inside.has(parentId)) inside.add(id);
  const lists = frames
    .filter(
      (frame) => frame.id !== options.frameId && inside.has(frame.id) && frame.origin === origin && origin !== 'null',
    )
    .map(({ id }) =>
      memoryOf(page, id)
        .listeners.list({ ...options, frameId: id })
        .catch(unlessGone),
    );
  return (await Promise.all(lists)).flatMap((list) => list ?? []);
}

/** Resolves to whether the frame's script learned anything new. */
function syncListeners(page: Page, { listeners }: Memory, options: FrameOptions): Promise<boolean | undefined> {
  return listeners.sync(options, () => listenersBelow(page, options)).catch(unlessGone);
}

/** Whether a frame has not been seen to change since its last reading. */
export async function isAsRead(page: Page, frameId: string, wait: WaitOptions): Promise<boolean> {
  const options = { ...wait, frameId };
  const [isSame, learned] = await Promise.all([
    callPage<boolean>(page, 'isAsRead', [], options),
    syncListeners(page, memoryOf(page, frameId), options),
  ]);
  return isSame && !learned;
}

async function readFrame(
  page: Page,
  memory: Memory,
  request: ReadRequest,
  options: FrameOptions,
): Promise<FrameReading> {
  const known = memory.reading;
  const read = async (): Promise<FrameReading> => {
    const earlier: EarlierReadings = { known: known?.version, shown: memory.shown };
    return JSON.parse(await callPage<string>(page, 'read', [request, earlier], options)) ?? known;
  };
  // Listeners seldom change within a document, so a frame that is cheap to read twice does not wait for them.
  const isSmall = known && known.controls.length + known.blocks.length <= MAX_ITEMS_READ_AHEAD;
  const [learned, ahead] = await Promise.all([syncListeners(page, memory, options), isSmall ? read() : undefined]);
  memory.hung = false;
  memory.reading = ahead && !learned ? ahead : await read();
  return memory.reading;
}

/** Lets each frame forget the short-lived messages that its reading holds. */
export function noteShown(page: Page, trees: readonly FrameTree[]): void {
  for (const { frame, reading } of trees) memoryOf(page, frame.id).shown = reading.version;
}

async function frameBehind(
  page: Page,
  parent: FrameTree,
  { node }: Embed,
  signal?: AbortSignal,
): Promise<Frame | undefined> {
  const { embedded } = memoryOf(page, parent.frame.id);
  const ref = { document: parent.reading.document, node };
  const key = `${ref.document}:${node}`;
  const find = (): Frame | undefined => page.frames().find(({ id }) => id === embedded.get(key));
  if (find()) return find();
  const options = { frameId: parent.frame.id, signal };
  const objectId = await page.evaluateHandle(nodeExpression({ ref }), options);
  const { frameId } = (await page.send('DOM.describeNode', { objectId }, options)).node;
  for (const old of embedded.keys()) if (!old.startsWith(ref.document)) embedded.delete(old);
  if (frameId) embedded.set(key, frameId);
  return find();
}

async function readChild(
  page: Page,
  frame: Frame,
  request: ReadRequest,
  signal?: AbortSignal,
): Promise<FrameTree | undefined> {
  const memory = memoryOf(page, frame.id);
  try {
    if (memory.hung) await page.evaluate('0', { frameId: frame.id, signal, timeoutMs: HUNG_FRAME_TIMEOUT_MS });
    const tree = await readTree(page, frame, request, { signal, timeoutMs: FRAME_TIMEOUT_MS });
    return tree.reading.url.startsWith('chrome-error:') ? undefined : tree;
  } catch (error) {
    memory.hung = isFastbrowseError(error, 'page_unresponsive');
    return memory.hung || isFastbrowseError(error, 'page_crashed') ? undefined : unlessGone(error);
  }
}

/** Reads a frame, and then the frames that it shows, side by side. Hidden frames are never asked. */
export async function readTree(
  page: Page,
  frame: Frame,
  request: ReadRequest,
  options: FrameOptions,
): Promise<FrameTree> {
  const reading = await readFrame(page, memoryOf(page, frame.id), request, { ...options, frameId: frame.id });
  const tree: FrameTree = { frame, reading, children: [], unread: [] };
  const found = await Promise.all(
    reading.embeds.map(async (embed, index) => {
      if (index >= MAX_CHILD_FRAMES) return { embed };
      const child = await frameBehind(page, tree, embed, options.signal).catch(unlessGone);
      return {
        embed,
        inner: child && (await readChild(page, child, { ...request, shown: embed.shown }, options.signal)),
      };
    }),
  );
  for (const { embed, inner } of found) {
    // A frame whose document has not arrived still holds the blank one that it started with.
    const isLoading = inner?.reading.url === 'about:blank' && /^https?:/.test(embed.address);
    if (inner && !isLoading) tree.children.push({ embed, tree: inner });
    else tree.unread.push(embed.address || 'about:blank');
  }
  return tree;
}
