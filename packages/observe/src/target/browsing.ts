import { setTimeout as sleep } from 'node:timers/promises';
import { type Element, type Execution, isFastbrowseError } from '@fastbrowse/core';
import { type Attempt, DONE, done, identityOf, rejected } from './attempt.ts';

const HISTORY_MS = 2_000;

export async function scroll(attempt: Attempt, direction: 1 | -1, target?: Element): Promise<Execution> {
  // A scroller's text changes as it scrolls, so only the node is compared.
  const claim = target ? identityOf(target) : null;
  const { moved, atEnd } = await attempt.ask(target?.ref.frameId, 'scroll', claim, direction);
  const end = direction > 0 ? 'bottom' : 'top';
  if (!moved) return rejected(`It is already at the ${end}.`);
  return atEnd ? done(`It reached the ${end}.`) : DONE;
}

export async function back(attempt: Attempt): Promise<Execution> {
  const { page, signal } = attempt;
  const { currentIndex, entries } = await page.send('Page.getNavigationHistory', undefined, { signal });
  const entry = entries[currentIndex - 1];
  if (!entry || entry.url === 'about:blank') return rejected('There is no earlier page in this tab.');
  let stop = (): void => undefined;
  // The reply comes before the page has heard of the move, which would let settling end too early.
  const moving = new Promise((heard) => {
    stop = page.on('navigation', heard);
  });
  try {
    await attempt.send(DONE, () => page.send('Page.navigateToHistoryEntry', { entryId: entry.id }, { signal }));
    await Promise.race([moving, sleep(HISTORY_MS, undefined, { signal, ref: false })]);
  } finally {
    stop();
  }
  return DONE;
}

export async function open({ page, signal }: Attempt, url: string): Promise<Execution> {
  try {
    const { status } = await page.goto(url, { signal });
    return status !== null && status >= 400 ? done(`The server answered ${status}.`) : DONE;
  } catch (error) {
    if (isFastbrowseError(error, 'navigation_failed', 'invalid_input')) return rejected(error.message);
    throw error;
  }
}

export async function useTab({ page }: Attempt, operation: 'switch_tab' | 'close_tab', id: string): Promise<Execution> {
  const tabs = page.tabs();
  if (!tabs.some((tab) => tab.id === id)) return { ...rejected('That tab has closed.'), stale: true };
  if (operation === 'close_tab' && tabs.length === 1) return rejected('The only tab cannot be closed.');
  await (operation === 'close_tab' ? page.closeTab(id) : page.switchTab(id));
  return DONE;
}

export async function answerDialog({ page }: Attempt, accept: boolean, text?: string): Promise<Execution> {
  if (!page.dialog()) return { ...rejected('No dialog is open.'), stale: true };
  await page.answerDialog(accept, text);
  return DONE;
}
