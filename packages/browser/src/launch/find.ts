import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

export interface FindOptions {
  /** Leaves out headless shells, which cannot show a window. */
  headed?: boolean | undefined;
  /** Where Playwright keeps its downloads, when that is not the usual place. */
  playwrightCache?: string | undefined;
}

const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const BROWSERS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser', 'microsoft-edge'];
const CACHED_SHELLS = ['chrome-headless-shell', 'headless_shell'];
const CACHED_BROWSERS = ['chrome', macApp('Google Chrome for Testing'), macApp('Chromium')];

function macApp(name: string): string {
  return `${name}.app/Contents/MacOS/${name}`;
}

/** The folder under which this system keeps each user's application data of a kind. */
export function userFolder(kind: 'cache' | 'config'): string {
  if (process.platform === 'win32') return join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin')
    return join(homedir(), 'Library', kind === 'cache' ? 'Caches' : 'Application Support');
  return join(homedir(), `.${kind}`);
}

function installed(): string[] {
  const under = (roots: string[], paths: string[]): string[] =>
    paths.flatMap((path) => roots.map((root) => join(root, path)));
  if (process.platform === 'darwin') {
    const apps = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(macApp);
    return under(['/Applications', join(homedir(), 'Applications')], apps);
  }
  if (process.platform === 'win32') {
    return under(
      ['C:/Program Files', 'C:/Program Files (x86)', userFolder('config')],
      [
        'Google/Chrome/Application/chrome.exe',
        'Chromium/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
    );
  }
  return ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}

function foldersIn(folder: string, prefix: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(folder, name));
}

/** Playwright's layout is `PRODUCT-REVISION/chrome-PLATFORM/EXECUTABLE`. The newest revision comes first. */
function cached(cache: string, product: string, executables: string[]): string[] {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return foldersIn(cache, `${product}-`)
    .flatMap((revision) => foldersIn(revision, 'chrome-'))
    .flatMap((folder) => executables.map((name) => join(folder, name + suffix)));
}

function* candidates({ headed, playwrightCache }: FindOptions): Generator<string> {
  const cache = playwrightCache ?? join(userFolder('cache'), 'ms-playwright');
  if (!headed) {
    yield* SHELLS;
    yield* cached(cache, 'chromium_headless_shell', CACHED_SHELLS);
  }
  yield* BROWSERS;
  yield* installed();
  yield* cached(cache, 'chromium', CACHED_BROWSERS);
}

/** The path of an installed Chrome, Chromium or Edge. A headless shell starts fastest, so it is preferred. */
export function findBrowser(options: FindOptions = {}): string | undefined {
  for (const candidate of candidates(options)) {
    const path = which.sync(candidate, { nothrow: true });
    if (path) return path;
  }
  return undefined;
}
