import type { Transport, TransportEvent } from './transport.ts';

/** Carries whole messages, as text, to and from a browser. */
export interface Channel {
  /** A rejection fails the call that the message makes. */
  write(message: string): Promise<unknown> | undefined;
  listen(onMessage: (message: string) => void, onDisconnect: () => void): void;
  close(): Promise<void>;
}

interface Reply {
  id: number;
  result?: unknown;
  error?: { message: string; data?: string };
}

/** Numbers the calls that go over a channel, and tells their replies from events. */
export function overChannel(channel: Channel): Transport {
  const waiting = new Map<number, { sessionId: string | undefined; settle(reply: Reply): void }>();
  let lastId = 0;
  return {
    send(method, params, sessionId): Promise<unknown> {
      const id = ++lastId;
      return new Promise((resolve, reject) => {
        const settle = ({ result, error }: Reply): void => {
          waiting.delete(id);
          if (error) reject(new Error(error.data ? `${error.message} (${error.data})` : error.message));
          else resolve(result);
        };
        channel.write(JSON.stringify({ id, method, params, sessionId }))?.catch((error) => settle({ id, error }));
        waiting.set(id, { sessionId, settle });
      });
    },
    forget(sessionId): void {
      for (const [id, call] of waiting) if (call.sessionId === sessionId) waiting.delete(id);
    },
    listen(onEvent, onDisconnect): void {
      channel.listen((text) => {
        const message = JSON.parse(text) as Reply | TransportEvent;
        if ('id' in message) waiting.get(message.id)?.settle(message);
        else onEvent(message);
      }, onDisconnect);
    },
    close: () => channel.close(),
  };
}
