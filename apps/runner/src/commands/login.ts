import { setTimeout as sleep } from 'node:timers/promises';
import { isFastbrowseError, type Page } from '@fastbrowse/core';
import { addressOf } from '../run/address.ts';
import { withPage } from '../run/with-page.ts';
import { prompt } from '../terminal/ask.ts';
import { say } from '../terminal/style.ts';

const POLL_MS = 300;

async function windowClosed(page: Page, signal: AbortSignal): Promise<void> {
  const isGone = (error: unknown): boolean => isFastbrowseError(error, 'page_closed', 'browser_disconnected');
  while (!(await page.evaluate<boolean>('false', { signal }).catch(isGone)))
    await sleep(POLL_MS, undefined, { signal });
}

export async function login(typed: string, { profile }: { profile: string }): Promise<void> {
  const url = addressOf(typed);
  await withPage({ profile, headed: true }, async (page, interrupted) => {
    await page.goto(url, { signal: interrupted });
    const finished = new AbortController();
    const signal = AbortSignal.any([interrupted, finished.signal]);
    say(`Sign in, then close the window${process.stdin.isTTY ? ' or press Enter here' : ''}.`);
    // Ctrl-C is one more way to say "finished": the browser still closes politely and keeps its cookies.
    await Promise.any([windowClosed(page, signal), ...(process.stdin.isTTY ? [prompt('', signal)] : [])]).catch(
      () => undefined,
    );
    finished.abort();
  });
  say(`The session is kept. Use it with --profile ${profile}`);
}
