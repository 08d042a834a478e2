import type { Slip } from './jev-answer.ts';
import type { RouteName } from './routes.ts';

interface Cue {
  /** How many matches to let pass first. */
  after?: number;
  /** How many matches to affect. The default is all. */
  times?: number;
}

/** Trouble with a whole request. */
export interface Fault extends Cue {
  route?: RouteName;
  api?: 'jev' | 'chat';
  /**
   * An HTTP status, in the route's error shape; `firewall`, a 403 in HTML; `error_in_200`, an upstream failure after
   * the status went out; `malformed`, a pick that was not offered or cut-off JSON; `drop` the connection; or `hang`.
   */
  reply: number | 'firewall' | 'error_in_200' | 'malformed' | 'drop' | 'hang';
  retryAfterSeconds?: number;
}

/** A poor answer from Jev to the questions whose id matches. */
export interface Mistake extends Cue {
  question: RegExp;
  answer: Slip;
}

/** Plays cues in order. Each call counts as a match for every cue that `applies` to it, and gives the first one due. */
export function playScript<T extends Cue>(cues: readonly T[]): (applies: (cue: T) => boolean) => T | undefined {
  const matches = new Map<T, number>();
  return (applies) =>
    cues.filter(applies).filter((cue) => {
      const { after = 0, times = Number.POSITIVE_INFINITY } = cue;
      const seen = matches.get(cue) ?? 0;
      matches.set(cue, seen + 1);
      return seen >= after && seen < after + times;
    })[0];
}
