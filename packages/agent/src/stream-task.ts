import { EventEmitter, on } from 'node:events';
import type { RunEvent } from './events.ts';
import type { RunOptions } from './options.ts';
import { runTask } from './run-task.ts';

/** `runTask` as an iterator, whose last event is the `result`. Leaving the loop early cancels the run. */
export async function* streamTask<Data = unknown>(
  task: string,
  options: RunOptions<Data> = {},
): AsyncGenerator<RunEvent<Data>> {
  const emitter = new EventEmitter();
  const events = on(emitter, 'event') as AsyncIterable<[RunEvent<Data>]>;
  const left = new AbortController();
  const finished = runTask(task, {
    ...options,
    signal: options.signal ? AbortSignal.any([options.signal, left.signal]) : left.signal,
    onEvent(event): unknown {
      emitter.emit('event', event);
      return options.onEvent?.(event);
    },
  }).catch((error) => emitter.emit('error', error));
  try {
    for await (const [event] of events) {
      yield event;
      if (event.type === 'result') return;
    }
  } finally {
    left.abort();
    await finished;
  }
}
