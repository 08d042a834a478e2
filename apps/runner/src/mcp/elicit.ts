import type { PauseAnswer, Pending } from '@fastbrowse/agent';
import { printable } from '@fastbrowse/core';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { ElicitRequestFormParams, RequestId } from '@modelcontextprotocol/sdk/types.js';
import { previewLines } from '../terminal/result.ts';

const PATIENCE_MS = 10 * 60_000;

function formFor(pending: Pending): ElicitRequestFormParams {
  const message = [printable(pending.reason), ...(pending.kind === 'confirmation' ? previewLines(pending) : [])].join(
    '\n',
  );
  const properties: ElicitRequestFormParams['requestedSchema']['properties'] =
    pending.kind === 'input'
      ? { value: { type: 'string', title: printable(pending.field) } }
      : {
          confirm: {
            type: 'boolean',
            title: pending.kind === 'confirmation' ? 'Go ahead' : 'I have dealt with it in the browser',
          },
        };
  return { message, requestedSchema: { type: 'object', properties, required: Object.keys(properties) } };
}

/** Asks the person behind the client. `visible`: they can see the browser, and so can deal with a wall. */
export async function elicit(
  server: Server,
  pending: Pending,
  { visible, signal, requestId }: { visible: boolean; signal: AbortSignal; requestId: RequestId },
): Promise<PauseAnswer> {
  // The protocol forbids asking for a password in a form.
  const askable = pending.kind === 'confirmation' || (pending.kind === 'input' ? !pending.secret : visible);
  if (!askable || !server.getClientCapabilities()?.elicitation) return undefined;
  const options = { signal, relatedRequestId: requestId, timeout: PATIENCE_MS };
  const reply = await server.elicitInput(formFor(pending), options).catch(() => undefined);
  if (reply?.action !== 'accept') return undefined;
  return pending.kind === 'input' ? String(reply.content?.value ?? '') : reply.content?.confirm === true;
}
