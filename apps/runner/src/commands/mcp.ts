import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import pLimit from 'p-limit';
import { interruptSignal } from '../interrupt.ts';
import { newToken } from '../loopback.ts';
import { serveHttp } from '../mcp/http.ts';
import { buildServer, type Operator } from '../mcp/server.ts';
import { ceilingsOf } from '../run/ceilings.ts';
import type { RunFlags } from '../run/flags.ts';
import { runOptionsOf } from '../run/options.ts';
import { WarmBrowser } from '../run/warm-browser.ts';
import { say } from '../terminal/style.ts';

const MAX_CONCURRENT_CALLS = 4;

async function overHttp(operator: Operator, port: number, stopped: Promise<unknown>): Promise<void> {
  const given = process.env.FASTBROWSE_MCP_TOKEN;
  const token = given || newToken();
  const server = await serveHttp(operator, port, token);
  if (!given) say(`Token: ${token}`);
  process.stdout.write(`${server.url}\n`);
  await stopped;
  await server.close();
}

async function overStdio(operator: Operator, stopped: Promise<unknown>): Promise<void> {
  const server = buildServer(operator);
  await server.connect(new StdioServerTransport());
  await Promise.race([stopped, once(process.stdin, 'end')]);
  await server.close();
}

export async function serveMcp(flags: RunFlags & { http?: boolean; port?: number }): Promise<void> {
  const signal = interruptSignal();
  const stopped = once(signal, 'abort');
  const options = await ceilingsOf(flags);
  const browser = new WarmBrowser(options);
  // A browser that cannot start is reported by the first call, where the client will show it.
  if (!flags.headed) browser.start().catch(() => undefined);
  const operator: Operator = {
    options: () => runOptionsOf(flags),
    browser,
    limit: pLimit(MAX_CONCURRENT_CALLS),
    signal,
  };
  try {
    await (flags.http || flags.port !== undefined
      ? overHttp(operator, flags.port ?? 0, stopped)
      : overStdio(operator, stopped));
  } finally {
    await browser.close();
  }
}
