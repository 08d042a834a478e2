// A pass is one synchronous look at the page. Nothing can change during it, so answers are kept until it ends.

/** For each key, one slot per question. Questions about one element come in runs, so its slots are kept at hand. */
const answers = new Map<unknown, unknown[]>();
const NONE = Symbol();
let lastKey: unknown = NONE;
let lastSlots: unknown[] = [];
let questions = 0;
let depth = 0;

export function inPass<T>(look: () => T): T {
  depth++;
  try {
    return look();
  } finally {
    if (--depth === 0) {
      answers.clear();
      lastKey = NONE;
      lastSlots = [];
    }
  }
}

function slotsOf(key: unknown): unknown[] {
  let slots = answers.get(key);
  if (!slots) {
    slots = [];
    answers.set(key, slots);
  }
  lastKey = key;
  lastSlots = slots;
  return slots;
}

/** Remembers `compute`'s answers for the length of a pass. Called outside one, it makes its own. */
export function perPass<Key = void, Value = unknown>(compute: (key: Key) => Value): (key: Key) => Value {
  const question = questions++;
  // Kept apart, because a closure over `key` in `ask` would be allocated on every call.
  const askOnce = (key: Key): Value => inPass(() => compute(key));
  return function ask(key) {
    if (depth === 0) return askOnce(key);
    const slots = key === lastKey ? lastSlots : slotsOf(key);
    const known = slots[question];
    if (known !== undefined) return (known === NONE ? undefined : known) as Value;
    const value = compute(key);
    slots[question] = value === undefined ? NONE : value;
    return value;
  };
}

export const styleOf = perPass((element: Element) => getComputedStyle(element));
export const displayOf = perPass((element: Element) => styleOf(element).display);
export const positionOf = perPass((element: Element) => styleOf(element).position);
export const rectOf = perPass((element: Element) => element.getBoundingClientRect());
