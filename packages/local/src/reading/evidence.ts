import { likeness, sum } from '../language/keys.ts';
import type { Question, Term } from './question.ts';

/** Some text near an answer, and how much a word found there counts. */
export type Source = readonly [keys: readonly string[], weight: number];

const ROLE_WEIGHTS: Record<Term['role'], number> = { name: 1.2, subject: 1, kind: 0.5, light: 0.25, category: 0.05 };

export interface Support {
  /** The share of the question that the sources hold anywhere. Zero when they lack one of its names. */
  coverage: number;
  /** The same share, with each word counted by where it was found. */
  strength: number;
}

/** How much of a question the sources hold. `rarity` makes the words that tell most count most. */
export function supportFor(
  question: Question,
  sources: readonly Source[],
  typed: boolean,
  rarity: (key: string) => number = () => 1,
): Support {
  const terms = question.terms.map(({ key, role }) => {
    const found = sources.map(
      ([keys, weight]) => [role === 'name' ? Number(keys.includes(key)) : likeness(key, keys), weight] as const,
    );
    const implied = role === 'kind' && typed ? 0.9 : 0;
    return {
      weight: ROLE_WEIGHTS[role] * rarity(key),
      held: Math.max(implied, ...found.map(([like]) => Math.ceil(like))),
      placed: Math.max(implied, ...found.map(([like, weight]) => like * weight)),
      role,
    };
  });
  const total = sum(terms, ({ weight }) => weight);
  if (total === 0 || terms.some(({ role, held }) => role === 'name' && held === 0)) return { coverage: 0, strength: 0 };
  return {
    coverage: sum(terms, ({ weight, held }) => weight * held) / total,
    strength: sum(terms, ({ weight, placed }) => weight * placed) / total,
  };
}
