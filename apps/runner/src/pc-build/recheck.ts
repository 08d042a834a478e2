import { CATEGORY_LABELS, type Candidate, type Category, dollars } from './parts.ts';
import { type ProductFacts, readProduct } from './shop/product.ts';
import type { Visit } from './shop/visit.ts';

/** What a candidate's own page showed. A `rejected` part leaves the pool; an `unconfirmed` one keeps its listed price. */
export interface Recheck extends ProductFacts {
  id: string;
  verdict: 'confirmed' | 'repriced' | 'rejected' | 'unconfirmed';
  note: string;
  challenged: boolean;
}

export interface Check {
  name: string;
  /** A part that conflicts with the build is replaced, so no check fails. */
  outcome: 'passed' | 'unknown';
  detail: string;
}

/** What the parts must have in common. */
const FITS = [
  { name: 'CPU socket', property: 'socket', value: 'AM5', between: ['cpu', 'motherboard'] },
  { name: 'Cooler socket', property: 'socket', value: 'AM5', between: ['cooler', 'cpu'] },
  { name: 'Memory type', property: 'memoryType', value: 'DDR5', between: ['memory', 'motherboard'] },
] as const;

function conflictIn(facts: ProductFacts, category: Category): string | undefined {
  for (const { property, value, between } of FITS) {
    const stated = facts[property]?.values;
    if (between.some((one) => one === category) && stated && !stated.includes(value)) {
      return `its page states ${stated.join(', ')} and not ${value}`;
    }
  }
  return undefined;
}

export function recheck(candidate: Candidate, { read, page }: Visit): Recheck {
  const facts = page && readProduct(page, candidate);
  const found = (verdict: Recheck['verdict'], note: string): Recheck => ({
    id: candidate.id,
    verdict,
    note,
    challenged: read.challenge !== null,
    ...facts,
  });
  if (!read.challenge && (read.status === 404 || read.status === 410)) return found('rejected', 'its page is gone');
  if (read.error) return found('unconfirmed', `its page could not be read (${read.error})`);
  if (!facts) return found('unconfirmed', 'its page does not name it');
  if (facts.stock?.inStock === false) return found('rejected', 'it is sold out');
  const conflict = conflictIn(facts, candidate.category);
  if (conflict) return found('rejected', conflict);
  if (!facts.price) return found('unconfirmed', 'its page shows no single price in US dollars');
  if (facts.price.cents === candidate.priceCents) return found('confirmed', 'its page shows the listed price');
  return found('repriced', `its price changed from ${dollars(candidate.priceCents)} to ${dollars(facts.price.cents)}`);
}

/** A check passes only when both product pages state the value in words. */
export function checksOf(factsOf: (category: Category) => ProductFacts | undefined): Check[] {
  return FITS.map(({ name, property, value, between }) => {
    const silent = between.filter((category) => !factsOf(category)?.[property]);
    const named = (categories: readonly Category[]): string =>
      categories.map((category) => CATEGORY_LABELS[category]).join(', ');
    return silent.length === 0
      ? { name, outcome: 'passed', detail: `${value} is stated for: ${named(between)}.` }
      : { name, outcome: 'unknown', detail: `${value} is not stated for: ${named(silent)}.` };
  });
}
