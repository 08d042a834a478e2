import { expect, test } from 'vitest';
import { command } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';

test('install-reranker asks the hub that is set, says what failed, and removes what it made', async () => {
  const hub = await serve({});
  const env = { HOME: folderWith(), FASTBROWSE_RERANKER: '', HF_ENDPOINT: hub.origin };
  expect(await command(['install-reranker'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/HTTP 404.*--from/),
  });
  expect(hub.requests).toHaveLength(1);
  expect((await command(['install-reranker', '--remove'], { env })).stderr).toMatch(/Removed .*\.fastbrowse.reranker/);
  expect((await command(['install-reranker'], { env: { ...env, FASTBROWSE_RERANKER: 'off' } })).code).toBe(2);
});

test('a damaged reranker fails a question and the doctor, with the remedy', async () => {
  const site = await serve({ '/': '<h1>Visit us</h1><p>The reading room closes at 21:30.</p>' });
  const env = { FASTBROWSE_RERANKER: folderWith({ 'graph.onnx': '' }) };
  const run = await command(['When does the reading room close?', '--start', site.url(), '--json'], { env });
  expect(run.json()).toMatchObject({ status: 'error', reasonCode: 'reranker_missing' });
  expect(await command(['doctor'], { env })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/✗ Reranker.*install-reranker/),
  });
});
