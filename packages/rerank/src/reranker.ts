import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { abortable, FastbrowseError, messageOf, type Reranker } from '@fastbrowse/core';
import { GRAPH_FILE } from './model.ts';
import type { Scorer } from './scorer.ts';

type Env = Record<string, string | undefined>;

const REMEDY = 'Run `fastbrowse install-reranker`, or set FASTBROWSE_RERANKER=off.';

/** A process loads a folder's model once, however many runs use it. */
const loaded = new Map<string, Promise<Scorer>>();

async function load(folder: string): Promise<Scorer> {
  try {
    return await (await import('./scorer.ts')).loadScorer(folder);
  } catch (cause) {
    loaded.delete(folder);
    const [why] = messageOf(cause).split('\n');
    throw new FastbrowseError('reranker_missing', `The reranker in ${folder} does not load (${why}). ${REMEDY}`, {
      cause,
    });
  }
}

/** The reranker that is installed in a folder. It is loaded when it first has a passage to score. */
export function rerankerIn(path: string): Reranker {
  const folder = resolve(path);
  return {
    async score(question, passages, { signal }): Promise<number[]> {
      const scores: number[] = [];
      for (const passage of passages) {
        signal.throwIfAborted();
        const scorer = loaded.get(folder) ?? load(folder);
        loaded.set(folder, scorer);
        scores.push(await (await abortable(scorer, signal))(question, passage));
      }
      return scores;
    },
  };
}

/** Where the reranker is kept: `FASTBROWSE_RERANKER`, or else in the home folder. Undefined when that says `off`. */
export function rerankerFolderFromEnv(env: Env): string | undefined {
  const [named, home] = [env.FASTBROWSE_RERANKER?.trim(), env.HOME || env.USERPROFILE];
  if (named) return named.toLowerCase() === 'off' ? undefined : resolve(named);
  return home ? join(home, '.fastbrowse', 'reranker') : undefined;
}

/** The reranker, if one is installed and not turned off. A folder that is named must have one. */
export function rerankerFromEnv(env: Env): Reranker | undefined {
  const folder = rerankerFolderFromEnv(env);
  if (folder === undefined) return undefined;
  if (existsSync(join(folder, GRAPH_FILE))) return rerankerIn(folder);
  if (!env.FASTBROWSE_RERANKER?.trim()) return undefined;
  throw new FastbrowseError(
    'reranker_missing',
    `FASTBROWSE_RERANKER names ${folder}, which has no reranker. ${REMEDY}`,
  );
}
