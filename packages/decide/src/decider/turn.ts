import type { Choice, Decision, View } from '@fastbrowse/core';
import type { ControlOption } from './controls.ts';
import type { Selection } from './options.ts';
import type { Picked, Wave } from './wave.ts';

/** What one decision is made from. */
export interface Turn {
  view: View;
  controls: ControlOption[];
  wave: Wave;
  /** Composes text for a field. Undefined when there is no writer, or when it lacks the facts. */
  write(field: string, format?: string): Promise<string | undefined>;
}

/** How an operation turns into a decision. */
export interface Route {
  /** The questions that are worth asking before it is known whether the operation is chosen. */
  ahead: Selection<unknown>[];
  /** Undefined when the model finds nothing to apply the operation to. */
  follow(): Promise<Decision | undefined>;
}

/** The actions, with the confidence of the least sure answer behind them. */
export function act(actions: Choice[], ...picks: Picked<unknown>[]): Decision {
  return { kind: 'act', actions, confidence: Math.min(1, ...picks.map(({ probability }) => probability)) };
}

export function valueMissing(field: string): Decision {
  const reason = `The task gives no value for ${JSON.stringify(field)}.`;
  return { kind: 'blocked', cause: 'value_missing', field, reason };
}
