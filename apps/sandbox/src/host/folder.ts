import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { listen, type Served } from './listen.ts';

/** Serves the files of a folder on loopback. */
export async function serveFolder(dir: string): Promise<Served> {
  if (!(await stat(dir)).isDirectory()) throw new Error(`${dir} is not a folder. Name the folder that holds it.`);
  return listen(new Hono().use(serveStatic({ root: resolve(dir), allowPercentInPath: true })));
}
