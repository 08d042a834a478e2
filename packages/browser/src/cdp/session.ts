import {
  type CdpEvent,
  type CdpMethod,
  type CdpParams,
  type CdpPayload,
  type CdpResult,
  FastbrowseError,
  messageOf,
} from '@fastbrowse/core';
import { Emitter } from '../emitter.ts';
import { contextLost, disconnected } from '../errors.ts';
import { ignore, Pending } from '../waiting.ts';
import type { Transport, TransportEvent } from './transport.ts';

export type CdpEvents = { [E in CdpEvent]: CdpPayload<E> };
export type TargetInfo = CdpPayload<'Target.attachedToTarget'>['targetInfo'];

interface SessionEvents extends CdpEvents {
  /** Every CDP event, after its own listeners. */
  event: TransportEvent;
  attached: { session: Session; target: TargetInfo };
  ended: Error;
}

const DOCUMENT_GONE =
  /Cannot find context|uniqueContextId not found|context was destroyed|target navigated or closed|No frame (for|with) given id|Not attached to an active page|Promise was collected/i;
const SOCKET_GONE = /WebSocket (is not open|connection closed)|EPIPE|ECONNRESET/;

/** The client's own error holds the command's parameters, typed passwords included, so only its text is kept. */
function translate(method: string, error: unknown): FastbrowseError {
  const message = messageOf(error);
  if (DOCUMENT_GONE.test(message)) return contextLost();
  if (SOCKET_GONE.test(message)) return disconnected();
  return new FastbrowseError('protocol_error', `The browser refused ${method}: ${message}`);
}

/** A conversation with one target. Chrome never answers calls to a target that has gone, so they are failed here. */
export class Session extends Emitter<SessionEvents> {
  readonly #transport: Transport;
  readonly #registry: Map<string | undefined, Session>;
  readonly #id: string | undefined;
  readonly #parent: Session | undefined;
  readonly #children = new Set<Session>();
  readonly #pending = new Pending();
  #failure: Error | undefined;
  /** What calls fail with once the target has gone. */
  whenDetached: () => Error = contextLost;

  /** The session of the browser itself, from which all others descend. */
  static root(transport: Transport): Session {
    const root = new Session(transport);
    transport.listen(
      (event) => {
        const session = root.#registry.get(event.sessionId);
        if (session) session.#receive(event);
      },
      () => root.end(disconnected()),
    );
    return root;
  }

  private constructor(transport: Transport, parent?: Session, id?: string) {
    super();
    this.#transport = transport;
    this.#parent = parent;
    this.#id = id;
    this.#registry = parent ? parent.#registry : new Map();
    this.#registry.set(id, this);
    this.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      const session = new Session(transport, this, sessionId);
      this.#children.add(session);
      this.emit('attached', { session, target: targetInfo });
    });
    this.on('Target.detachedFromTarget', ({ sessionId }) => {
      const session = this.#registry.get(sessionId);
      session?.end(session.whenDetached());
    });
  }

  get failure(): Error | undefined {
    return this.#failure;
  }

  send<M extends CdpMethod>(method: M, params?: CdpParams<M>): Promise<CdpResult<M>> {
    if (this.#failure) return Promise.reject(this.#failure);
    const reply = this.#transport.send(method, params, this.#id).catch((error: unknown) => {
      throw translate(method, error);
    });
    return this.#pending.track(reply as Promise<CdpResult<M>>);
  }

  /** Sends a command whose answer does not matter. */
  post<M extends CdpMethod>(method: M, params?: CdpParams<M>): void {
    this.send(method, params).catch(ignore);
  }

  /** Leaves the target alone. It is resumed first, or it would stay frozen. */
  release(): void {
    this.post('Runtime.runIfWaitingForDebugger');
    this.#parent?.post('Target.detachFromTarget', { sessionId: this.#id });
  }

  /** Fails pending and later calls until `recover`. */
  fail(error: Error): void {
    this.#failure = error;
    this.#pending.fail(error);
  }

  recover(): void {
    this.#failure = undefined;
  }

  end(error: Error): void {
    if (!this.#registry.delete(this.#id)) return;
    if (this.#parent) this.#parent.#children.delete(this);
    this.fail(error);
    this.#transport.forget?.(this.#id);
    for (const child of this.#children) child.end(error);
    this.emit('ended', error);
  }

  #receive(event: TransportEvent): void {
    this.emit(event.method as CdpEvent, event.params as never);
    this.emit('event', event);
  }
}
