import { FastbrowseError, type Page } from '@fastbrowse/core';
import type { Session } from './cdp/session.ts';
import { watchTransfers } from './downloads/transfers.ts';
import type { Emulation } from './tabs/tab.ts';
import { Targets } from './targets.ts';
import { ignore, within } from './waiting.ts';

export interface PageOptions {
  /** Where downloads are kept. Without it they go to a temporary folder that is removed with the page. */
  downloads?: string | undefined;
}

/** Pages that share cookies and storage with each other and with nothing else. */
export interface BrowserContext {
  newPage(options?: PageOptions): Promise<Page>;
  close(): Promise<void>;
}

/** Its own pages use the profile's cookies. Closing ends a launched browser, and only our tabs in a connected one. */
export interface Browser extends BrowserContext {
  newContext(): Promise<BrowserContext>;
  /** False once the browser has closed, crashed or dropped the connection. */
  isConnected(): boolean;
}

interface BrowserSetup {
  root: Session;
  /** The folder that the browser downloads into. */
  staging: string;
  emulation: Emulation;
  /** Someone works in this browser: their window keeps the focus and their downloads keep their folder. */
  inUse: boolean;
  shutDown(closePages: () => Promise<unknown>): Promise<void>;
}

export function createBrowser({ root, staging, emulation, inUse, shutDown }: BrowserSetup): Browser {
  const targets = new Targets(root, inUse ? { background: true } : { newWindow: true });
  let closing: Promise<void> | undefined;

  watchTransfers(root, staging, (frameId) => {
    const group = targets.groupOf(frameId);
    return (
      group && { contextId: group.options.browserContextId, receive: (transfer) => group.downloads.receive(transfer) }
    );
  });

  function pageOpener(browserContextId?: string): BrowserContext['newPage'] {
    const destination = inUse && !browserContextId ? undefined : staging;
    root.post('Browser.setDownloadBehavior', {
      behavior: destination ? 'allowAndName' : 'default',
      downloadPath: destination,
      browserContextId,
      eventsEnabled: true,
    });
    return ({ downloads } = {}) => targets.open({ browserContextId, downloads, emulation });
  }

  function closePages(contextId?: string): Promise<unknown> {
    const pages = [...targets.pages].filter(([{ options }]) => !contextId || options.browserContextId === contextId);
    return Promise.all(pages.map(([, page]) => page.close()));
  }

  async function newContext(): Promise<BrowserContext> {
    const { browserContextId } = await within(() =>
      root.send('Target.createBrowserContext', { disposeOnDetach: true }),
    );
    const newPage = pageOpener(browserContextId);
    let disposing: Promise<unknown> | undefined;
    return {
      async newPage(options): Promise<Page> {
        if (disposing) throw new FastbrowseError('page_closed', 'The context is closed. Make a new one.');
        return newPage(options);
      },
      async close(): Promise<void> {
        disposing ??= closePages(browserContextId).then(() =>
          within(() => root.send('Target.disposeBrowserContext', { browserContextId })).catch(ignore),
        );
        await disposing;
      },
    };
  }

  return {
    newPage: pageOpener(),
    newContext,
    isConnected: () => !root.failure && !closing,
    close(): Promise<void> {
      closing ??= shutDown(closePages);
      return closing;
    },
  };
}
