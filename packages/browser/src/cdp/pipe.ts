import type { Readable, Writable } from 'node:stream';
import { ignore } from '../waiting.ts';
import { overChannel } from './channel.ts';
import type { Transport } from './transport.ts';

const END_OF_MESSAGE = '\0';

/** Speaks to a browser that was started with `--remote-debugging-pipe`. Unlike a port, no other program can reach it. */
export function overPipes(commands: Writable, messages: Readable): Transport {
  // A broken pipe is reported once, when it closes.
  for (const pipe of [commands, messages]) pipe.on('error', ignore);
  return overChannel({
    write: (message) => void commands.write(message + END_OF_MESSAGE),
    listen(onMessage, onDisconnect): void {
      let unfinished = '';
      messages.on('close', onDisconnect);
      messages.setEncoding('utf8').on('data', (chunk: string) => {
        const [first, ...rest] = chunk.split(END_OF_MESSAGE);
        const texts = [unfinished + first, ...rest];
        unfinished = texts.pop() ?? '';
        for (const text of texts) onMessage(text);
      });
    },
    async close(): Promise<void> {
      for (const pipe of [commands, messages]) pipe.destroy();
    },
  });
}
