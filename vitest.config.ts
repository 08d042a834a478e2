import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { iifeForVite } from './tooling/iife.ts';

const root = fileURLToPath(new URL('.', import.meta.url));
const LONG = '**/*.long.test.ts';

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
    include: [mode === 'long' ? LONG : '**/*.test.ts'],
    exclude: ['**/node_modules/**', ...(mode === 'long' ? [] : [LONG])],
    isolate: false,
    // Browser tests spend most of their time waiting, so two cores carry three workers.
    maxWorkers: 3,
    testTimeout: mode === 'long' ? 600_000 : 60_000,
    hookTimeout: 120_000,
  },
}));
