import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { plainCall } from '@fastbrowse/core';
import { MODEL } from '@fastbrowse/rerank';
import { expect, test } from 'vitest';
import { command } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';
import { cached } from '../../src/keyless/material.ts';
import { suiteReranker } from '../../src/keyless/reranker.ts';

const PAGE = `<title>Help - Mill Cycles</title><main><h1>Help</h1>
  <h2>Returns</h2><p>A bike can be sent back within 30 days. We refund the bike to the card that paid for it.</p>
  <h2>Warranty</h2><p>The frame of a bike is covered for five years. A bike should be serviced after six months.</p>
  <h2>Delivery</h2><p>A bike arrives within 4 days. The bike comes in a box that you can send back.</p></main>`;
const QUESTION = 'How long until my bike is delivered?';
/** What npm needs to reach its registry from this machine. */
const NPM_SETTINGS = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^npm_config_registry$|_proxy$|_CA_CERTS$/i.test(name)),
);

test.each([
  ['When does the shop open?', 'Delivery: Parcels take three days.', -1.5446],
  ['Was kostet ein Café?', 'Menu: Café crème — 3,50 € ☕ 日本', -2.4676],
  ['Which flag is quiet?', `Options - -q, --quiet: ${'Print nothing but errors. '.repeat(40)}`, -4.5292],
])('it scores as the model does in PyTorch: %s', async (question, passage, expected) => {
  const [score] = await (await suiteReranker()).score(question, [passage], plainCall());
  expect(score).toBeCloseTo(expected, 3);
});

test.each(['', '\uD800', 'x'.repeat(1e6)])('it scores an odd text (%#)', async (text) => {
  expect(await (await suiteReranker()).score(text, [text], plainCall())).toEqual([expect.toSatisfy(Number.isFinite)]);
});

test('once it is installed, the command and batches answer what they did not', async () => {
  await suiteReranker();
  const [kept, from] = [await cached('reranker', async () => undefined), folderWith()];
  for (const name of Object.keys(MODEL.sha256)) cpSync(join(kept, name), join(from, name));
  const site = await serve({ '/': PAGE });
  const env = { FASTBROWSE_RERANKER: folderWith() };
  const ask = [QUESTION, '--start', site.url(), '--json'];
  expect((await command(ask)).json().status).toBe('unverified');

  expect(await command(['install-reranker', '--from', from], { env: { ...NPM_SETTINGS, ...env } })).toMatchObject({
    code: 0,
  });
  // With no npm to be found, a second install has to leave the first alone.
  expect(await command(['install-reranker'], { env: { ...env, PATH: '' } })).toMatchObject({ code: 0 });
  expect((await command(['doctor'], { env })).stdout).toContain(`✓ Reranker: ${MODEL.name}`);
  expect((await command(ask, { env })).json()).toMatchObject({
    status: 'complete',
    answer: expect.stringContaining('4 days'),
  });
  const cwd = folderWith({ 'rows.jsonl': JSON.stringify({ task: QUESTION, start: site.url() }) });
  expect(await command(['batch', 'rows.jsonl'], { cwd, env })).toMatchObject({ code: 0 });
});
