import type { DocumentResponse, Page } from '@fastbrowse/core';

const MAX_DIALOGS = 10;

/** Opens an address for reading: waits until the page has settled, and dismisses the dialogs that would hide it. */
export async function loadPage(
  page: Page,
  url: string,
  signal: AbortSignal = new AbortController().signal,
): Promise<DocumentResponse> {
  // Loaded on use, so that it does not hold up the browser's launch in `runTask`.
  const { watchActivity } = await import('@fastbrowse/act');
  const activity = await watchActivity(page);
  try {
    activity.begin();
    const response = await page.goto(url, { signal });
    await activity.settle(undefined, signal);
    for (let dismissed = 0; page.dialog() && dismissed < MAX_DIALOGS; dismissed++) {
      await page.answerDialog(false);
      await activity.settle(undefined, signal);
    }
    return response;
  } finally {
    activity.dispose();
  }
}
