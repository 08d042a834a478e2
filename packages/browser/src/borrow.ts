import type { Page } from '@fastbrowse/core';
import type { PageOptions } from './browser.ts';
import { Session } from './cdp/session.ts';
import type { Transport } from './cdp/transport.ts';
import type { Transfer } from './downloads/folder.ts';
import { pageClosed } from './errors.ts';
import type { Reply } from './tabs/navigations.ts';
import type { TabGroup } from './tabs/tab-group.ts';
import { Targets } from './targets.ts';
import { ignore, within } from './waiting.ts';

export interface BorrowedTab {
  /** Closing it closes its siblings and the transport, and leaves the tab and its pop-ups open. */
  page: Page;
  /** Whether a tab belongs to the page or to one of its siblings. */
  owns(tabId: string): boolean;
  /** Where downloads go is the lender's setting, so the lender reports them. */
  receiveDownload(tabId: string, transfer: Transfer): void;
}

/** The response came before we listened, but its document remembers it. */
const RECALL_REPLY = `({
  status: performance.getEntriesByType('navigation')[0]?.responseStatus || null,
  contentType: document.contentType,
})`;

/** Drives a tab that another library controls, over a transport to its browser. */
export async function borrowTab(
  transport: Transport,
  targetId: string,
  options: PageOptions = {},
): Promise<BorrowedTab> {
  const root = Session.root(transport);
  const targets = new Targets(root, {});
  const giveBack = async (borrowed?: TabGroup): Promise<void> => {
    const siblings = [...targets.pages].filter(([group]) => group !== borrowed);
    await Promise.all(siblings.map(([, page]) => page.close()));
    root.end(pageClosed());
    await within(() => transport.close()).catch(ignore);
  };
  try {
    const [{ targetInfo }, { browserContextIds }] = await within(() =>
      Promise.all([root.send('Target.getTargetInfo', { targetId }), root.send('Target.getBrowserContexts')]),
    );
    // The default context has an id too, but commands do not accept it.
    const browserContextId = browserContextIds.find((id) => id === targetInfo.browserContextId);
    const page = await targets.borrow(targetId, { ...options, browserContextId, emulation: {} }, giveBack);
    const navigations = targets.groupOf(targetId)?.active.navigations;
    if (navigations) navigations.reply = await page.evaluate<Reply>(RECALL_REPLY).catch(() => navigations.reply);
    return {
      page,
      owns: (tabId) => targets.groupOf(tabId) !== undefined,
      receiveDownload: (tabId, transfer) => targets.groupOf(tabId)?.downloads.receive(transfer),
    };
  } catch (error) {
    await giveBack();
    throw error;
  }
}
