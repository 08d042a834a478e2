import type { Dice } from './dice.ts';
import { wordsOf } from './text.ts';

export type Person = Record<'first' | 'last' | 'name' | 'email' | 'phone' | 'street' | 'city' | 'postcode', string>;

/** A made-up customer, with an address and a telephone number from the ranges kept for fiction. */
export function person(random: Dice): Person {
  const first = random.pick(['Amara', 'Tomás', 'Mei', 'Jonas', 'Priya', 'Owen', 'Zoë', 'Idris']);
  const last = random.pick(['Whitlock', 'Okafor', "O'Dwyer", 'Lindgren', 'Marchetti', 'Nakamura', 'Bell-Hayes']);
  return {
    first,
    last,
    name: `${first} ${last}`,
    email: `${wordsOf(first).join('')}.${wordsOf(last).join('')}@example.com`,
    phone: `07700 900${random.int(100, 999)}`,
    street: `${random.int(2, 180)} ${random.pick(['Alder Road', 'Mill Lane', 'Harbour Street', 'Orchard Close'])}`,
    city: random.pick(['Bristol', 'Leeds', 'Norwich', 'Dundee', 'Milton Keynes']),
    postcode: `ZZ${random.int(1, 9)} ${random.int(1, 9)}${random.pick(['AB', 'HT', 'PL', 'RW'])}`,
  };
}
