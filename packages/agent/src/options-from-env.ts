import { launchOptionsFromEnv } from '@fastbrowse/browser';
import { FastbrowseError } from '@fastbrowse/core';
import { chatJudge, jevConfiguredFromEnv, jevFromEnv, writerFromEnv } from '@fastbrowse/decide';
import { rerankerFromEnv } from '@fastbrowse/rerank';
import type { RunOptions } from './options.ts';

export type DeciderChoice = 'auto' | 'jev' | 'llm' | 'local';

/**
 * The models and browser that the environment configures. `auto` takes Jev when it has a key, else a chat model, else
 * the embedded decider, with the reranker if that is installed. Call it once for each run, because a judge that has
 * failed over stays on its backup.
 */
export function optionsFromEnv(
  env: Record<string, string | undefined>,
  { decider = 'auto', fetch }: { decider?: DeciderChoice; fetch?: typeof globalThis.fetch } = {},
): Pick<RunOptions, 'judge' | 'writer' | 'reranker' | 'launch'> {
  const launch = launchOptionsFromEnv(env);
  if (decider === 'local') return { launch, reranker: rerankerFromEnv(env) };
  const writer = writerFromEnv(env, { fetch });
  if (decider === 'jev' || (decider === 'auto' && jevConfiguredFromEnv(env))) {
    return { launch, writer, judge: jevFromEnv(env, { fetch }) };
  }
  if (writer) return { launch, writer, judge: chatJudge(writer) };
  if (decider === 'auto') return { launch, reranker: rerankerFromEnv(env) };
  throw new FastbrowseError(
    'key_missing',
    'No chat model is configured. Set FASTBROWSE_LLM_BASE_URL and FASTBROWSE_LLM_MODEL.',
  );
}
