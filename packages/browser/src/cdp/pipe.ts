import type { Readable, Writable } from 'node:stream';
import { ignore } from '../waiting.ts';
import type { Transport, TransportEvent } from './transport.ts';

interface Reply {
  id: number;
  result?: unknown;
  error?: { message: string; data?: string };
}

const END_OF_MESSAGE = '\0';

/** Speaks to a browser that was started with `--remote-debugging-pipe`. Unlike a port, no other program can reach it. */
export function overPipes(commands: Writable, messages: Readable): Transport {
  const waiting = new Map<number, { sessionId: string | undefined; settle(reply: Reply): void }>();
  let lastId = 0;
  // A broken pipe is reported once, when it closes.
  for (const pipe of [commands, messages]) pipe.on('error', ignore);
  return {
    send(method, params, sessionId): Promise<unknown> {
      const id = ++lastId;
      return new Promise((resolve, reject) => {
        commands.write(JSON.stringify({ id, method, params, sessionId }) + END_OF_MESSAGE);
        const settle = ({ result, error }: Reply): void => {
          waiting.delete(id);
          if (error) reject(new Error(error.data ? `${error.message} (${error.data})` : error.message));
          else resolve(result);
        };
        waiting.set(id, { sessionId, settle });
      });
    },
    forget(sessionId): void {
      for (const [id, call] of waiting) if (call.sessionId === sessionId) waiting.delete(id);
    },
    listen(onEvent, onDisconnect): void {
      let unfinished = '';
      messages.on('close', onDisconnect);
      messages.setEncoding('utf8').on('data', (chunk: string) => {
        const [first, ...rest] = chunk.split(END_OF_MESSAGE);
        const texts = [unfinished + first, ...rest];
        unfinished = texts.pop() ?? '';
        for (const text of texts) {
          const message = JSON.parse(text) as Reply | TransportEvent;
          if ('id' in message) waiting.get(message.id)?.settle(message);
          else onEvent(message);
        }
      });
    },
    async close(): Promise<void> {
      for (const pipe of [commands, messages]) pipe.destroy();
    },
  };
}
