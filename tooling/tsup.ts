import type { Options } from 'tsup';
import { iifeForEsbuild } from './iife.ts';

/** The build that every workspace member shares. Declarations are a separate task because running needs none. */
export function buildOf(entry: string[] = ['src/index.ts']): Options {
  return {
    entry,
    format: 'esm',
    target: 'node20',
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    esbuildPlugins: [iifeForEsbuild],
  };
}
