import { type CdpResult, type FrameOptions, isFastbrowseError, type Page } from '@fastbrowse/core';
import type { Gesture } from './reading.ts';
import { API, callPage } from './script.ts';

export type Listener = CdpResult<'DOMDebugger.getEventListeners'>['listeners'][number];

const GESTURES = new Map<string, Gesture>([
  ['click', 'click'],
  ['mousedown', 'click'],
  ['mouseup', 'click'],
  ['pointerdown', 'click'],
  ['pointerup', 'click'],
  ['dblclick', 'double_click'],
  ['contextmenu', 'right_click'],
  ['mouseenter', 'hover'],
  ['mouseover', 'hover'],
  ['pointerenter', 'hover'],
  ['keydown', 'press'],
  ['keyup', 'press'],
  ['drop', 'drop'],
  ['dragover', 'drop'],
  ['wheel', 'wheel'],
]);
/** A node that listens for this many kinds of event is a framework's root, and says nothing about any one gesture. */
const FRAMEWORK_EVENT_TYPES = 20;
/** Each node costs a command. The rest wait for the next observation, and are known by their cursor until then. */
const MAX_NEW_NODES = 500;

function gesturesByNode(listeners: readonly Listener[]): Map<number, Gesture[]> {
  const types = new Map<number, Set<string>>();
  for (const { backendNodeId, type } of listeners) {
    if (backendNodeId) types.set(backendNodeId, (types.get(backendNodeId) ?? new Set<string>()).add(type));
  }
  const gestures = new Map<number, Gesture[]>();
  for (const [node, all] of types) {
    const found = new Set([...all].flatMap((type) => GESTURES.get(type) ?? []));
    if (found.size > 0 && all.size < FRAMEWORK_EVENT_TYPES) gestures.set(node, [...found]);
  }
  return gestures;
}

/** Rethrows any error but that of a node or document which has gone. */
export function unlessGone(error: unknown): undefined {
  if (isFastbrowseError(error, 'context_lost', 'protocol_error')) return undefined;
  throw error;
}

/** Tells a frame's script which nodes the page listens on, which only the browser knows. */
export class Listeners {
  readonly #page: Page;
  #document: string | undefined;
  #told = new Map<number, string>();

  constructor(page: Page) {
    this.#page = page;
  }

  /**
   * Resolves to whether the script learned anything new. The browser's list runs on into frames, whose nodes are given
   * as `foreign`: a node that is first resolved from its parent frame keeps that frame's prototypes for good.
   */
  async sync(options: FrameOptions, foreign: () => Promise<Listener[]>): Promise<boolean> {
    const current = gesturesByNode(await this.list(options));
    for (const { backendNodeId = 0 } of current.size > 0 ? await foreign() : []) current.delete(backendNodeId);
    const gone = [...this.#told.keys()].filter((node) => !current.has(node));
    const news = [...current]
      .filter(([node, gestures]) => this.#told.get(node) !== gestures.join())
      .slice(0, MAX_NEW_NODES);
    if (gone.length > 0) await callPage(this.#page, 'forgetGestures', [gone], options);
    if (news.length > 0) await this.#tell(news, options);
    for (const node of gone) this.#told.delete(node);
    for (const [node, gestures] of news) this.#told.set(node, gestures.join());
    return gone.length + news.length > 0;
  }

  async list(options: FrameOptions): Promise<Listener[]> {
    const list = async (objectId: string): Promise<Listener[]> =>
      (await this.#page.send('DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true }, options))
        .listeners;
    const listed = this.#document && (await list(this.#document).catch(unlessGone));
    if (listed) return listed;
    this.#told = new Map();
    return list(await this.findDocument(options));
  }

  async findDocument(options: FrameOptions): Promise<string> {
    // Asked through an isolated world's handle, Chromium 156 answers and then crashes on a later navigation.
    this.#document = await this.#page.evaluateHandle('document', { ...options, world: 'main' });
    return this.#document;
  }

  async #tell(news: [number, Gesture[]][], options: FrameOptions): Promise<void> {
    const handles = await Promise.all(news.map(([node]) => this.#page.resolveNode(node, options).catch(unlessGone)));
    const call = {
      objectId: handles.find(Boolean),
      functionDeclaration: `(news, ...nodes) => ${API}?.setGestures?.(news, nodes)`,
      arguments: [{ value: news }, ...handles.map((objectId) => ({ objectId }))],
    };
    if (call.objectId) await this.#page.send('Runtime.callFunctionOn', call, options);
  }
}
