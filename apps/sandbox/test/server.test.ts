import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder, startSandbox } from '../src/index.ts';
import { addDays, parseDate, spellings } from '../src/kit/dates.ts';

test('the index links every site, each marked fictional and with nothing from elsewhere', async () => {
  const sandbox = await startSandbox();
  const index = await (await fetch(sandbox.url)).text();
  for (const url of Object.values(sandbox.sites)) {
    expect(index).toContain(`href="${url}"`);
    const page = await (await fetch(url)).text();
    expect(page).toMatch(/<footer>.*(fictional|fiktive)/);
    expect(page).not.toMatch(/https?:\/\/|>(false|undefined)</);
  }
  expect((await fetch(`${sandbox.url}nowhere/`)).status).toBe(404);
  await expect(startSandbox({ port: Number(new URL(sandbox.url).port) })).rejects.toThrow('EADDRINUSE');
  await sandbox.close();
  await expect(fetch(sandbox.url)).rejects.toThrow();
});

test('a folder is served, and nothing above it', async () => {
  const { url, close } = await serveFolder(fileURLToPath(new URL('../page', import.meta.url)));
  onTestFinished(close);
  expect(await (await fetch(`${url}tsconfig.json`)).json()).toHaveProperty('extends');
  for (const path of ['..%2Fpackage.json', 'missing.html']) expect((await fetch(url + path)).status).toBe(404);
  await expect(serveFolder(fileURLToPath(import.meta.url))).rejects.toThrow('not a folder');
});

test('every spelling of a date reads back as that date, and any text is read without throwing', async () => {
  const readsBack = fc.property(fc.nat(20_000), fc.string(), (days, noise) => {
    const date = addDays('2020-01-01', days);
    for (const text of Object.values(spellings(date))) expect(parseDate(text)).toBe(date);
    expect(parseDate(noise) ?? date).toMatch(/^\d{4}-\d\d-\d\d$/);
  });
  await fc.assert(readsBack, { seed: 1 });
});

test.each([
  ['Sept 3rd', '2030-09-03'],
  ['1 feb', '2031-02-01'],
  ['3/4/31', '2031-04-03'],
  ['12/25/2030', '2030-12-25'],
  ['31 February 2031', undefined],
  ['March 2031', undefined],
  ['soon', undefined],
])('reads the typed date %s', (text, date) => {
  expect(parseDate(text, '2030-06-01')).toBe(date);
});
