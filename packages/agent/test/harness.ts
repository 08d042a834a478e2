import { type RunOptions, runTask } from '@fastbrowse/agent';
import { useBrowser } from '#support/browser.ts';
import { trustingVerifier } from '#support/scripted.ts';

/** Runs tasks in fresh contexts of one browser, with a verifier that believes everything unless one is given. */
export function useAgent() {
  const chrome = useBrowser();
  async function run(task: string, options: RunOptions) {
    const context = await chrome.browser().newContext();
    try {
      return await runTask(task, { browser: context, verifier: trustingVerifier, ...options });
    } finally {
      await context.close();
    }
  }
  return { ...chrome, run };
}
