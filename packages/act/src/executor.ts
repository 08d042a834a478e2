import type { Executor } from '@fastbrowse/core';
import { guardedExecutor } from '@fastbrowse/observe';
import { cdpDevices } from './input/devices.ts';

/** The default executor: guarded input over CDP, read back but not settled. */
export function cdpExecutor(): Executor {
  return guardedExecutor(cdpDevices);
}
