import type { Plugin } from 'esbuild';

// As published, zod is about a hundred modules that take 40 ms to load, before the browser can be launched. So `core`
// ships it as one file with only the English messages, and every build imports that.
const SHARED = '@fastbrowse/core/zod';

export const sharedZod: Plugin = {
  name: 'shared-zod',
  setup(esbuild): void {
    esbuild.onResolve({ filter: /^zod$/ }, ({ importer }) =>
      /core[\\/]src[\\/]zod\.ts$/.test(importer) ? undefined : { path: SHARED, external: true },
    );
    esbuild.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};
