/** The value at a share of the way through the sorted values, interpolated. Undefined when there are none. */
export function quantile(values: readonly number[], share: number): number | undefined {
  const sorted = values.toSorted((first, second) => first - second);
  const place = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below === undefined || above === undefined ? undefined : below + (above - below) * (place % 1);
}

export function median(values: readonly number[]): number | undefined {
  return quantile(values, 0.5);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function geometricMean(values: readonly number[]): number | undefined {
  return values.length > 0 ? Math.exp(sum(values.map(Math.log)) / values.length) : undefined;
}

export function distinct<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Key[] {
  return [...new Set(items.map(keyOf))];
}
