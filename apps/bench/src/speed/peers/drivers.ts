import { execFile } from 'node:child_process';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ARM } from '../figures.ts';
import type { Driver } from '../pages/driver.ts';
import { BUTTON } from '../pages/site.ts';
import { Channel } from '../rig/channel.ts';
import { npmPeer, PEER_ENV } from './install.ts';

const CALL_TIMEOUT_MS = 60_000;
/** Looking it up makes a peer install its script in a new document before the clock starts, as ours is. */
const ROOT = 'html';
const load = createRequire(import.meta.url);

/** The part of Playwright's and Stagehand's pages that is used here. The peers' own types are not in the workspace. */
interface PeerPage {
  goto(url: string, options?: object): Promise<unknown>;
  locator(selector: string): { click(): Promise<unknown>; count(): Promise<number> };
  ariaSnapshot(options: object): Promise<string>;
  snapshot(): Promise<{ formattedTree: string }>;
}

function driverOf(page: PeerPage, rest: Pick<Driver, 'observe' | 'close'>): Driver {
  return {
    open: (url) => page.goto(url, { waitUntil: 'load' }).then(() => page.locator(ROOT).count()),
    click: () => page.locator(BUTTON.selector).click(),
    ...rest,
  };
}

async function drivePlaywright(endpoint: string): Promise<Driver> {
  const browser = await load(await npmPeer('playwright-core')).chromium.connectOverCDP(endpoint);
  const page: PeerPage = await browser.contexts()[0].newPage();
  return driverOf(page, { observe: () => page.ariaSnapshot({ mode: 'ai' }), close: () => browser.close() });
}

async function driveStagehand(cdpUrl: string): Promise<Driver> {
  const { Stagehand } = load(join(await npmPeer('@browserbasehq/stagehand'), 'dist/cjs/index.js'));
  const settings = { env: 'LOCAL', disableAPI: true, disablePino: true, verbose: 0 };
  const stagehand = new Stagehand({ ...settings, localBrowserLaunchOptions: { cdpUrl } });
  await stagehand.init();
  const page: PeerPage = stagehand.context.pages()[0];
  return driverOf(page, { observe: async () => (await page.snapshot()).formattedTree, close: () => stagehand.close() });
}

async function drivePlaywrightMcp(endpoint: string): Promise<Driver> {
  const cli = join(await npmPeer('@playwright/mcp'), 'cli.js');
  const output = await mkdtemp(join(tmpdir(), 'bench-mcp-'));
  // Its actions send no snapshot of their own, so that none is taken twice.
  const flags = [
    '--cdp-endpoint',
    endpoint,
    '--timeout-settle',
    '0',
    '--snapshot-mode',
    'none',
    '--output-dir',
    output,
  ];
  const server = new Channel({ command: process.execPath, args: [cli, ...flags], env: PEER_ENV });
  const ask = (method: string, params: object): Promise<unknown> =>
    server.ask({ jsonrpc: '2.0', method, params }, CALL_TIMEOUT_MS);
  const use = (name: string, input: object): Promise<unknown> => ask('tools/call', { name, arguments: input });
  await ask('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '0' },
  });
  server.tell({ jsonrpc: '2.0', method: 'notifications/initialized' });
  return {
    open: (url) =>
      use('browser_navigate', { url }).then(() => use('browser_evaluate', { target: ROOT, function: '() => 0' })),
    observe: () => use('browser_snapshot', {}),
    click: () => use('browser_click', { target: BUTTON.selector }),
    close(): Promise<void> {
      server.close();
      return rm(output, { recursive: true, force: true });
    },
  };
}

async function driveAgentBrowser(endpoint: string): Promise<Driver> {
  // The native program is called directly: its npm launcher would add a start of Node to every command.
  const program = join(await npmPeer('agent-browser'), `bin/agent-browser-${process.platform}-${process.arch}`);
  await chmod(program, 0o755);
  const home = await mkdtemp(join(tmpdir(), 'bench-ab-'));
  const env = { ...PEER_ENV, HOME: home, AGENT_BROWSER_SOCKET_DIR: home, AGENT_BROWSER_IDLE_TIMEOUT_MS: '120000' };
  const options = { env, cwd: home, timeout: CALL_TIMEOUT_MS, maxBuffer: Number.POSITIVE_INFINITY };
  const run = async (...args: string[]): Promise<string> => (await promisify(execFile)(program, args, options)).stdout;
  await run('connect', endpoint);
  return {
    open: (url) => run('open', url),
    observe: () => run('snapshot'),
    click: () => run('click', BUTTON.selector),
    close: () => run('close').finally(() => rm(home, { recursive: true, force: true })),
  };
}

export const PEER_DRIVERS: Record<string, (endpoint: string) => Promise<Driver>> = {
  [ARM.playwright]: drivePlaywright,
  'Playwright MCP': drivePlaywrightMcp,
  Stagehand: driveStagehand,
  'agent-browser': driveAgentBrowser,
};
