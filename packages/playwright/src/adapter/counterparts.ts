import { randomUUID } from 'node:crypto';
import { within } from '@fastbrowse/browser';
import { FastbrowseError, type Page } from '@fastbrowse/core';
import type { BrowserContext, Frame, Page as NativePage } from 'playwright-core';

const tabIds = new WeakMap<NativePage, Promise<string>>();
const frameIds = new WeakMap<Frame, string>();

async function askTabId(page: NativePage): Promise<string> {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  // Not awaited: Playwright's detach waits for the page, which a dialog may be blocking.
  session.detach().catch(() => undefined);
  return targetInfo.targetId;
}

/** The browser's id of a Playwright page. */
export function tabIdOf(page: NativePage): Promise<string> {
  const id = tabIds.get(page) ?? askTabId(page);
  tabIds.set(page, id);
  return id;
}

/** Playwright announces a pop-up only once it has a document, so this may have to wait. */
export async function pageOfTab(context: BrowserContext, tabId: string): Promise<NativePage> {
  let found: (page: NativePage) => void;
  const check = async (page: NativePage): Promise<void> => {
    if ((await tabIdOf(page).catch(() => undefined)) === tabId) found(page);
  };
  const search = (): Promise<NativePage> =>
    new Promise((resolve) => {
      found = resolve;
      context.on('page', check).pages().forEach(check);
    });
  return within(search).finally(() => context.off('page', check));
}

/** Playwright does not reveal frame ids, so the frame is marked from our side and looked for from Playwright's. */
export async function frameOf(page: Page, native: NativePage, frameId: string): Promise<Frame> {
  if (frameId === (await tabIdOf(native))) return native.mainFrame();
  const known = native.frames().find((frame) => frameIds.get(frame) === frameId);
  if (known) return known;
  const mark = `'${randomUUID()}'`;
  await page.evaluate(`window[${mark}] = true`, { frameId, world: 'main' });
  const claim = async (frame: Frame): Promise<Frame> => {
    if (!(await frame.evaluate(`${mark} in window && delete window[${mark}]`))) throw new Error('Another frame');
    frameIds.set(frame, frameId);
    return frame;
  };
  return within(() => Promise.any(native.frames().map(claim))).catch(() => {
    throw new FastbrowseError('context_lost', 'Playwright no longer has that frame. Observe the page again.');
  });
}
