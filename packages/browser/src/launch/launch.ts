import { join } from 'node:path';
import { FastbrowseError } from '@fastbrowse/core';
import { type Browser, createBrowser } from '../browser.ts';
import { disconnected } from '../errors.ts';
import { Scratch, sweepScratch } from '../scratch.ts';
import { ignore, within } from '../waiting.ts';
import { type FindOptions, findBrowser } from './find.ts';
import { flagsFor } from './flags.ts';
import { BrowserProcess, browserMissing } from './process.ts';
import { claimProfile } from './profile.ts';
import { keepSessionCookies, openSpareWindow } from './session-cookies.ts';

export interface LaunchOptions extends FindOptions {
  /** Defaults to what `findBrowser` finds. */
  executablePath?: string | undefined;
  /** A folder that keeps cookies and storage between launches. Defaults to a temporary one. */
  profile?: string | undefined;
  /** A language tag such as `de-CH`. Defaults to the system's. */
  locale?: string | undefined;
  /** Defaults to 1280 by 800, or to the window's size when headed. */
  viewport?: { width: number; height: number } | undefined;
  /** More command-line flags for the browser. */
  args?: string[] | undefined;
  /** Cancels the launch. It has no effect on a browser that has started. */
  signal?: AbortSignal | undefined;
}

const DEFAULT_VIEWPORT = { width: 1280, height: 800 };
const START_TIMEOUT_MS = 60_000;

export function launchOptionsFromEnv(env: Record<string, string | undefined>): LaunchOptions {
  return {
    ...(env.FASTBROWSE_CHROME && { executablePath: env.FASTBROWSE_CHROME }),
    ...(env.PLAYWRIGHT_BROWSERS_PATH && { playwrightCache: env.PLAYWRIGHT_BROWSERS_PATH }),
  };
}

function validate({ viewport, locale }: LaunchOptions): void {
  if (viewport && ![viewport.width, viewport.height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new FastbrowseError('invalid_input', "The viewport's width and height must be whole numbers above zero.");
  }
  try {
    if (locale !== undefined) Intl.getCanonicalLocales(locale);
  } catch {
    throw new FastbrowseError('invalid_input', `"${locale}" is not a language tag. Give one such as en-US or de-CH.`);
  }
}

/** Starts a browser that ends with `close()`, or with this process at the latest. */
export async function launch(options: LaunchOptions = {}): Promise<Browser> {
  const { headed, locale, signal, viewport = headed ? undefined : DEFAULT_VIEWPORT } = options;
  signal?.throwIfAborted();
  validate(options);
  const executable = options.executablePath ?? findBrowser(options);
  if (!executable) throw browserMissing(`No ${headed ? 'browser that can show a window' : 'browser'} was found`);
  const scratch = new Scratch();
  const swept = sweepScratch();
  let kept: ReturnType<typeof claimProfile> | undefined;
  let started: BrowserProcess | undefined;
  const cleanUp = async (): Promise<void> => {
    await started?.stop();
    kept?.release();
    await Promise.all([scratch.remove(), swept]);
  };
  try {
    kept = options.profile === undefined ? undefined : claimProfile(options.profile);
    const profile = kept?.path ?? join(scratch.path, 'profile');
    const chrome = new BrowserProcess(executable, flagsFor({ ...options, profile }), profile, scratch);
    started = chrome;
    const late = (ms: number): Error => chrome.failure(`did not start within ${ms / 1000} s`);
    const root = await within(() => chrome.connect(), { signal, timeoutMs: START_TIMEOUT_MS, late });
    if (kept) await within(() => openSpareWindow(root), { signal });
    return createBrowser({
      root,
      staging: join(scratch.path, 'downloads'),
      emulation: { viewport, locale },
      inUse: false,
      async shutDown(closePages) {
        // Only an orderly exit writes the cookies out, and only a kept profile needs them.
        const orderly = kept && !root.failure;
        if (orderly) {
          await closePages();
          await within(() => keepSessionCookies(root)).catch(ignore);
          root.post('Browser.close');
          await chrome.exit();
        }
        root.end(disconnected());
        await chrome.stop();
        await closePages();
        await cleanUp();
      },
    });
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
