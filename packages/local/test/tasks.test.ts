import { runTask } from '@fastbrowse/agent';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';
import { cases, summarize } from './support/cases.ts';
import { pages } from './support/pages.ts';
import { recordPages } from './support/record-pages.ts';

const { browser } = useBrowser();

describe.each(Object.entries(cases))('%s', (_, group) => {
  test.each(group)('%s: %s', async (path, task, expected, options = {}) => {
    const site = await serve({ ...pages, ...recordPages, 'POST /log': 'noted' });
    const result = await runTask(task.replace('SITE/', site.url('/')), {
      start: site.url(path),
      browser: browser(),
      authorize: true,
      ...options,
    });
    const [status, received] = typeof expected === 'string' ? ['complete', expected] : [expected.status, ''];
    expect(result.status, result.reason ?? '').toBe(status);
    expect(summarize(site.requests, received)).toBe(received);
  });
});
