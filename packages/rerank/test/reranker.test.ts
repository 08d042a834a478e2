import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainCall } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { rerankerFromEnv, rerankerIn } from '../src/index.ts';

test('the home folder has a reranker once one is installed, unless it is turned off', () => {
  const HOME = folderWith();
  expect([rerankerFromEnv({}), rerankerFromEnv({ HOME })]).toEqual([undefined, undefined]);
  mkdirSync(join(HOME, '.fastbrowse/reranker'), { recursive: true });
  writeFileSync(join(HOME, '.fastbrowse/reranker/graph.onnx'), '');
  expect(rerankerFromEnv({ HOME })).toHaveProperty('score');
  expect(rerankerFromEnv({ USERPROFILE: HOME, FASTBROWSE_RERANKER: ' ' })).toHaveProperty('score');
  expect(rerankerFromEnv({ HOME, FASTBROWSE_RERANKER: 'Off' })).toBeUndefined();
});

test('a folder that is named must have one', () => {
  expect(() => rerankerFromEnv({ FASTBROWSE_RERANKER: folderWith() })).toThrow(/has no reranker.*install-reranker/);
});

test('it loads only for a passage, and says how to mend a damaged folder', async () => {
  const reranker = rerankerIn(folderWith({ 'graph.onnx': '' }));
  expect(await reranker.score('When?', [], plainCall())).toEqual([]);
  await expect(reranker.score('When?', ['Now.'], plainCall(AbortSignal.abort('stop')))).rejects.toBe('stop');
  await expect(reranker.score('When?', ['Now.'], plainCall())).rejects.toMatchObject({
    code: 'reranker_missing',
    message: expect.stringMatching(/does not load \(Cannot find module.*FASTBROWSE_RERANKER=off/),
  });
});
