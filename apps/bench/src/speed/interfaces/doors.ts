import { execFile, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { launch, runTask } from '@fastbrowse/agent';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { WebSocket } from 'ws';
import { COMMAND } from '../../paths.ts';

/** An interface of the product, ready for tasks. */
export interface Door {
  /** Gives what the interface answered, as text. */
  ask(task: string, start: string): Promise<string>;
  /** How many times one `ask` does the task. */
  times?: number;
  close?(): Promise<unknown>;
}

/** The folder is empty and the environment has no key, so every door leads to the embedded decider. */
export interface Surroundings {
  cwd: string;
  env: { PATH: string; HOME: string; FASTBROWSE_CHROME: string };
}

const BATCH_ROWS = 10;

async function runCommand(args: string[], surroundings: Surroundings): Promise<string> {
  const options = { ...surroundings, maxBuffer: Number.POSITIVE_INFINITY };
  return (await promisify(execFile)(process.execPath, [COMMAND, ...args], options)).stdout;
}

function command(...flags: string[]): (surroundings: Surroundings) => Promise<Door> {
  return async (surroundings) => ({
    ask: (task, start) => runCommand([task, '--start', start, ...flags], surroundings),
  });
}

async function library({ env }: Surroundings): Promise<Door> {
  const browser = await launch({ executablePath: env.FASTBROWSE_CHROME });
  return {
    ask: async (task, start) => String((await runTask(task, { start, browser })).answer),
    close: () => browser.close(),
  };
}

async function mcp(surroundings: Surroundings): Promise<Door> {
  const client = new Client({ name: 'bench', version: '1' });
  const server = { command: process.execPath, args: [COMMAND, 'mcp'], stderr: 'ignore' as const };
  await client.connect(new StdioClientTransport({ ...server, ...surroundings }));
  return {
    ask: async (task, start) => JSON.stringify(await client.callTool({ name: 'browse', arguments: { task, start } })),
    close: () => client.close(),
  };
}

/** Speaks to the workspace's server as its page does, and so receives the live picture too. */
async function workspace(surroundings: Surroundings): Promise<Door> {
  const server = spawn(process.execPath, [COMMAND, 'ui'], { ...surroundings, stdio: ['ignore', 'pipe', 'ignore'] });
  const [address] = await once(createInterface(server.stdout), 'line');
  const socket = new WebSocket(String(address).replace('http', 'ws'));
  await once(socket, 'open');
  return {
    async ask(task, start): Promise<string> {
      const messages = on(socket, 'message');
      socket.send(JSON.stringify({ type: 'start', job: { kind: 'custom', task, address: start, commits: 'ask' } }));
      let answer = '';
      for await (const [data, isPicture] of messages) {
        const notice = isPicture ? {} : JSON.parse(String(data));
        if (notice.type === 'problem') throw new Error(notice.message);
        answer = notice.entry?.result?.answer ?? answer;
        if (notice.type === 'ended') break;
      }
      return answer;
    },
    close(): Promise<unknown> {
      socket.terminate();
      server.kill('SIGINT');
      return once(server, 'close');
    },
  };
}

async function batch(surroundings: Surroundings): Promise<Door> {
  return {
    times: BATCH_ROWS,
    async ask(task, start): Promise<string> {
      // A file that has been run before would only be resumed.
      const file = join(await mkdtemp(join(surroundings.cwd, 'batch-')), 'rows.jsonl');
      await writeFile(file, `${JSON.stringify({ task, start })}\n`.repeat(BATCH_ROWS));
      return runCommand(['batch', file], surroundings);
    },
  };
}

export const DOORS: Record<string, (surroundings: Surroundings) => Promise<Door>> = {
  'library, warm browser': library,
  'MCP call': mcp,
  'workspace run': workspace,
  [`batch of ${BATCH_ROWS}, each row`]: batch,
  command: command(),
  'command with --report and --trace': command('--report', 'report.html', '--trace', 'trace.jsonl'),
};
