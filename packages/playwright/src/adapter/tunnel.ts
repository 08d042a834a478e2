import { overChannel, type Transport } from '@fastbrowse/browser';
import type { Browser } from 'playwright-core';

/**
 * A CDP connection of our own, inside Playwright's. Playwright drops the messages of sessions that it did not open,
 * so ours travel as text through one nested session with the browser.
 */
export async function openTunnel(browser: Browser): Promise<Transport> {
  const cdp = await browser.newBrowserCDPSession();
  const { targetId } = (await cdp.send('Target.getTargetInfo')).targetInfo;
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
  let stopListening: (() => void) | undefined;
  return overChannel({
    write: (message) => cdp.send('Target.sendMessageToTarget', { sessionId, message }),
    listen(onMessage, onDisconnect): void {
      cdp.on('Target.receivedMessageFromTarget', ({ message }) => onMessage(message));
      browser.on('disconnected', onDisconnect);
      stopListening = () => browser.off('disconnected', onDisconnect);
    },
    close(): Promise<void> {
      stopListening?.();
      return cdp.detach();
    },
  });
}
