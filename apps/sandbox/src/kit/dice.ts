import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Random choices that a seed repeats. */
export interface Dice {
  /** Both ends are included. */
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

export function dice(seed: number): Dice {
  // The jump keeps neighbouring seeds from starting with similar numbers.
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    pick: (items) => cycle(items, int(0, items.length - 1)),
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: int(0, 2 ** 30) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}

/** The item at an index that wraps around. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length);
  if (item === undefined) throw new RangeError('There is nothing to choose from.');
  return item;
}
