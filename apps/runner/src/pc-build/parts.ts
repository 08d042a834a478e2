export const CATEGORY_LABELS = {
  cpu: 'CPU',
  gpu: 'GPU',
  motherboard: 'Motherboard',
  memory: 'Memory',
  storage: 'Storage',
  psu: 'Power supply',
  case: 'Case',
  cooler: 'Cooler',
} as const;

export type Category = keyof typeof CATEGORY_LABELS;
export const CATEGORIES = Object.keys(CATEGORY_LABELS) as Category[];

/** The graphics card takes the largest share of a budget, so each of the two makers gets a search. */
export const SEARCHES: readonly { category: Category; query: string }[] = [
  { category: 'cpu', query: 'AM5 desktop processor' },
  { category: 'gpu', query: 'GeForce RTX graphics card' },
  { category: 'gpu', query: 'Radeon RX graphics card' },
  { category: 'motherboard', query: 'AM5 DDR5 ATX motherboard' },
  { category: 'memory', query: '32GB 2x16GB DDR5 desktop memory' },
  { category: 'storage', query: '2TB NVMe SSD' },
  { category: 'psu', query: '850W power supply' },
  { category: 'case', query: 'ATX airflow case' },
  { category: 'cooler', query: 'AM5 CPU air cooler' },
];

/** Page text, with a link that highlights it. */
export interface Evidence {
  url: string;
  quote: string;
  deepLink: string;
}

/** A part that a listing showed, and that meets its category's constraints. */
export interface Candidate {
  id: string;
  category: Category;
  title: string;
  priceCents: number;
  shipping: string | null;
  url: string;
  evidence: Evidence;
}

const DOLLARS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function dollars(cents: number): string {
  return DOLLARS.format(cents / 100);
}

export function totalOf(parts: readonly { priceCents: number }[]): number {
  return parts.reduce((sum, { priceCents }) => sum + priceCents, 0);
}

export function goalOf(budgetCents: number): string {
  return `A tower PC for 1440p gaming, for at most ${dollars(budgetCents)} in all: AM5 and DDR5, 32 GB of dual-channel memory, 2 TB of NVMe storage, an 850 W power supply, an ATX airflow case and an air cooler.`;
}
