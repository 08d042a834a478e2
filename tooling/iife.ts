import { resolve } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

// `import source from './main.ts?iife'` gives typed in-page code as a string, so no generated file can go stale.
const SUFFIX = '?iife';

async function bundleForPage(entry: string): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    write: false,
    metafile: true,
  });
  return {
    code: `export default ${JSON.stringify(outputFiles.map((file) => file.text).join(''))};`,
    inputs: Object.keys(metafile.inputs).map((input) => resolve(input)),
  };
}

export const iifeForEsbuild: EsbuildPlugin = {
  name: 'iife',
  setup(esbuild): void {
    esbuild.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
      if (suffix !== SUFFIX) return undefined;
      const { code, inputs } = await bundleForPage(path);
      return { contents: code, loader: 'js', watchFiles: inputs };
    });
  },
};

export const iifeForVite: VitePlugin = {
  name: 'iife',
  enforce: 'pre',
  async load(id): Promise<string | undefined> {
    if (!id.endsWith(SUFFIX)) return undefined;
    const { code, inputs } = await bundleForPage(id.slice(0, -SUFFIX.length));
    for (const input of inputs) this.addWatchFile(input);
    return code;
  },
};
