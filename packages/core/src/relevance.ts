import { terms } from './text.ts';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** The BM25 score of each text against the query, in order. Zero means that they share no term. */
export function relevance(query: string, texts: readonly string[]): number[] {
  const wanted = new Set(terms(query));
  const textsWithTerm = new Map<string, number>();
  const documents = texts.map((text) => {
    const all = terms(text);
    const counts = new Map<string, number>();
    for (const term of all) if (wanted.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const term of counts.keys()) textsWithTerm.set(term, (textsWithTerm.get(term) ?? 0) + 1);
    return { length: all.length, counts };
  });
  const meanLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  return documents.map(({ length, counts }) => {
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / meanLength);
    let score = 0;
    for (const [term, count] of counts) {
      const frequency = textsWithTerm.get(term) ?? 0;
      const rarity = Math.log(1 + (texts.length - frequency + 0.5) / (frequency + 0.5));
      score += (rarity * count * (SATURATION + 1)) / (count + damping);
    }
    return score;
  });
}

/** The items from most to least relevant. Ties keep their order. */
export function byRelevance<T>(query: string, items: readonly T[], textOf: (item: T) => string): T[] {
  const scores = relevance(query, items.map(textOf));
  return items
    .map((item, index) => ({ item, score: scores[index] ?? 0 }))
    .sort((first, second) => second.score - first.score)
    .map(({ item }) => item);
}
