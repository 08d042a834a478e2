import type { RunUsage, Status, Step } from '@fastbrowse/core';

export type Tone = 'good' | 'warn' | 'bad' | 'neutral';

const STATUS_TONES: Partial<Record<Status, Tone>> = {
  complete: 'good',
  cancelled: 'neutral',
  error: 'bad',
  unavailable: 'bad',
};

export function toneOf(status: Status): Tone {
  return STATUS_TONES[status] ?? 'warn';
}

/** Turns a leading identifier, such as `needs_input`, into words. */
export function inWords(name: string): string {
  return name.replace(/^\w+/, (word) => word.replaceAll('_', ' ')).replace(/^./, (first) => first.toUpperCase());
}

export function duration(ms: number): string {
  if (ms < 1) return '<1 ms';
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** What some requests cost together. One unreported figure makes the sum unknown. */
export function cost(usage: Pick<RunUsage, 'dollars' | 'estimated'>[]): string {
  if (usage.some(({ dollars }) => dollars === null)) return 'Unknown';
  const sum = usage.reduce((total, { dollars }) => total + (dollars ?? 0), 0);
  const amount = sum.toLocaleString('en-US', sum < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 });
  return `${usage.some(({ estimated }) => estimated) ? '≈ ' : ''}$${amount}`;
}

export function price(cents: number): string {
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
}

export function percent(probability: number): string {
  return `${Math.round(probability * 100)}%`;
}

export function stepInWords({ operation, target, argument }: Step): string {
  return [inWords(operation), target, argument !== null && `← ${argument}`].filter(Boolean).join(' ');
}
