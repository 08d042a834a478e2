import { readdir, readFile } from 'node:fs/promises';

// A process can end between being listed and being read.
export const contentOf = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '');

export async function descendantsOf(pid: number | string): Promise<string[]> {
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const lists = await Promise.all(threads.map((thread) => contentOf(`/proc/${pid}/task/${thread}/children`)));
  const children = lists.join(' ').split(' ').filter(Boolean);
  return [...children, ...(await Promise.all(children.map(descendantsOf))).flat()];
}

/** The proportional set size, which counts a page that several processes share only once among them. Linux only. */
export async function megabytesOf(pid: number | string): Promise<number> {
  return Number(/^Pss:\s+(\d+)/m.exec(await contentOf(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0) / 1_024;
}

/** The memory of all that a process has started. */
export async function megabytesBelow(pid: number): Promise<number> {
  const sizes = await Promise.all((await descendantsOf(pid)).map(megabytesOf));
  return sizes.reduce((sum, size) => sum + size, 0);
}
