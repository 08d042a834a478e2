import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { iifeForEsbuild } from './iife.ts';
import { sharedZod } from './zod.ts';

/** Heads the output with the licences, by their paths in `node_modules`, of the libraries that are bundled into it. */
export function crediting(...licences: string[]): Pick<Options, 'banner'> {
  const notices = licences.map((path) => `/*! ${path}\n${readFileSync(`node_modules/${path}`, 'utf8')}*/`);
  return { banner: { js: notices.join('\n') } };
}

/** The build that every workspace member shares. Declarations are a separate task because running needs none. */
export function buildOf(entry: string[] = ['src/index.ts']): Options {
  return {
    entry,
    format: 'esm',
    target: 'node26',
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    noExternal: ['zod'],
    esbuildPlugins: [iifeForEsbuild, sharedZod],
  };
}
