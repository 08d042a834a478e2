import type { Reranker } from '@fastbrowse/core';
import { checkReranker, installReranker, rerankerIn } from '@fastbrowse/rerank';
import { cached } from './material.ts';

/** The suite's own copy of the reranker, installed on first use, so that measuring it turns it on for nothing else. */
export async function suiteReranker(): Promise<Reranker> {
  const folder = await cached('reranker', async () => undefined);
  const reranker = rerankerIn(folder);
  await checkReranker(reranker).catch(() =>
    installReranker(folder, { hub: process.env.HF_ENDPOINT, onProgress: console.error }),
  );
  return reranker;
}
