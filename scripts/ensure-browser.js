import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { pathToFileURL } from 'node:url';

const NEEDS_NO_BROWSER = /^(install-(browser|reranker)|doctor|sandbox|export|help|-h|--help|-V|--version|--cdp(=.*)?)$/;

async function agrees() {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on('SIGINT', () => process.exit(130));
  const answer = await terminal.question('Install Chromium now? [Y/n] ');
  terminal.close();
  return !/^n/i.test(answer.trim());
}

/** Only the checkout installs a browser unasked. The libraries and the installed command never do. */
export async function ensureBrowser(root, args) {
  if (args.length === 0 || args.some((arg) => NEEDS_NO_BROWSER.test(arg)) || process.env.FASTBROWSE_CHROME) return;
  const { findBrowser } = await import(pathToFileURL(join(root, 'packages/browser/dist/index.js')).href);
  if (findBrowser()) return;
  process.stderr.write('No Chrome, Chromium or Edge is installed.\n');
  if (!(await agrees())) return;
  const cli = join(root, 'apps/runner/dist/cli.js');
  const { status } = spawnSync(process.execPath, [cli, 'install-browser'], { stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
