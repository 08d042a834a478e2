import { fileURLToPath } from 'node:url';

/** The sources of the pages that are bundled on demand. It is the same path from `src` and from `dist`. */
export const PAGE_SOURCES = fileURLToPath(new URL('../page/', import.meta.url));

/** The scripts that start the peers of the speed benchmark. */
export const PEER_SCRIPTS = fileURLToPath(new URL('../peers/', import.meta.url));

/** The built `fastbrowse` command. */
export const COMMAND = fileURLToPath(new URL('../../runner/dist/cli.js', import.meta.url));

/** The small sites of the keyless suite, with a folder for each split. */
export const EVERYDAY_SITES = fileURLToPath(new URL('../everyday/', import.meta.url));
