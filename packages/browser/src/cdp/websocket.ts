import { getDefaultResultOrder, setDefaultResultOrder } from 'node:dns';
import type Cri from 'chrome-remote-interface';
import type { Transport } from './transport.ts';

/** The client's table of calls that await an answer, from which it offers no way to drop one. */
interface Unanswered {
  _nextCommandId: number;
  _callbacks: Record<number, unknown>;
}

let library: Promise<typeof Cri> | undefined;

/** Loads the client once, undoing the change that its import makes to the host's DNS order. */
function loadClient(): Promise<typeof Cri> {
  const order = getDefaultResultOrder();
  library ??= import('chrome-remote-interface').then((module) => {
    setDefaultResultOrder(order);
    return module.default;
  });
  return library;
}

export async function openWebSocket(url: string): Promise<Transport> {
  const open = await loadClient();
  // Without a descriptor the client would fetch one over plain HTTP. Only `send` is used, so an empty one does.
  const client = await open({ target: url, protocol: { version: { major: '1', minor: '3' }, domains: [] } });
  const unanswered = client as unknown as Unanswered;
  const sessionIds = new Map<number, string | undefined>();
  return {
    send(method, params, sessionId): Promise<unknown> {
      const id = unanswered._nextCommandId;
      sessionIds.set(id, sessionId);
      return (client.send as Transport['send'])(method, params, sessionId).finally(() => sessionIds.delete(id));
    },
    forget(ended): void {
      for (const [id, sessionId] of sessionIds) {
        if (sessionId !== ended) continue;
        sessionIds.delete(id);
        delete unanswered._callbacks[id];
      }
    },
    listen(onEvent, onDisconnect): void {
      client.on('event', onEvent);
      client.on('disconnect', onDisconnect);
    },
    close: () => client.close(),
  };
}
