/** What one model request used. A figure that the provider did not report is null, never zero. */
export interface Usage {
  kind: 'judge' | 'writer' | 'other';
  provider: string;
  model: string;
  inputTokens: number | null;
  outputTokens: number | null;
  dollars: number | null;
  /** True when `dollars` comes from the list price and not from the provider. */
  estimated: boolean;
  bytesSent: number;
  ms: number;
}

/** Passed to every seam. */
export interface Call {
  signal: AbortSignal;
  report(usage: Usage): void;
}

/** A call that nobody cancels or meters, for using a seam on its own. */
export function plainCall(signal: AbortSignal = new AbortController().signal): Call {
  return { signal, report: () => undefined };
}

/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts. */
export function abortable<T>(work: Promise<T> | T, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return Promise.resolve(work);
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}
