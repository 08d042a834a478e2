export interface TransportEvent {
  method: string;
  params: unknown;
  sessionId?: string | undefined;
}

/** Carries flattened CDP messages to and from a browser. No session id means the browser itself. */
export interface Transport {
  send(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown>;
  /** Drops the calls of a session that has ended, which will never be answered. */
  forget?(sessionId: string | undefined): void;
  listen(onEvent: (event: TransportEvent) => void, onDisconnect: () => void): void;
  close(): Promise<void>;
}
