import type { PageEvents } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import type { Emitter } from '../emitter.ts';

interface OpenRequest {
  session: Session;
  frameId: string | undefined;
  loaderId: string;
  status: number | null;
}

/** Reports one tab's requests, and an end for each, also where the browser drops one without a word. */
export class Requests {
  readonly #events: Emitter<PageEvents>;
  readonly #open = new Map<string, OpenRequest>();

  constructor(events: Emitter<PageEvents>) {
    this.#events = events;
  }

  watch(session: Session): void {
    session.on('Network.requestWillBeSent', ({ requestId: id, request, frameId, loaderId, type, redirectResponse }) => {
      this.#end(id, redirectResponse?.status);
      this.#open.set(id, { session, frameId, loaderId, status: null });
      const { url, method } = request;
      this.#events.emit('request', { id, url, method, type: type ?? 'Other', frameId: frameId ?? null });
    });
    session.on('Network.responseReceived', ({ requestId, response }) => {
      const request = this.#open.get(requestId);
      if (request) request.status = response.status;
    });
    session.on('Network.loadingFinished', ({ requestId }) => this.#end(requestId));
    session.on('Network.loadingFailed', ({ requestId }) => this.#end(requestId));
    session.on('Page.frameNavigated', ({ frame }) => {
      this.#endAll(({ frameId, loaderId }) => frameId === frame.id && loaderId !== frame.loaderId);
    });
    session.on('ended', () => this.#endAll((request) => request.session === session));
  }

  forget(frameId: string): void {
    this.#endAll((request) => request.frameId === frameId);
  }

  #endAll(matches: (request: OpenRequest) => boolean): void {
    for (const [id, request] of this.#open) if (matches(request)) this.#end(id);
  }

  #end(id: string, status?: number): void {
    const request = this.#open.get(id);
    this.#open.delete(id);
    if (request) this.#events.emit('requestEnded', { id, status: status ?? request.status });
  }
}
