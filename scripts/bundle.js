// Bundles the built command into dist/ for an install from git, where npm cannot resolve workspace dependencies.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['apps/runner/dist/cli.js'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node26',
  // These load files of their own at run time, so npm installs them beside the bundle.
  external: Object.keys(dependencies),
  // Bundled CommonJS still calls `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  tsconfigRaw: {},
  logLevel: 'error',
});
