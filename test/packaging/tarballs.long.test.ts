import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { binIn, copySources, expectDemoToWork, install, npm, ROOT, run, SETUP_MS, useFolders } from './project.ts';

const LIBRARIES = [...readdirSync(join(ROOT, 'packages')), 'sandbox'];
const PUBLISHED = [...LIBRARIES, 'runner'];

/** What each program in examples/ prints when it works. */
const EXAMPLES = {
  'custom-decider.js': /^complete savings-balance £11,075\.00/,
  'custom-executor.js': /^complete { passed: true/,
  'executor-contract.js': /pass [1-9]\d+\n\S+ fail 0\n/,
  'observe.js': /button "Search flights"/,
  'session.js': /^(.+: complete .*\n){4}$/,
  'typed-extraction.js': /complete: 24 products/,
};

const { project, checkout } = useFolders();
const manifestOf = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const installed = (name: string, file = '') => join(project, 'node_modules/@fastbrowse', name, file);
const tarballOf = (name: string) =>
  join(checkout, 'tarballs', `fastbrowse-${name}-${manifestOf(installed(name)).version}.tgz`);

beforeAll(async () => {
  await copySources(checkout);
  const tarballs = (await npm(checkout, 'run', '-s', 'pack')).trim().split('\n');
  expect(tarballs).toHaveLength(PUBLISHED.length);
  const versions = { ...manifestOf(ROOT).devDependencies, ...manifestOf(join(ROOT, 'examples')).dependencies };
  const tools = ['@typescript/native', '@types/node', '@playwright/test'].map((name) => `${name}@${versions[name]}`);
  await install(project, '--ignore-scripts', ...tarballs, ...tools);
  for (const file of programs()) cpSync(join(ROOT, 'examples', file), join(project, file));
}, SETUP_MS);

function programs() {
  return readdirSync(join(ROOT, 'examples')).filter((file) => file.endsWith('.js'));
}

describe('IP4: the tarballs, installed with scripts off', () => {
  test.each(PUBLISHED)('%s has its licence and README, and passes publint', async (name) => {
    expect(readFileSync(installed(name, 'LICENSE'), 'utf8')).toContain('MIT License');
    expect(existsSync(installed(name, 'README.md'))).toBe(true);
    await run(project, binIn(ROOT, 'publint'), ['--strict', tarballOf(name)]);
  });

  test.each(LIBRARIES)('%s has types that pass arethetypeswrong', async (name) => {
    const args = ['--profile', 'esm-only', '--no-definitely-typed', tarballOf(name)];
    expect(await run(project, binIn(ROOT, 'attw'), args)).not.toContain('does not contain types');
  });

  test.each(LIBRARIES)("the example in %s's README runs", async (name) => {
    const [, example = ''] = /```js\n(.*?)```/s.exec(readFileSync(installed(name, 'README.md'), 'utf8')) ?? [];
    writeFileSync(join(project, `readme-${name}.mjs`), example);
    expect(await run(project, process.execPath, [`readme-${name}.mjs`])).not.toBe('');
  });

  test('a strict consumer, the examples and every declaration file type-check', async () => {
    writeFileSync(
      join(project, 'consumer.ts'),
      `import { runTask } from '@fastbrowse/agent';
      import { z } from 'zod';
      ${LIBRARIES.map((name) => `export * as ${name} from '@fastbrowse/${name}';`).join('\n')}
      const { data } = await runTask('Count', { schema: z.object({ count: z.number() }) });
      export const count: number | undefined = data?.count;
      // @ts-expect-error The schema types the data.
      export const wrong: string | undefined = data?.count;`,
    );
    const options = '--noEmit --strict --allowJs --checkJs --module nodenext --target esnext --types node'.split(' ');
    await run(project, binIn(project, 'tsc'), [...options, 'consumer.ts', ...programs()]);
  });

  test('the command runs its demo', () => expectDemoToWork(project));

  test.each(Object.entries(EXAMPLES))('examples/%s runs', async (file, printed) => {
    expect(await run(project, process.execPath, [file])).toMatch(printed);
  });

  test('the step inside a Playwright test passes', async () => {
    expect(await run(project, binIn(project, 'playwright'), ['test', '--timeout=120000'])).toContain('1 passed');
  });

  test('no example is left out', () => {
    expect(programs()).toEqual([...Object.keys(EXAMPLES), 'logging-executor.js', 'playwright.spec.js'].toSorted());
  });
});

test('a habitual npm install leaves a checkout working', async () => {
  await install(checkout);
  expect(JSON.parse(await npm(checkout, 'start', '-s', '--', 'demo', '--json', '--decider', 'local'))).toMatchObject({
    status: 'complete',
  });
  expect(await npm(checkout, 'test', '-s', '--', 'node-version')).toMatch(/\d+ passed/);
});
