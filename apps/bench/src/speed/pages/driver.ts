import { cdpExecutor, watchActivity } from '@fastbrowse/act';
import { connect } from '@fastbrowse/browser';
import { plainCall, type Snapshot } from '@fastbrowse/core';
import { isCurrent, observe, prepare } from '@fastbrowse/observe';
import { BUTTON } from './site.ts';

const FOCUS = 'Press the Go button, then find out what str.removeprefix returns.';

/** One way to look at a page and to click on it. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** What a model would be shown. */
  observe(): Promise<unknown>;
  /** Presses the button of the page that was last observed. */
  click(): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Makes the calls that the loop makes, with the request guard on. */
export async function driveFastbrowse(endpoint: string): Promise<Driver> {
  const browser = await connect(endpoint);
  const page = await browser.newPage();
  const [activity] = await Promise.all([watchActivity(page), page.guardRequests(() => 'allow'), prepare(page)]);
  const executor = cdpExecutor();
  const call = plainCall();
  let snapshot: Snapshot | undefined;
  return {
    async open(url): Promise<void> {
      activity.begin();
      await page.goto(url);
      await activity.settle(undefined, call.signal);
    },
    async observe(): Promise<Snapshot> {
      snapshot = await observe(page, { focus: FOCUS });
      return snapshot;
    },
    async click(): Promise<void> {
      const target = snapshot?.elements.find(({ name }) => name === BUTTON.name);
      if (!snapshot || !target) throw new Error('the button was not observed');
      if (!(await isCurrent(page, snapshot))) await observe(page, { focus: FOCUS, keepsMessages: true });
      const action = { operation: 'click', target } as const;
      activity.begin();
      await executor.execute(action, page, call);
      await activity.settle(action, call.signal);
    },
    close: () => browser.close(),
  };
}
