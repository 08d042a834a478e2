import { borrowTab, type PageOptions } from '@fastbrowse/browser';
import { FastbrowseError, type Page } from '@fastbrowse/core';
import type { Frame, Page as NativePage } from 'playwright-core';
import { frameOf, pageOfTab, tabIdOf } from './counterparts.ts';
import { relay } from './relay.ts';
import { openTunnel } from './tunnel.ts';

export interface PlaywrightPage extends Page {
  /** Playwright's page for the active tab. */
  playwrightPage(): Promise<NativePage>;
  /** Playwright's frame for one of `frames()`. Defaults to the main frame. */
  playwrightFrame(frameId?: string): Promise<Frame>;
}

/** A caller's Playwright page as a `Page`. Closing the result only lets go: the caller's tabs stay open and usable. */
export async function fromPlaywright(native: NativePage, options: PageOptions = {}): Promise<PlaywrightPage> {
  const context = native.context();
  const browser = context.browser();
  if (browser?.browserType().name() !== 'chromium') {
    throw new FastbrowseError(
      'invalid_input',
      "Only Chromium pages can be driven. Open one with Playwright's `chromium`.",
    );
  }
  if (native.isClosed()) throw new FastbrowseError('page_closed', 'The Playwright page is closed. Pass an open one.');
  const tabId = await tabIdOf(native);
  const tab = await borrowTab(await openTunnel(browser), tabId, options);
  const stopRelaying = relay(context, tab);
  const { page } = tab;
  const letGo = page.close.bind(page);

  async function playwrightPage(): Promise<NativePage> {
    const active = page.tabs().find((each) => each.active);
    if (!active) throw new FastbrowseError('page_closed', 'The page is closed. Call `fromPlaywright` again.');
    return active.id === tabId ? native : pageOfTab(context, active.id);
  }

  async function playwrightFrame(frameId?: string): Promise<Frame> {
    const active = await playwrightPage();
    return frameId === undefined ? active.mainFrame() : frameOf(page, active, frameId);
  }

  async function close(): Promise<void> {
    // A dialog that stayed open would block the caller's page.
    if (page.dialog()) await page.answerDialog(false).catch(() => undefined);
    await letGo();
    stopRelaying();
  }

  return Object.assign(page, { playwrightPage, playwrightFrame, close });
}
