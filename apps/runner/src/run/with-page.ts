import { connect, launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import type { Page } from '@fastbrowse/core';
import { interruptSignal } from '../interrupt.ts';
import type { BrowserFlags } from './flags.ts';

/** Lends a page in the browser that the flags describe, and releases both afterwards. */
export async function withPage<T>(
  { cdp, headed, profile }: BrowserFlags,
  use: (page: Page, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const signal = interruptSignal();
  const browser = await (cdp
    ? connect(cdp, { signal })
    : launch({ ...launchOptionsFromEnv(process.env), headed, profile, signal }));
  try {
    return await use(await browser.newPage(), signal);
  } finally {
    await browser.close();
  }
}
