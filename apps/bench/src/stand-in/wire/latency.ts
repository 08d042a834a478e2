import type { Random } from './random.ts';

/** The median time of a request without tokens, in milliseconds, from published client-side measurements. */
const FLOORS = {
  none: undefined,
  near: { jev: 180, chat: 600 },
  far: { jev: 400, chat: 1_200 },
} as const;
export type LatencyProfile = keyof typeof FLOORS;
export const LATENCY_PROFILES = Object.keys(FLOORS) as LatencyProfile[];

const JEV_MS_PER_INPUT_TOKEN = 0.01;
const CHAT_MS_PER_OUTPUT_TOKEN = 7;
const FASTEST = 0.7;

export interface Workload {
  api: 'jev' | 'chat';
  inputTokens: number;
  outputTokens: number;
}

/** A factor with a hard floor and an exponential tail: its median is 1 and its 95th percentile is 2. */
function spread(random: Random): number {
  return FASTEST - (1 - FASTEST) * Math.log2(1 - random());
}

export function latencyMs(profile: LatencyProfile, work: Workload, random: Random): number {
  const floors = FLOORS[profile];
  if (!floors) return 0;
  return work.api === 'jev'
    ? (floors.jev + work.inputTokens * JEV_MS_PER_INPUT_TOKEN) * spread(random)
    : floors.chat * spread(random) + work.outputTokens * CHAT_MS_PER_OUTPUT_TOKEN;
}
