import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

export interface CdpCounter {
  /** Use this in place of the browser's own address. */
  endpoint: string;
  calls(): number;
  close(): void;
}

/** The size of the client's WebSocket frame that starts the buffer, or undefined while its header is incomplete. */
function frameSize(bytes: Buffer): number | undefined {
  const shortestHeader = 6;
  if (bytes.length < shortestHeader) return undefined;
  const length = bytes.readUInt8(1) & 0x7f;
  if (length < 126) return shortestHeader + length;
  if (length === 126) return shortestHeader + 2 + bytes.readUInt16BE(2);
  return bytes.length < 10 ? undefined : shortestHeader + 8 + Number(bytes.readBigUInt64BE(2));
}

function messageCounter(onMessage: () => void): (chunk: Buffer) => void {
  let pending: Buffer | undefined;
  return (chunk) => {
    // The first chunk is the handshake: a client sends no frame before the reply to it.
    pending = pending ? Buffer.concat([pending, chunk]) : Buffer.alloc(0);
    for (let size = frameSize(pending); size !== undefined && size <= pending.length; size = frameSize(pending)) {
      const endsMessage = (pending.readUInt8(0) & 0x88) === 0x80;
      if (endsMessage) onMessage();
      pending = pending.subarray(size);
    }
  };
}

/** Passes bytes to and from a browser unchanged, and counts the commands of any client. */
export async function countCdpCalls(endpoint: string): Promise<CdpCounter> {
  const url = new URL(endpoint);
  const browserPort = Number(url.port);
  let calls = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const browser = connect({ host: '127.0.0.1', port: browserPort, noDelay: true });
    client.pipe(browser).pipe(client);
    client.on(
      'data',
      messageCounter(() => calls++),
    );
    client.on('error', () => browser.destroy());
    browser.on('error', () => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);
  return { endpoint: url.href, calls: () => calls, close: () => void server.close() };
}
