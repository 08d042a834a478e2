import { type DeciderChoice, optionsFromEnv } from '@fastbrowse/agent';
import type { Browser } from '@fastbrowse/browser';
import { EXIT_CODES, isFastbrowseError, type Judge } from '@fastbrowse/core';
import { writeTo } from '../files.ts';
import { interruptSignal } from '../interrupt.ts';
import { budgetCentsOf, researchPcBuild, type Shop, shopOf } from '../pc-build/index.ts';
import { stepOf } from '../pc-build/outcome/result.ts';
import type { BrowserFlags } from '../run/flags.ts';
import { openBrowser } from '../run/with-page.ts';
import { printProgress } from '../terminal/progress.ts';
import { printResult } from '../terminal/result.ts';

interface PcBuildFlags extends BrowserFlags {
  budget?: string;
  shop?: string;
  decider: DeciderChoice;
  json?: boolean;
  debugReport?: string;
}

/** With no key the research goes on, and says that it took the cheapest parts. */
function judgeOf(decider: DeciderChoice): Judge | undefined {
  try {
    return optionsFromEnv(process.env, { decider }).judge;
  } catch (error) {
    if (isFastbrowseError(error, 'key_missing')) return undefined;
    throw error;
  }
}

async function writeReport(path: string | undefined, text: string): Promise<void> {
  if (path !== undefined) await writeTo(path, 'the debug report', text);
}

async function withShop(typed: string | undefined, use: (shop: Shop) => Promise<void>): Promise<void> {
  if (typed !== undefined) return use(shopOf(typed));
  const sandbox = await (await import('@fastbrowse/sandbox')).startSandbox();
  await use({ searchUrl: sandbox.partsShop().searchUrl, fictional: true }).finally(() => sandbox.close());
}

export async function pcBuild(flags: PcBuildFlags): Promise<void> {
  const { decider } = flags;
  const budgetCents = flags.budget === undefined ? undefined : budgetCentsOf(flags.budget);
  const judge = judgeOf(decider);
  const signal = interruptSignal();
  // Opened on first use, so that a browser that fails to start ends the run with a result like any other failure.
  let opening: Promise<Browser> | undefined;
  const browser = (): Promise<Browser> => (opening ??= openBrowser(flags, signal));

  await withShop(flags.shop, async (shop) => {
    // A path that cannot be written fails before the shop is visited.
    await writeReport(flags.debugReport, '');
    const { result, report } = await researchPcBuild({
      browser: { newPage: async () => (await browser()).newPage() },
      shop,
      budgetCents,
      judge,
      signal,
      onProgress: (progress) => printProgress({ type: 'step', step: stepOf(progress, decider) }, decider),
    });
    await (await opening?.catch(() => undefined))?.close();
    // A person reads the answer; the data says the same, and a shop's analytics are noise.
    printResult(flags.json ? result : { ...result, data: null, heldWrites: [] }, flags.json);
    process.exitCode = EXIT_CODES[result.status];
    await writeReport(flags.debugReport, `${JSON.stringify(report, null, 2)}\n`);
  });
}
