import type { Transport, TransportEvent } from '@fastbrowse/browser';
import type { Browser } from 'playwright-core';

interface Reply {
  id: number;
  result?: unknown;
  error?: { message: string };
}

/**
 * A CDP connection of our own, inside Playwright's. Playwright drops the messages of sessions that it did not open,
 * so ours travel as text through one nested session with the browser.
 */
export async function openTunnel(browser: Browser): Promise<Transport> {
  const cdp = await browser.newBrowserCDPSession();
  const { targetId } = (await cdp.send('Target.getTargetInfo')).targetInfo;
  const tunnel = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  let stopListening: (() => void) | undefined;

  function send(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error) reject(new Error(error.message));
        else resolve(result);
      });
      const message = JSON.stringify({ id, method, params, sessionId });
      cdp.send('Target.sendMessageToTarget', { sessionId: tunnel.sessionId, message }).catch(reject);
    });
  }

  function listen(onEvent: (event: TransportEvent) => void, onDisconnect: () => void): void {
    cdp.on('Target.receivedMessageFromTarget', ({ message }) => {
      const parsed: Reply | TransportEvent = JSON.parse(message);
      if ('id' in parsed) waiting.get(parsed.id)?.(parsed);
      else onEvent(parsed);
    });
    browser.on('disconnected', onDisconnect);
    stopListening = () => browser.off('disconnected', onDisconnect);
  }

  function close(): Promise<void> {
    stopListening?.();
    return cdp.detach();
  }

  return { send, listen, close };
}
