import { fold, isAscii, relevance, terms } from '@fastbrowse/core';

/** What a thing is worth when not everything fits, from most to least. */
const TIERS = ['inView', 'essential', 'ordinary', 'covered'] as const;
export type Tier = (typeof TIERS)[number];

export interface Budget<T> {
  limit: number;
  focus: string;
  sizeOf(item: T): number;
  tierOf(item: T): Tier;
  textOf(item: T): string;
  /** A costly test, which is made only of items that there is room for. */
  admits?(item: T): boolean;
}

/** The most texts that are ranked in full. */
const POOL_SIZE = 1_500;
/** The best matches come before everything else, so that even a crowded viewport cannot push them out. */
const RESERVED_SHARE = 0.2;

/** The indexes of the texts that match the focus, best first. A substring test picks the few that are worth stemming. */
function matches(focus: string, texts: readonly string[]): number[] {
  const plain = texts.map((text) => (isAscii(text) ? text.toLowerCase() : fold(text)));
  const holders = [...new Set(terms(focus))].map((term) => {
    // Stemming can change a word's last letter: "library" gives "librari".
    const root = term.length > 3 ? term.replace(/[ei]$/, '') : term;
    const found: number[] = [];
    plain.forEach((text, index) => {
      if (text.includes(root)) found.push(index);
    });
    return found;
  });
  const weights = new Map<number, number>();
  for (const found of holders) {
    const rarity = Math.log(1 + texts.length / found.length);
    for (const index of found) weights.set(index, (weights.get(index) ?? 0) + rarity);
  }
  const pool = [...weights].sort((first, second) => second[1] - first[1]).slice(0, POOL_SIZE);
  const scores = relevance(
    focus,
    pool.map(([index]) => plain[index] ?? ''),
  );
  return pool
    .map(([index, weight], place) => ({ index, score: weight * (scores[place] ?? 0) }))
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score)
    .map(({ index }) => index);
}

/** For each place, how far the nearest anchor is. What is in view may lie at both ends of a page, as a sidebar does. */
function distancesFrom(anchors: readonly number[], length: number): Uint32Array {
  let next = 0;
  return new Uint32Array(length).map((_, index) => {
    const distanceTo = (anchor: number): number => Math.abs((anchors[anchor] ?? 0) - index);
    while (next + 1 < anchors.length && distanceTo(next + 1) <= distanceTo(next)) next++;
    return distanceTo(next);
  });
}

/** The items that fit, in their own order: the best matches, what is in view, and then what lies nearest to it. */
export function withinBudget<T>(items: readonly T[], budget: Budget<T>): readonly T[] {
  const { admits } = budget;
  const sizes = items.map(budget.sizeOf);
  if (sizes.reduce((sum, size) => sum + size, 0) <= budget.limit) return admits ? items.filter(admits) : items;

  const kept = new Uint8Array(items.length);
  let used = 0;
  const take = (indexes: readonly number[], limit: number): void => {
    for (const index of indexes) {
      const size = sizes[index] ?? 0;
      if (kept[index] || used + size > limit || admits?.(items[index] as T) === false) continue;
      kept[index] = 1;
      used += size;
    }
  };

  const tiers: Record<Tier, number[]> = { inView: [], essential: [], ordinary: [], covered: [] };
  items.forEach((item, index) => {
    tiers[budget.tierOf(item)].push(index);
  });
  const distances = distancesFrom(tiers.inView, items.length);
  const relevant = budget.focus ? matches(budget.focus, items.map(budget.textOf)) : [];

  take(relevant, budget.limit * RESERVED_SHARE);
  for (const tier of TIERS) {
    if (tier === 'ordinary') take(relevant, budget.limit);
    take(
      tiers[tier].sort((first, second) => (distances[first] ?? 0) - (distances[second] ?? 0)),
      budget.limit,
    );
  }
  return items.filter((_, index) => kept[index]);
}
