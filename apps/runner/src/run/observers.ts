import type { RunOptions } from '@fastbrowse/agent';
import type { RunFlags } from './flags.ts';

/** Follows a run, and completes its file once the run has ended. */
export interface Observer extends Pick<RunOptions, 'onEvent' | 'onFrame'> {
  finish(): Promise<void>;
}

/** The report and the recording that the flags ask for. Neither is loaded unless it is wanted. */
export async function observerOf({ report, record }: Pick<RunFlags, 'report' | 'record'>): Promise<Observer> {
  const video = record ? await (await import('../record/record-to.ts')).recordTo(record) : undefined;
  const page = report ? await (await import('../report/report-to.ts')).reportTo(report) : undefined;
  return {
    onEvent: page?.onEvent,
    onFrame: video?.onFrame,
    async finish(): Promise<void> {
      await Promise.all([page?.finish(), video?.finish()]);
    },
  };
}
