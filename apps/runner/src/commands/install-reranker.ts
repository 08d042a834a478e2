import { transportFromEnv } from '@fastbrowse/decide';
import { installReranker, removeReranker, rerankerFolderFromEnv } from '@fastbrowse/rerank';
import { usageError } from '../exit-code.ts';
import { interruptSignal } from '../interrupt.ts';
import { say } from '../terminal/style.ts';

export async function installOrRemove({ from, remove }: { from?: string; remove?: boolean }): Promise<void> {
  const { env } = process;
  const folder = rerankerFolderFromEnv(env);
  if (!folder)
    throw usageError('The reranker is turned off, or there is no home folder. Set FASTBROWSE_RERANKER to a folder.');
  if (remove)
    return say(
      (await removeReranker(folder)) ? `Removed the reranker from ${folder}` : `There is no reranker in ${folder}`,
    );
  const { fetch } = transportFromEnv(env, {});
  await installReranker(folder, { from, hub: env.HF_ENDPOINT, fetch, signal: interruptSignal(), onProgress: say });
  say(`The reranker is in ${folder}. Runs without a key now read with it.`);
}
