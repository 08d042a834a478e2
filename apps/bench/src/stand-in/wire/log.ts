import type { RouteName } from './routes.ts';

/** One request to a model. Times are `performance.now()` of the process that serves it. */
export interface LoggedRequest {
  route: RouteName;
  api: 'jev' | 'chat';
  /** The size of the request's body. */
  bytes: number;
  startMs: number;
  /** Undefined while the request is open. */
  endMs?: number;
  /** Undefined when no reply was sent: the client left, or a fault cut the connection. */
  status?: number;
  /** Why it was refused. */
  refusal?: string;
  request?: unknown;
  reply?: unknown;
}

/**
 * The longest chain of answered requests in which each began after the one before had ended. It is an upper bound on
 * the dependent round trips, and is tight only with latency: without any, requests sent together may not overlap.
 */
export function serialRoundTrips(log: readonly Pick<LoggedRequest, 'startMs' | 'endMs' | 'status'>[]): number {
  const answered = log.flatMap(({ startMs, endMs, status }) => (status && endMs ? [{ startMs, endMs }] : []));
  let length = 0;
  let freeAt = Number.NEGATIVE_INFINITY;
  for (const { startMs, endMs } of answered.sort((first, second) => first.endMs - second.endMs)) {
    if (startMs < freeAt) continue;
    length++;
    freeAt = endMs;
  }
  return length;
}
