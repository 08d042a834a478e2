import type { JSX } from 'preact';
import { duration } from '../format.ts';
import type { Cycle } from './cycles.ts';
import { spansOf } from './spans.ts';

export function Waterfall({ cycle }: { cycle: Cycle }): JSX.Element {
  const spans = spansOf(cycle);
  const from = Math.min(...spans.map(({ atMs }) => atMs));
  const whole = Math.max(1, ...spans.map(({ atMs, ms }) => atMs + ms - from));
  const share = (ms: number): string => `${(ms / whole) * 100}%`;
  return (
    <ul class="bars" aria-label="Latency">
      {spans.map(({ kind, label, atMs, ms }, index) => (
        <li key={index}>
          <span title={label}>{label}</span>
          <span class="track">
            <span
              class={`bar ${kind}`}
              style={{ marginLeft: `min(${share(atMs - from)}, 100% - 3px)`, width: share(ms) }}
            />
          </span>
          <span>{duration(ms)}</span>
        </li>
      ))}
    </ul>
  );
}
