import { EXIT_CODES, FastbrowseError } from '@fastbrowse/core';

// npm passes a terminal's Ctrl-C on to its child, which has already received it.
const ECHO_MS = 1_000;

let interrupted: AbortSignal | undefined;

/** Aborts on Ctrl-C or termination, so that the command can clean up. A second Ctrl-C exits at once. */
export function interruptSignal(): AbortSignal {
  if (interrupted) return interrupted;
  const controller = new AbortController();
  let firstAt: number | undefined;
  const interrupt = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MS) process.exit(EXIT_CODES.cancelled);
    controller.abort(new FastbrowseError('cancelled', 'Cancelled.'));
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  interrupted = controller.signal;
  return interrupted;
}
