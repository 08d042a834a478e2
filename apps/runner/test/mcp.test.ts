import { once } from 'node:events';
import { request } from 'node:http';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, command, keylessEnv, startCommand } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';

const SHOP = {
  '/': '<h1>Kettle</h1><p>The price is $24.00.</p><form method="post" action="/order"><button>Place order</button></form>',
  'POST /order': '<h1>Order placed</h1><p>Thank you for your order.</p>',
};

async function connect(transport, onElicit?) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: onElicit ? { elicitation: {} } : {} });
  if (onElicit) client.setRequestHandler(ElicitRequestSchema, ({ params }) => onElicit(params));
  await client.connect(transport);
  onTestFinished(() => client.close());
  // Listing makes the client check each result against the tool's output schema.
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['browse']);
  return (args, options?) => client.callTool({ name: 'browse', arguments: args }, undefined, options);
}

const stdio = (...flags) =>
  new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', ...flags],
    env: keylessEnv(),
    cwd: folderWith(),
  });

test('answers with progress, citations and data, and a cancelled call lets go of its page', async () => {
  let released = false;
  const site = await serve({ ...SHOP, '/slow': (_, response) => void response.on('close', () => (released = true)) });
  const browse = await connect(stdio());

  const cancel = new AbortController();
  const cancelled = browse({ task: 'What is the price?', start: site.url('/slow') }, { signal: cancel.signal });
  await expect.poll(() => site.requests.length, { timeout: 30_000 }).toBe(1);
  cancel.abort();
  await expect(cancelled).rejects.toThrow();
  await expect.poll(() => released, { timeout: 30_000 }).toBe(true);

  const progress = [];
  const schema = { type: 'object', properties: { price: { type: 'number' } }, required: ['price'] };
  const { structuredContent, content } = await browse(
    { task: 'What is the price?', start: site.url(), schema },
    { onprogress: ({ message }) => progress.push(message) },
  );
  expect(structuredContent).toMatchObject({
    status: 'complete',
    data: { price: 24 },
    citations: [{ quote: expect.stringContaining('$24.00') }],
  });
  expect(content[0].text).toContain('{"price":24}');
  expect(progress[0]).toMatch(/^read/);
});

test('a call cannot go beyond the operator’s flags', async () => {
  const [site, other] = [await serve(SHOP), await serve(SHOP)];
  const browse = await connect(stdio('--allow-origin', site.origin));
  const order = { task: 'Place the order', start: site.url() };
  for (const beyond of [{ authorize: true }, { files: [CLI] }, { start: other.url() }, { start: `file://${CLI}` }]) {
    expect((await browse({ ...order, ...beyond })).isError).toBe(true);
  }
  expect((await browse({ task: `Place the order at ${other.url()}` })).structuredContent.reasonCode).toBe(
    'origin_refused',
  );
  expect((await browse(order)).structuredContent.status).toBe('needs_confirmation');
  expect([site.writes(), other.requests]).toEqual([[], []]);

  const unbound = await command(['mcp', '--secret', 'password=PW'], { env: { PW: 'x' } });
  expect([unbound.code, unbound.stderr]).toEqual([2, expect.stringContaining('needs an origin')]);
});

test('over HTTP it needs the token and a local caller, and a person confirms through elicitation', async () => {
  const site = await serve(SHOP);
  const { child } = startCommand(['mcp', '--http'], { env: { FASTBROWSE_MCP_TOKEN: 'let-me-in' } });
  const url = new URL(String(await once(child.stdout, 'data')).trim());
  const authorization = 'bearer let-me-in';
  const statusWith = async (headers) =>
    (await once(request(url, { method: 'POST', headers }).end('{}'), 'response'))[0].statusCode;
  const attempts = [
    {},
    { authorization: 'Bearer guess' },
    { authorization: 'let-me-in' },
    { authorization, host: 'evil.example' },
    { authorization, origin: 'https://evil.example' },
  ];
  expect(await Promise.all(attempts.map(statusWith))).toEqual([401, 401, 401, 403, 403]);

  const replies = [{ action: 'decline' }, { action: 'accept', content: { confirm: true } }];
  const asked = [];
  const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers: { authorization } } });
  const browse = await connect(transport, ({ message }) => replies[asked.push(message) - 1]);
  const order = { task: 'Place the order', start: site.url() };
  expect((await browse(order)).structuredContent.status).toBe('needs_confirmation');
  expect(site.writes()).toEqual([]);
  expect((await browse(order)).structuredContent.status).toBe('complete');
  expect(site.writes()).toHaveLength(1);
  expect(asked[1]).toContain(`POST ${site.url('/order')}`);
});
