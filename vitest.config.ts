import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { iifeForVite } from './tooling/iife.ts';

const root = fileURLToPath(new URL('.', import.meta.url));
/** Suites that run only in the mode of their name. */
const EXTRA_SUITES = ['long', 'model'];

/** A fresh clone has no timings, and a slow file that starts late leaves a core idle at the end. */
const SLOWEST = ['/checkers.', '/tarballs.', '/reckless.', '/hosts.', '/slow-checkers.', '/queue.', '/research.'];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      [...SLOWEST, ''].findIndex((name) => moduleId.includes(name));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [iifeForVite],
  resolve: {
    // Tests import sources, never a build that may be out of date.
    alias: [
      { find: /^@fastbrowse\/(sandbox|bench)$/, replacement: `${root}apps/$1/src/index.ts` },
      { find: /^@fastbrowse\/([a-z]+)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^#support\//, replacement: `${root}test/support/` },
    ],
  },
  test: {
    include: [EXTRA_SUITES.includes(mode) ? `**/*.${mode}.test.ts` : '**/*.test.ts'],
    exclude: [
      '**/node_modules/**',
      ...EXTRA_SUITES.filter((name) => name !== mode).map((name) => `**/*.${name}.test.ts`),
    ],
    isolate: false,
    sequence: { sequencer: SlowestFirst },
    // Browser tests spend most of their time waiting, so two cores carry three workers.
    maxWorkers: 3,
    testTimeout: EXTRA_SUITES.includes(mode) ? 600_000 : 60_000,
    hookTimeout: 120_000,
  },
}));
