import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { plainCall, type Reranker } from '@fastbrowse/core';
import { reranked } from '@fastbrowse/local';
import { MODEL } from '@fastbrowse/rerank';
import { cached } from '../material.ts';
import { suiteReranker } from '../reranker.ts';
import type { Fold } from './fit.ts';
import type { Example } from './replay.ts';

/** A reranker that is asked only for the scores that are not known, and adds them. */
function remembering(reranker: Reranker, known: Map<string, number>): Reranker {
  return {
    async score(question, passages, call): Promise<number[]> {
      const scores: number[] = [];
      for (const passage of passages) {
        const key = `${question}\t${passage}`;
        const score = known.get(key) ?? (await reranker.score(question, [passage], call))[0] ?? Number.NaN;
        known.set(key, score);
        scores.push(score);
      }
      return scores;
    },
  };
}

/** The examples with the passages that a reranker would read, as chosen by weights that have not seen their source. */
export async function rerankedExamples(folds: Fold[]): Promise<Example[]> {
  const file = join(await cached('reranker-scores', async () => undefined), `${MODEL.revision}.json`);
  const known = new Map<string, number>(JSON.parse(await readFile(file, 'utf8').catch(() => '[]')));
  const reranker = remembering(await suiteReranker(), known);
  const all: Example[] = [];
  for (const { examples, weights } of folds) {
    for (const example of examples) {
      const sheets: Example['sheets'] = [];
      for (const sheet of example.sheets) {
        const { candidates, pageTitle } = sheet;
        sheets.push({
          ...sheet,
          candidates: await reranked(candidates, { reranker, pageTitle, weights }, plainCall()),
        });
      }
      all.push({ ...example, sheets });
    }
    await writeFile(file, JSON.stringify([...known]));
  }
  return all;
}
