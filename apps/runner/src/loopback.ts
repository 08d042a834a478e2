import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '@fastbrowse/core';
import { usageError } from './exit-code.ts';

export function cannotListen(error: unknown): never {
  throw usageError(`Cannot use that port: ${messageOf(error)}. Give another with --port, or 0 for any.`);
}

/** Listens on 127.0.0.1 alone. Closing drops the connections that are still open. */
export async function listenOnLoopback(
  server: Server,
  port: number,
): Promise<{ origin: string; close(): Promise<void> }> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(cannotListen);
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Takes the same time however much of the token was guessed. */
export function isToken(given: string, token: string): boolean {
  const hashed = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(hashed(given), hashed(token));
}
