import { getDefaultResultOrder, setDefaultResultOrder } from 'node:dns';
import type Cri from 'chrome-remote-interface';
import type { Transport } from './transport.ts';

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
  return {
    send: (client.send as Transport['send']).bind(client),
    listen(onEvent, onDisconnect): void {
      client.on('event', onEvent);
      client.on('disconnect', onDisconnect);
    },
    close: () => client.close(),
  };
}
