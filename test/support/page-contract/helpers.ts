import type { Page, PageEvents } from '@fastbrowse/core';
import { expect } from 'vitest';
import { until } from '../until.ts';

export type OpenPage = (options?: { downloads?: string }) => Promise<Page>;

export const NEVER = 'new Promise(() => {})';

export function next<E extends keyof PageEvents>(page: Page, event: E, matches = (_: PageEvents[E]) => true) {
  return new Promise<PageEvents[E]>((resolve) => page.on(event, (payload) => matches(payload) && resolve(payload)));
}

/** Runs page script as if a person had caused it, and does not wait for what it starts. */
export const act = (page: Page, script: string) =>
  page.send('Runtime.evaluate', { expression: `void (() => { ${script} })()`, userGesture: true });

export const frameAt = (page: Page, url: string) =>
  until(() => page.frames().find((frame) => frame.url === url) ?? expect.unreachable());

export async function popUp(page: Page, script: string, url: string) {
  await act(page, script);
  return until(() => page.tabs().find((tab) => tab.url === url) ?? expect.unreachable());
}
