import { randomUUID } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import type { BorrowedTab } from '@fastbrowse/browser';
import type { Unsubscribe } from '@fastbrowse/core';
import type { BrowserContext, Dialog, Download, Page as NativePage } from 'playwright-core';
import { tabIdOf } from './counterparts.ts';

const relays = new WeakMap<BrowserContext, Set<BorrowedTab>>();

function listenerCount(emitter: BrowserContext | NativePage | null): number {
  return (emitter as EventEmitter | null)?.listenerCount('dialog') ?? 0;
}

/** Playwright closes dialogs itself while nobody listens. Ours stay open; the caller's other pages keep that rule. */
async function closeUnlessWanted(context: BrowserContext, dialog: Dialog): Promise<void> {
  const page = dialog.page();
  const tabs = [...(relays.get(context) ?? [])];
  if (listenerCount(context) > tabs.length || listenerCount(page) > 0) return;
  const tabId = page && (await tabIdOf(page));
  if (tabs.some((tab) => (tabId ? tab.owns(tabId) : tab.page.dialog()))) return;
  await (dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss());
}

async function passOn(tab: BorrowedTab, download: Download): Promise<void> {
  const tabId = await tabIdOf(download.page());
  if (!tab.owns(tabId)) return;
  tab.receiveDownload(tabId, {
    id: randomUUID(),
    url: download.url(),
    suggestedName: download.suggestedFilename(),
    file: download.path(),
    cancel: () => download.cancel(),
  });
}

/** Hands over the two things that Playwright settles for a whole context: dialogs and downloads. */
export function relay(context: BrowserContext, tab: BorrowedTab): Unsubscribe {
  // Either fails only when its page has closed or its dialog has been answered.
  const onDialog = (dialog: Dialog): Promise<void> => closeUnlessWanted(context, dialog).catch(() => undefined);
  const onDownload = (download: Download): Promise<void> => passOn(tab, download).catch(() => undefined);
  const onPage = (page: NativePage): unknown => page.on('download', onDownload);
  relays.set(context, (relays.get(context) ?? new Set()).add(tab));
  context.on('dialog', onDialog).on('page', onPage).pages().forEach(onPage);
  return () => {
    relays.get(context)?.delete(tab);
    context.off('dialog', onDialog).off('page', onPage);
    for (const page of context.pages()) page.off('download', onDownload);
  };
}
