// An executor that logs each action and leaves the input to the default one.
// It also works as `fastbrowse --executor ./logging-executor.js`.
import { cdpExecutor } from '@fastbrowse/act';
import { targetOf } from '@fastbrowse/core';

const standard = cdpExecutor();

/** @type {import('@fastbrowse/core').Executor} */
export default {
  async execute(action, page, call) {
    const execution = await standard.execute(action, page, call);
    // Typed text stays out of the log, because it may be a secret.
    console.error(action.operation, JSON.stringify(targetOf(action)?.name ?? ''), execution.outcome);
    return execution;
  },
};
