import { cycle, type Dice, dice } from '../kit/dice.ts';

const MAX_PRODUCTS = 20_000;

export interface ShopOptions {
  /** The number of products, about half of them laptops. 60 by default. */
  count?: number;
  /** 12 by default. */
  pageSize?: number;
  seed?: number;
  /** A Next link, numbered pages, a "load more" button or infinite scroll. */
  paging?: 'next' | 'numbered' | 'more' | 'scroll';
  markup?: 'cards' | 'table';
  /** German text, with prices such as `1.299,00 €`. */
  german?: boolean;
}

export const CATEGORIES = ['laptops', 'monitors', 'keyboards', 'headphones'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Product {
  sku: string;
  name: string;
  category: Category;
  details: string;
  priceCents: number;
  /** How many the shop has. */
  units: number;
  inStock: boolean;
}

/** `all` and each category, in the order that the shop lists them. */
export type Lists = Record<Category | 'all', Product[]>;

export interface Shop extends Required<ShopOptions> {
  lists: Lists;
}

const MAKERS = ['Norvane', 'Altura', 'Kitefin', 'Pellam', 'Orrin', 'Vesta'];
const RANGES: Record<Category, { lines: string[]; details: string[]; price: [number, number] }> = {
  laptops: {
    lines: ['Aero', 'Slate', 'Voyager', 'Studio'],
    details: ['13.3", 8 GB, 256 GB SSD', '14", 16 GB, 512 GB SSD', '15.6", 16 GB, 1 TB SSD', '16", 32 GB, 1 TB SSD'],
    price: [349, 2199],
  },
  monitors: { lines: ['Vista', 'Canvas'], details: ['24", Full HD', '27", QHD, 165 Hz', '32", 4K'], price: [109, 799] },
  keyboards: { lines: ['Tactile', 'Scribe'], details: ['USB-C, RGB', 'Bluetooth, 75%'], price: [24, 179] },
  headphones: { lines: ['Hush', 'Tempo'], details: ['Over-Ear, ANC', 'In-Ear, Bluetooth'], price: [29, 329] },
};
const CHEAPEST_LAPTOP_CENTS = 27_900;
const DEAREST_LAPTOP_CENTS = 264_900;

function product(random: Dice, index: number, category: Category): Product {
  const { lines, details, price } = RANGES[category];
  // Model codes are unique and of one length, so no name holds another.
  const sku = `${cycle([...'XKTMRSGVEPZABCDFHJLNQUW'], Math.floor(index / 900))}${100 + ((index * 367) % 900)}`;
  const units = random.pick([0, 0, 0, 2, 3, 12, 20, 35, 40, 60]);
  return {
    sku,
    name: `${random.pick(MAKERS)} ${random.pick(lines)} ${sku}`,
    category,
    details: random.pick(details),
    priceCents: random.int(...price) * 100 + random.pick([49, 95, 99]),
    units,
    inStock: units > 0,
  };
}

function whole(name: string, value: number, min: number): void {
  if (!Number.isInteger(value) || value < min || value > MAX_PRODUCTS) {
    throw new RangeError(`A shop's ${name} is a whole number from ${min} to ${MAX_PRODUCTS}, not ${value}.`);
  }
}

export function stockShop(options: ShopOptions): Shop {
  const { count = 60, pageSize = 12, seed = 1, paging = 'next', markup = 'cards', german = false } = options;
  whole('count', count, 1);
  whole('pageSize', pageSize, 1);
  const random = dice(seed);
  const all = Array.from({ length: count }, (_, index) =>
    product(
      random,
      index,
      index === 0 || index === pageSize - 1 || random.int(0, 1) ? 'laptops' : random.pick(CATEGORIES.slice(1)),
    ),
  );
  const byCategory = CATEGORIES.map((name) => [name, all.filter(({ category }) => category === name)]);
  const lists: Lists = { all, ...Object.fromEntries(byCategory) };
  const laptopAt = (share: number): Product => cycle(lists.laptops, Math.floor(lists.laptops.length * share));
  // The extremes lie late in the list, and the record that a second page repeats is one that counts.
  laptopAt(0.55).priceCents = DEAREST_LAPTOP_CENTS;
  laptopAt(0.9).priceCents = CHEAPEST_LAPTOP_CENTS;
  for (const stocked of [all[0], laptopAt(0.9), all[pageSize - 1], lists.laptops[pageSize - 1]]) {
    if (stocked) Object.assign(stocked, { units: 15, inStock: true });
  }
  return { count, pageSize, seed, paging, markup, german, lists };
}

export function pageCount(list: readonly Product[], { pageSize }: Shop): number {
  return Math.max(1, Math.ceil(list.length / pageSize));
}

/** The second page repeats the last record of the first, as happens when a list shifts between two requests. */
export function pageOf(list: readonly Product[], { pageSize }: Shop, page: number): Product[] {
  return list.slice((page - 1) * pageSize - (page === 2 ? 1 : 0), page * pageSize);
}
