import { relevance } from '@fastbrowse/core';
import { fitItems } from '../fit.ts';

/** One thing that a model may pick. */
export interface Option<T> {
  key: string;
  text: string;
  value: T;
  /** The heaviest options make the shortlist. */
  weight?: number;
}

/** A choice among any number of options. Escapes are the ways to pick none of them. */
export interface Selection<T> {
  id: string;
  instructions: string;
  options: Option<T>[];
  escapes: Record<string, string>;
  /** Code settles it when there is only one option. */
  loneWins?: boolean;
}

/** Options keyed `<prefix>1`, `<prefix>2` and so on, weighted by their relevance to `query`. */
export function numbered<T>(
  prefix: string,
  values: readonly T[],
  describe: (value: T) => string,
  query = '',
): Option<T>[] {
  const options = values.map((value, index) => ({ key: `${prefix}${index + 1}`, text: describe(value), value }));
  if (!query) return options;
  const scores = relevance(
    query,
    options.map(({ text }) => text),
  );
  return options.map((option, index) => ({ ...option, weight: scores[index] }));
}

export function heaviestFirst<T extends { weight?: number }>(items: readonly T[]): T[] {
  return items.toSorted((first, second) => (second.weight ?? 0) - (first.weight ?? 0));
}

/** The heaviest options that fit, in their own order, and the rest. A shortlist is empty only when the list is. */
export function shortlist<T>(
  options: readonly Option<T>[],
  maxCount: number,
  maxBytes: number,
): [listed: Option<T>[], rest: Option<T>[]] {
  const ranked = heaviestFirst(options).slice(0, maxCount);
  const fitting = fitItems(ranked, maxBytes, ({ key, text }) => [key, text]).length;
  const kept = new Set(ranked.slice(0, Math.max(1, fitting)));
  return [options.filter((option) => kept.has(option)), options.filter((option) => !kept.has(option))];
}

export function describedByKey<T>(options: readonly Option<T>[]): Record<string, string> {
  return Object.fromEntries(options.map(({ key, text }) => [key, text]));
}
