import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Session } from '../cdp/session.ts';
import { ignore, within } from '../waiting.ts';
import type { Transfer } from './folder.ts';

interface Outcome {
  resolve(file: string): void;
  reject(): void;
}

/**
 * Follows the browser's downloads. Their destination is set for a whole context, so files arrive under their ids in
 * `staging`, and `receiverOf` says which page takes each.
 */
export function watchTransfers(
  root: Session,
  staging: string,
  receiverOf: (frameId: string) => { contextId: string | undefined; receive(transfer: Transfer): void } | undefined,
): void {
  const running = new Map<string, Outcome>();
  root.on('Browser.downloadWillBegin', ({ guid, frameId, url, suggestedFilename }) => {
    const receiver = receiverOf(frameId);
    if (!receiver || running.has(guid)) return;
    receiver.receive({
      id: guid,
      url,
      suggestedName: suggestedFilename,
      file: new Promise<string>((resolve, reject) => running.set(guid, { resolve, reject })).finally(() =>
        running.delete(guid),
      ),
      async cancel() {
        running.get(guid)?.reject();
        await within(() => root.send('Browser.cancelDownload', { guid, browserContextId: receiver.contextId })).catch(
          ignore,
        );
      },
      discard: () => rm(join(staging, guid), { force: true }),
    });
  });
  root.on('Browser.downloadProgress', ({ guid, state, filePath }) => {
    if (state === 'completed') running.get(guid)?.resolve(filePath ?? join(staging, guid));
    if (state === 'canceled') running.get(guid)?.reject();
  });
  root.on('ended', () => {
    for (const outcome of running.values()) outcome.reject();
  });
}
