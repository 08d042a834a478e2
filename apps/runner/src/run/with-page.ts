import { type Browser, connect, launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import type { Page } from '@fastbrowse/core';
import { interruptSignal } from '../interrupt.ts';
import type { BrowserFlags } from './flags.ts';

/** The browser that the flags describe. */
export function openBrowser({ cdp, headed, profile }: BrowserFlags, signal: AbortSignal): Promise<Browser> {
  return cdp ? connect(cdp, { signal }) : launch({ ...launchOptionsFromEnv(process.env), headed, profile, signal });
}

/** Lends a page in that browser, and releases both afterwards. */
export async function withPage<T>(
  flags: BrowserFlags,
  use: (page: Page, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const signal = interruptSignal();
  const browser = await openBrowser(flags, signal);
  try {
    return await use(await browser.newPage(), signal);
  } finally {
    await browser.close();
  }
}
