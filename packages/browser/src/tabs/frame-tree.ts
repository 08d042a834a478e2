import type { CdpPayload, CdpResult, Frame } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import { contextLost } from '../errors.ts';
import { ignore } from '../waiting.ts';
import { Worlds } from './worlds.ts';

type CdpFrame = CdpPayload<'Page.frameNavigated'>['frame'];
type CdpTree = CdpResult<'Page.getFrameTree'>['frameTree'];

interface Node extends Frame {
  owner: Worlds;
  /** False until the browser has said what the frame holds. */
  described: boolean;
}

export function addressOf(frame: CdpFrame): string {
  return frame.unreachableUrl ?? frame.url + (frame.urlFragment ?? '');
}

/** The frames of one tab, across all its processes. */
export class FrameTree {
  readonly #mainId: string;
  readonly #nodes = new Map<string, Node>();
  readonly #onRemoved: (frameId: string) => void;

  constructor(mainId: string, onRemoved: (frameId: string) => void) {
    this.#mainId = mainId;
    this.#onRemoved = onRemoved;
  }

  /** Follows the frames of a session whose topmost frame is `rootId`. */
  watch(session: Session, rootId: string, parentId: string | null): void {
    const owner = new Worlds(session);
    this.#place(rootId, parentId, owner);
    session.on('Page.frameAttached', ({ frameId, parentFrameId }) => this.#place(frameId, parentFrameId, owner));
    session.on('Page.frameNavigated', ({ frame, type }) => {
      this.#removeChildren(frame.id);
      this.#describe(frame, owner);
      // A restored document brings its frames back without announcing them.
      if (type === 'BackForwardCacheRestore') this.load(frame.id).catch(ignore);
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      const node = this.#nodes.get(frameId);
      if (node) node.url = url;
    });
    session.on('Page.frameDetached', ({ frameId, reason }) => {
      // A swap moves the frame to another process, whose session may have attached already.
      if (reason !== 'swap') this.#remove(frameId);
    });
    session.on('ended', () => {
      if (rootId !== this.#mainId && this.#nodes.get(rootId)?.owner === owner) this.#remove(rootId);
    });
  }

  /** Adds the frames that existed before their session was watched. What events have said since is newer. */
  async load(rootId: string): Promise<void> {
    const owner = this.ownerOf(rootId);
    const add = ({ frame, childFrames = [] }: CdpTree): void => {
      const node = this.#nodes.get(frame.id);
      if (!node || (!node.described && node.owner === owner)) this.#describe(frame, owner);
      childFrames.forEach(add);
    };
    add((await owner.session.send('Page.getFrameTree')).frameTree);
  }

  has(frameId: string): boolean {
    return this.#nodes.has(frameId);
  }

  urlOf(frameId: string): string {
    return this.#nodes.get(frameId)?.url ?? 'about:blank';
  }

  ownerOf(frameId: string): Worlds {
    const node = this.#nodes.get(frameId);
    if (!node) throw contextLost();
    return node.owner;
  }

  list(): Frame[] {
    const children = new Map<string | null, Node[]>();
    for (const node of this.#nodes.values()) {
      const siblings = children.get(node.parentId);
      if (siblings) siblings.push(node);
      else children.set(node.parentId, [node]);
    }
    const walk = ({ id, parentId, url, origin, owner }: Node): Frame[] => {
      const real = owner.originOf(id) ?? origin;
      const frame = { id, parentId, url, origin: real === '' || real === '://' ? 'null' : real };
      return [frame, ...(children.get(id) ?? []).flatMap(walk)];
    };
    const main = this.#nodes.get(this.#mainId);
    return main ? walk(main) : [];
  }

  #place(id: string, parentId: string | null, owner: Worlds): Node {
    const node = this.#nodes.get(id) ?? { id, parentId, url: 'about:blank', origin: '', owner, described: false };
    if (node.owner !== owner) node.described = false;
    node.owner = owner;
    node.parentId ??= parentId;
    this.#nodes.set(id, node);
    return node;
  }

  #describe(frame: CdpFrame, owner: Worlds): void {
    const node = this.#place(frame.id, frame.parentId ?? null, owner);
    // A document that has not loaded anything has the address `:` or none.
    if (frame.url.length > 1) node.url = addressOf(frame);
    node.origin = frame.securityOrigin;
    node.described = true;
  }

  #remove(frameId: string): void {
    this.#removeChildren(frameId);
    if (this.#nodes.delete(frameId)) this.#onRemoved(frameId);
  }

  #removeChildren(frameId: string): void {
    for (const node of this.#nodes.values()) if (node.parentId === frameId) this.#remove(node.id);
  }
}
