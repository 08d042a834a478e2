import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isToken, listenOnLoopback } from '../loopback.ts';
import { buildServer, type Operator } from './server.ts';

// Clients seldom say goodbye, so past this many the session that has been quiet longest is dropped.
const MAX_SESSIONS = 100;
const LOOPBACK = /^(https?:\/\/)?(127\.0\.0\.1|localhost)(:\d+)?$/;

function refusalOf({ headers, url }: IncomingMessage, token: string): [status: number, message: string] | undefined {
  if (!LOOPBACK.test(headers.host ?? '') || !LOOPBACK.test(headers.origin ?? 'localhost'))
    return [403, 'Only this machine may connect.'];
  const [, given = ''] = /^bearer +(.+)$/i.exec(headers.authorization ?? '') ?? [];
  if (!isToken(given, token)) {
    return [401, 'Send the token as "Authorization: Bearer TOKEN".'];
  }
  return url?.split('?')[0] === '/mcp' ? undefined : [404, 'The endpoint is /mcp.'];
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}

/** Serves streamable HTTP on loopback, with one MCP server for each session. */
export async function serveHttp(
  operator: Operator,
  port: number,
  token: string,
): Promise<{ url: string; close(): Promise<void> }> {
  const sessions = new Map<string, StreamableHTTPServerTransport>();

  async function newSession(): Promise<StreamableHTTPServerTransport> {
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      async onsessioninitialized(id): Promise<void> {
        sessions.set(id, transport);
        if (sessions.size > MAX_SESSIONS) await sessions.values().next().value?.close();
      },
    });
    transport.onclose = (): void => void sessions.delete(transport.sessionId ?? '');
    await buildServer(operator).connect(transport);
    return transport;
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = refusalOf(request, token);
    if (refusal) return refuse(response, ...refusal);
    const id = request.headers['mcp-session-id']?.toString();
    const transport = id === undefined ? await newSession() : sessions.get(id);
    if (!transport) return refuse(response, 404, 'The session has ended. Start a new one.');
    if (id !== undefined && sessions.delete(id)) sessions.set(id, transport);
    return transport.handleRequest(request, response);
  }

  const server = createServer((request, response) => void handle(request, response).catch(() => response.destroy()));
  const { origin, close } = await listenOnLoopback(server, port);
  return {
    url: `${origin}/mcp`,
    async close(): Promise<void> {
      await Promise.all([...sessions.values()].map((transport) => transport.close()));
      await close();
    },
  };
}
