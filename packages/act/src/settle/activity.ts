import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, abortable, isFastbrowseError, type Page } from '@fastbrowse/core';
import watcher from '../../page/main.ts?iife';
import { Journeys } from './journeys.ts';
import { Requests } from './requests.ts';
import { Settling } from './settling.ts';

/** A page that keeps replacing its document is left to the observation after this many losses. */
const MAX_LOST_DOCUMENTS = 50;
const LOST_PAUSE_MS = 10;

export interface Activity {
  /** Call before each action or `goto`: what starts from now on is that action's doing. */
  begin(): void;
  /** Waits for what was started since `begin`. Pass `undefined` after a `goto`. It may be called again after an abort. */
  settle(action: Action | undefined, signal: AbortSignal): Promise<void>;
  /** Whether the page has made no request, set no timer and changed no node since `begin`. Ask after `settle`. */
  wasIgnored(): boolean;
  dispose(): void;
}

/** Starts to watch what a page does, so that each action can wait for its own effects. Call it before the first `goto`. */
export async function watchActivity(page: Page): Promise<Activity> {
  await page.addScript(watcher, 'main');
  const requests = new Requests(page);
  const journeys = new Journeys();
  let wake = (): void => undefined;
  let hasReacted = false;
  const subscriptions = [
    ...requests.listen(() => wake()),
    ...journeys.listen(page, () => wake()),
    page.on('request', ({ url }) => {
      hasReacted ||= !url.endsWith('/favicon.ico');
    }),
  ];

  /** Looks once and pauses. False when the page has settled and nothing happened in the meantime. */
  async function turn(settling: Settling, signal: AbortSignal): Promise<boolean> {
    let isOutdated = false;
    const woken = new Promise<0>((resolve) => {
      wake = () => {
        isOutdated = true;
        resolve(0);
      };
    });
    // A look can stall behind a navigation that starts after it, so an event ends the turn.
    const pause = await abortable(Promise.race([settling.look(signal), woken]), signal);
    if (pause !== undefined && !isOutdated) await abortable(Promise.race([sleep(pause), woken]), signal);
    return pause !== undefined || isOutdated;
  }

  return {
    begin(): void {
      hasReacted = false;
      requests.begin();
      journeys.begin(page);
    },
    async settle(action, signal): Promise<void> {
      if (action?.operation === 'wait') requests.adopt();
      const settling = new Settling(page, action, requests, journeys);
      for (let losses = 0; losses < MAX_LOST_DOCUMENTS;) {
        signal.throwIfAborted();
        // The episode stays open: what the page does once the dialog is answered still belongs to it.
        if (page.dialog()) return;
        try {
          if (!(await turn(settling, signal))) break;
        } catch (error) {
          const tabClosed = isFastbrowseError(error, 'page_closed') && page.tabs().length > 0;
          if (!tabClosed && !isFastbrowseError(error, 'context_lost', 'dialog_open')) throw error;
          losses++;
          await sleep(LOST_PAUSE_MS);
        }
      }
      hasReacted ||= !settling.isUnmoved;
      requests.rest();
      settling.rest();
    },
    wasIgnored: (): boolean => !hasReacted && !page.dialog(),
    dispose(): void {
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
