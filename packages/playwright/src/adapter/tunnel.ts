import type { Transport, TransportEvent } from '@fastbrowse/browser';
import type { CdpPayload } from '@fastbrowse/core';
import type { Browser, CDPSession } from 'playwright-core';

type Attached = CdpPayload<'Target.attachedToTarget'>;

interface Route {
  parentId: string | undefined;
  replies: Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>;
}

interface Message extends Partial<TransportEvent> {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

/**
 * Flat CDP sessions on top of one Playwright session. Playwright drops the messages of any flat session that it did
 * not open, so each session here is a nested one, whose messages travel inside its parent's.
 *
 * The browser pauses new tabs for flat sessions only. Such a session is kept, mute, as a hold on each new tab until
 * the nested session beside it has been set up.
 */
export class Tunnel implements Transport {
  readonly #cdp: CDPSession;
  readonly #browser: Browser;
  readonly #routes = new Map<string, Route>();
  /** The hold on each tab that has no nested session yet, by target id. */
  readonly #holdsByTarget = new Map<string, string>();
  readonly #holdsBySession = new Map<string, string>();
  readonly #attaching = new Set<Promise<unknown>>();
  #nextId = 1;
  #onEvent: ((event: TransportEvent) => void) | undefined;
  #onDisconnect: (() => void) | undefined;

  constructor(browser: Browser, cdp: CDPSession) {
    this.#browser = browser;
    this.#cdp = cdp;
  }

  listen(onEvent: (event: TransportEvent) => void, onDisconnect: () => void): void {
    this.#onEvent = onEvent;
    this.#onDisconnect = onDisconnect;
    this.#browser.on('disconnected', onDisconnect);
    this.#cdp.on('Target.attachedToTarget', (attached) => this.#tabAttached(attached as Attached));
    for (const method of ['Target.detachedFromTarget', 'Target.receivedMessageFromTarget'] as const) {
      this.#cdp.on(method, (params) => this.#receive({ method, params }));
    }
  }

  async send(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown> {
    if (sessionId === undefined) {
      const result = await this.#cdp.send(method as 'Browser.getVersion', params);
      // As on a direct connection, the tabs that a command attaches are announced before its reply.
      await Promise.all(this.#attaching);
      return result;
    }
    const nestedParams = method === 'Target.setAutoAttach' ? { ...params, flatten: false } : params;
    const reply = this.#sendNested(method, nestedParams, sessionId);
    if (method === 'Runtime.runIfWaitingForDebugger') {
      this.#dropHold(this.#holdsBySession.get(sessionId));
      this.#holdsBySession.delete(sessionId);
    }
    return reply;
  }

  async close(): Promise<void> {
    if (this.#onDisconnect) this.#browser.off('disconnected', this.#onDisconnect);
    await this.#cdp.detach();
  }

  #sendNested(method: string, params: object | undefined, sessionId: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const route = this.#routes.get(sessionId);
      const id = this.#nextId++;
      route?.replies.set(id, { resolve, reject });
      const message = JSON.stringify({ id, method, params });
      this.send('Target.sendMessageToTarget', { sessionId, message }, route?.parentId).catch(reject);
    });
  }

  #tabAttached(attached: Attached): void {
    const { targetId } = attached.targetInfo;
    const hold = this.#holdsByTarget.get(targetId);
    if (hold) {
      this.#holdsByTarget.delete(targetId);
      this.#holdsBySession.set(attached.sessionId, hold);
      this.#receive({ method: 'Target.attachedToTarget', params: attached });
      return;
    }
    this.#holdsByTarget.set(targetId, attached.sessionId);
    const attaching = this.#cdp
      .send('Target.attachToTarget', { targetId, flatten: false })
      .catch(() => this.#dropHold(attached.sessionId))
      .finally(() => this.#attaching.delete(attaching));
    this.#attaching.add(attaching);
  }

  #dropHold(sessionId: string | undefined): void {
    // It fails only when the tab has gone, and the hold with it.
    if (sessionId) this.#cdp.send('Target.detachFromTarget', { sessionId }).catch(() => undefined);
  }

  #receive(event: TransportEvent): void {
    const { sessionId, message } = event.params as CdpPayload<'Target.receivedMessageFromTarget'>;
    if (event.method === 'Target.receivedMessageFromTarget') {
      this.#unwrap(JSON.parse(message), sessionId);
      return;
    }
    if (event.method === 'Target.attachedToTarget') {
      this.#routes.set(sessionId, { parentId: event.sessionId, replies: new Map() });
    }
    if (event.method === 'Target.detachedFromTarget') this.#forget(sessionId);
    this.#onEvent?.(event);
  }

  #unwrap({ id = 0, method, params = {}, result, error }: Message, sessionId: string): void {
    if (method) {
      this.#receive({ method, params, sessionId });
      return;
    }
    const replies = this.#routes.get(sessionId)?.replies;
    if (error) replies?.get(id)?.reject(new Error(error.message));
    else replies?.get(id)?.resolve(result);
    replies?.delete(id);
  }

  #forget(sessionId: string): void {
    this.#routes.delete(sessionId);
    for (const [id, { parentId }] of this.#routes) if (parentId === sessionId) this.#forget(id);
  }
}
