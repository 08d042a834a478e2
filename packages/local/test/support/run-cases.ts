import { runTask } from '@fastbrowse/agent';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';
import { appPages } from './app-pages.ts';
import { type Case, summarize } from './cases.ts';
import { officePages } from './office-pages.ts';
import { pages } from './pages.ts';
import { recordPages } from './record-pages.ts';
import { sitePages } from './site-pages.ts';

/** Runs each task on a site of its own, and compares its status and what the server received. */
export function testCases(groups: Record<string, Case[]>) {
  const { browser } = useBrowser();
  describe.each(Object.entries(groups))('%s', (_, group) => {
    test.each(group)('%s: %s', async (path, task, expected, options = {}) => {
      const site = await serve({
        ...pages,
        ...recordPages,
        ...appPages,
        ...sitePages,
        ...officePages,
        'POST /log': 'noted',
      });
      const result = await runTask(task.replace('SITE/', site.url('/')), {
        start: site.url(path),
        browser: browser(),
        authorize: true,
        ...options,
      });
      const [status, received] =
        typeof expected === 'string' ? ['complete', expected] : [expected.status, expected.received ?? ''];
      expect(result.status, result.reason ?? '').toBe(status);
      expect(summarize(site.requests, received)).toBe(received);
    });
  });
}
