import { readdir, readFile, writeFile } from 'node:fs/promises';

const read = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '');

async function familyOf(pid: number | string): Promise<(number | string)[]> {
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const lists = await Promise.all(threads.map((thread) => read(`/proc/${pid}/task/${thread}/children`)));
  const children = lists.join(' ').split(' ').filter(Boolean);
  return [pid, ...(await Promise.all(children.map(familyOf))).flat()];
}

/** Makes the kernel forget a process's high-water mark, so that the next reading covers one task. */
export async function resetPeak(pid: number | undefined): Promise<void> {
  await writeFile(`/proc/${pid}/clear_refs`, '5').catch(() => undefined);
}

/**
 * The sum of the peak resident sizes of a process and its living descendants, in MB. The kernel keeps the figure, so
 * nothing polls during a run. Null where there is no `/proc`.
 */
export async function peakMegabytes(pid: number | undefined): Promise<number | null> {
  const statuses = await Promise.all((await familyOf(pid ?? 0)).map((each) => read(`/proc/${each}/status`)));
  const kilobytes = statuses.reduce((sum, status) => sum + Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? 0), 0);
  return kilobytes > 0 ? kilobytes / 1024 : null;
}
