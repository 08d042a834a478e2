import type { DocumentResponse, PageEvents } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import { Emitter } from '../emitter.ts';
import { addressOf } from './frame-tree.ts';

type Navigation = PageEvents['navigation'];
export type Reply = Omit<DocumentResponse, 'url'>;

const NO_REPLY: Reply = { status: null, contentType: null };
/** More than the browser keeps in its back-forward cache. */
const REPLIES_KEPT = 16;

/** Turns the browser's many loading events into the phases of a navigation, for every frame of one tab. */
export class Navigations extends Emitter<{ navigation: Navigation }> {
  readonly #mainId: string;
  readonly #uncommitted = new Map<string, { url: string; loaderId: string | undefined }>();
  /** Frames that are going back or forward. */
  readonly #restoring = new Set<string>();
  readonly #parsing = new Map<string, string>();
  readonly #replies = new Map<string, Reply>();
  /** The response behind the main frame's document. */
  reply = NO_REPLY;

  constructor(mainId: string) {
    super();
    this.#mainId = mainId;
  }

  watch(session: Session): void {
    this.#watchStarts(session);
    this.#watchDocuments(session);
    this.#watchEnds(session);
  }

  isUncommitted(frameId: string): boolean {
    return this.#uncommitted.has(frameId);
  }

  /** The frame's navigation, if it has one, will give no document. */
  end(frameId: string): void {
    const url = this.#uncommitted.get(frameId)?.url;
    this.#uncommitted.delete(frameId);
    if (url !== undefined) this.emit('navigation', { frameId, url, phase: 'ended' });
  }

  forget(frameId: string): void {
    this.#parsed(frameId);
    this.end(frameId);
  }

  #watchStarts(session: Session): void {
    // The page's own request comes before the reply to the input that caused it; the browser's word comes later.
    session.on('Page.frameRequestedNavigation', ({ frameId, url, disposition }) => {
      if (disposition === 'currentTab' && /^(https?|file|blob|about):/.test(url)) this.#start(frameId, url);
    });
    session.on('Page.frameStartedNavigating', ({ frameId, url, loaderId, navigationType }) => {
      if (!/sameDocument/i.test(navigationType)) this.#start(frameId, url, loaderId);
      if (navigationType === 'historyDifferentDocument') this.#restoring.add(frameId);
    });
    session.on('Network.requestWillBeSent', ({ frameId, request, loaderId, type }) => {
      if (type === 'Document' && frameId && /^http/.test(request.url)) this.#start(frameId, request.url, loaderId);
    });
  }

  #watchDocuments(session: Session): void {
    session.on('Network.responseReceived', ({ frameId, loaderId, type, response }) => {
      if (type !== 'Document' || frameId !== this.#mainId) return;
      this.#replies.set(loaderId, { status: response.status, contentType: response.mimeType });
      for (const stale of [...this.#replies.keys()].slice(0, -REPLIES_KEPT)) this.#replies.delete(stale);
    });
    session.on('Page.frameNavigated', ({ frame, type }) => {
      const url = addressOf(frame);
      if (frame.id === this.#mainId) this.reply = this.#replies.get(frame.loaderId) ?? NO_REPLY;
      this.#uncommitted.delete(frame.id);
      this.#parsing.set(frame.id, url);
      this.emit('navigation', { frameId: frame.id, url, phase: 'committed' });
      if (type === 'BackForwardCacheRestore') this.#parsed(frame.id);
    });
    session.on('Page.lifecycleEvent', ({ frameId, name }) => {
      if (name === 'DOMContentLoaded') this.#parsed(frameId);
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      this.emit('navigation', { frameId, url, phase: 'same_document' });
      if (this.#uncommitted.get(frameId)?.url === url) this.#endUnstarted(frameId);
    });
  }

  #watchEnds(session: Session): void {
    session.on('Network.loadingFailed', ({ requestId, type, errorText }) => {
      // Any other failure commits an error page.
      if (type !== 'Document' || errorText !== 'net::ERR_ABORTED') return;
      for (const [frameId, { loaderId }] of this.#uncommitted) if (loaderId === requestId) this.end(frameId);
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => {
      // A document that was stopped halfway never reports that it is parsed.
      this.#parsed(frameId);
      // A page from the back-forward cache stops loading before it commits.
      if (!this.#restoring.delete(frameId) && this.#uncommitted.get(frameId)?.loaderId) this.end(frameId);
    });
    session.on('Page.javascriptDialogClosed', ({ frameId = this.#mainId, result }) => {
      if (!result) this.#endUnstarted(frameId);
    });
  }

  #start(frameId: string, url: string, loaderId?: string): void {
    const isNew = !this.#uncommitted.has(frameId);
    this.#uncommitted.set(frameId, { url, loaderId });
    if (isNew) this.emit('navigation', { frameId, url, phase: 'started' });
  }

  /** Ends a navigation that the page asked for and the browser never began. */
  #endUnstarted(frameId: string): void {
    if (!this.#uncommitted.get(frameId)?.loaderId) this.end(frameId);
  }

  #parsed(frameId: string): void {
    const url = this.#parsing.get(frameId);
    this.#parsing.delete(frameId);
    if (url !== undefined) this.emit('navigation', { frameId, url, phase: 'parsed' });
  }
}
