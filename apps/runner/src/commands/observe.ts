import { watchActivity } from '@fastbrowse/act';
import { drawNumbers, formatTable, observe } from '@fastbrowse/observe';
import { writeTo } from '../files.ts';
import { addressOf } from '../run/address.ts';
import type { BrowserFlags } from '../run/flags.ts';
import { withPage } from '../run/with-page.ts';
import { terminalJson } from '../terminal/result.ts';

export async function printTable(
  typed: string,
  flags: BrowserFlags & { screenshot?: string; json?: boolean },
): Promise<void> {
  const url = addressOf(typed);
  await withPage(flags, async (page, signal) => {
    const activity = await watchActivity(page);
    activity.begin();
    await page.goto(url, { signal });
    await activity.settle(undefined, signal);
    activity.dispose();
    const snapshot = await observe(page, { signal });
    process.stdout.write(`${flags.json ? terminalJson(snapshot, 2) : formatTable(snapshot)}\n`);
    if (flags.screenshot) await writeTo(flags.screenshot, 'the screenshot', await drawNumbers(page, snapshot));
  });
}
