import { writeFile } from 'node:fs/promises';
import { contentOf, descendantsOf } from '../../throughput/memory.ts';

/** Makes the kernel forget a process's high-water mark, so that the next reading covers one task. */
export async function resetPeak(pid: number | undefined): Promise<void> {
  await writeFile(`/proc/${pid}/clear_refs`, '5').catch(() => undefined);
}

/**
 * The sum of the peak resident sizes of a process and its living descendants, in MB. The kernel keeps the figure, so
 * nothing polls during a run. Null where there is no `/proc`.
 */
export async function peakMegabytes(pid: number | undefined): Promise<number | null> {
  const family = pid === undefined ? [] : [pid, ...(await descendantsOf(pid))];
  const statuses = await Promise.all(family.map((each) => contentOf(`/proc/${each}/status`)));
  const kilobytes = statuses.reduce((sum, status) => sum + Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? 0), 0);
  return kilobytes > 0 ? kilobytes / 1024 : null;
}
