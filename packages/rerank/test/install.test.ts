import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { type Route, serve } from '#support/site.ts';
import { obtainFile } from '../src/files.ts';
import { checkReranker, installReranker, MODEL, removeReranker } from '../src/index.ts';

const PATH = `/${MODEL.name}/resolve/${MODEL.revision}/tokenizer.json`;
const SHA256 = createHash('sha256').update('words').digest('hex');

test('a file comes from the pinned revision, through a redirect, and only once', async () => {
  const hub = await serve({
    [PATH]: (_, response) => response.writeHead(302, { location: '/store' }).end(),
    '/store': (_, response) => response.end('words'),
  });
  const folder = folderWith({ 'tokenizer.json': 'wor' });
  await obtainFile('tokenizer.json', SHA256, folder, { hub: hub.url() });
  await obtainFile('tokenizer.json', SHA256, folder, { hub: hub.url() });
  expect(readFileSync(join(folder, 'tokenizer.json'), 'utf8')).toBe('words');
  expect(hub.requests.map(({ path }) => path)).toEqual([PATH, '/store']);
});

test('a file comes from a folder without the hub', async () => {
  const [hub, folder] = [await serve({}), folderWith()];
  await obtainFile('tokenizer.json', SHA256, folder, {
    hub: hub.url(),
    from: folderWith({ 'tokenizer.json': 'words' }),
  });
  expect([readdirSync(folder), hub.requests]).toEqual([['tokenizer.json'], []]);
});

test.each<[string, Route, RegExp]>([
  ['refuses', (_, response) => response.writeHead(403).end(), /HTTP 403.*--from/],
  ['sends another file', '<h1>Sign in</h1>', /not the file that was published/],
  ['breaks off', (_, response) => response.write('wor', () => response.destroy()), /Cannot get http/],
])('nothing is kept when the hub %s', async (_, route, message) => {
  const [hub, folder] = [await serve({ [PATH]: route }), folderWith()];
  await expect(installReranker(folder, { hub: hub.url() })).rejects.toMatchObject({
    code: 'reranker_missing',
    message: expect.stringMatching(message),
  });
  expect(readdirSync(folder)).toEqual(['.fastbrowse-reranker']);
});

test('a download ends when it is cancelled', async () => {
  const [controller, reason, folder] = [new AbortController(), new Error('Stop'), folderWith()];
  const hub = await serve({ [PATH]: (_, response) => response.write('wor', () => controller.abort(reason)) });
  await expect(installReranker(folder, { hub: hub.url(), signal: controller.signal })).rejects.toBe(reason);
  expect(readdirSync(folder)).toEqual(['.fastbrowse-reranker']);
});

test('a folder with other files is neither installed in nor removed', async () => {
  const folder = folderWith({ 'package.json': '{}' });
  await expect(installReranker(folder, { from: folderWith() })).rejects.toThrow('it has other files');
  expect(await removeReranker(folder)).toBe(false);
  expect(readdirSync(folder)).toEqual(['package.json']);
});

test('an install that fails leaves the folder unused, and removable', async () => {
  const folder = folderWith({ '.fastbrowse-reranker': '' });
  writeFileSync(join(folder, 'graph.onnx'), '');
  await expect(installReranker(folder, { from: folderWith() })).rejects.toThrow(/tokenizer\.json.*ENOENT/);
  expect(existsSync(join(folder, 'graph.onnx'))).toBe(false);
  expect(await removeReranker(folder)).toBe(true);
  expect(existsSync(folder)).toBe(false);
});

test('removing it keeps a file that was added to its folder', async () => {
  const folder = folderWith({ '.fastbrowse-reranker': '', 'graph.onnx': '', 'notes.txt': 'Mine' });
  expect(await removeReranker(folder)).toBe(true);
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

test.each([[[3]], [[Number.NaN]], [[]]])('a model that scores the known passage %j fails its check', async (scores) => {
  await expect(checkReranker({ score: async () => scores })).rejects.toThrow('install-reranker');
});
