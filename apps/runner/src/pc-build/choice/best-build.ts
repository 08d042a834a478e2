export interface Option {
  priceCents: number;
  score: number;
}

/** A choice from each of some categories, as a list that ends in the last one chosen. */
interface Path<T> extends Option {
  pick?: T;
  before?: Path<T>;
}

/** Sums of logarithms that are equal on paper differ in their last bits. */
const TIE = 1e-9;

/** Keeps, cheapest first, only what scores higher than everything that costs no more. */
function undominated<T extends Option>(options: readonly T[]): T[] {
  const kept: T[] = [];
  for (const option of options.toSorted((a, b) => a.priceCents - b.priceCents || b.score - a.score)) {
    if (option.score > (kept.at(-1)?.score ?? Number.NEGATIVE_INFINITY) + TIE) kept.push(option);
  }
  return kept;
}

function frontierOf<T extends Option>(categories: readonly (readonly T[])[], budgetCents: number): Path<T>[] {
  let frontier: Path<T>[] = [{ priceCents: 0, score: 0 }];
  for (const options of categories) {
    let next: Path<T>[] = [];
    for (const pick of undominated(options)) {
      const extended = frontier
        .filter(({ priceCents }) => priceCents + pick.priceCents <= budgetCents)
        .map((before) => ({
          priceCents: before.priceCents + pick.priceCents,
          score: before.score + pick.score,
          pick,
          before,
        }));
      next = undominated(next.concat(extended));
    }
    frontier = next;
  }
  return frontier;
}

function picksOf<T>({ pick, before }: Path<T>): T[] {
  return pick && before ? [...picksOf(before), pick] : [];
}

/**
 * One option from each category, with the highest summed score within the budget, and the lowest cost among equals.
 * It is exact. Each half of the categories is reduced to its frontier of cost and score, and one pass pairs the two,
 * so the work does not grow with the budget.
 */
export function bestBuild<T extends Option>(
  categories: readonly (readonly T[])[],
  budgetCents: number,
): T[] | undefined {
  const middle = Math.ceil(categories.length / 2);
  const seconds = frontierOf(categories.slice(middle), budgetCents);
  const pairs = frontierOf(categories.slice(0, middle), budgetCents).flatMap((first) => {
    while (first.priceCents + (seconds.at(-1)?.priceCents ?? Number.NEGATIVE_INFINITY) > budgetCents) seconds.pop();
    const second = seconds.at(-1);
    return second
      ? { priceCents: first.priceCents + second.priceCents, score: first.score + second.score, first, second }
      : [];
  });
  const best = undominated(pairs).at(-1);
  return best && [...picksOf(best.first), ...picksOf(best.second)];
}
