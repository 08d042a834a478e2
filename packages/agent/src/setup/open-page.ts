import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, launch } from '@fastbrowse/browser';
import type { Page } from '@fastbrowse/core';
import type { RunOptions } from '../options.ts';

/** Registers something to undo when the run ends. The last registered is undone first. */
export type Defer = (release: () => unknown) => void;

/** The page to work on. The run releases only what it opened itself. */
export async function openPage(options: RunOptions, signal: AbortSignal, defer: Defer): Promise<Page> {
  if (options.page) return options.page;
  let { browser } = options;
  if (!browser) {
    const own = await (options.cdp ? connect(options.cdp, { signal }) : launch({ ...options.launch, signal }));
    defer(() => own.close());
    browser = own;
  }
  // The folder is made only when a download arrives.
  const page = await browser.newPage({
    downloads: options.downloads ?? join(tmpdir(), `fastbrowse-downloads-${randomUUID()}`),
  });
  defer(() => page.close());
  return page;
}
