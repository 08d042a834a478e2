// A pass is one synchronous look at the page. Nothing can change during it, so answers are kept until it ends.

const caches: Map<unknown, unknown>[] = [];
let depth = 0;

export function inPass<T>(look: () => T): T {
  depth++;
  try {
    return look();
  } finally {
    if (--depth === 0) for (const cache of caches) cache.clear();
  }
}

/** Remembers `compute`'s answers for the length of a pass. Called outside one, it makes its own. */
export function perPass<Key = void, Value = unknown>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  caches.push(cache);
  return (key) => {
    if (depth === 0) return inPass(() => compute(key));
    let value = cache.get(key);
    if (value === undefined && !cache.has(key)) {
      value = compute(key);
      cache.set(key, value);
    }
    return value as Value;
  };
}

export const styleOf = perPass((element: Element) => getComputedStyle(element));
export const displayOf = perPass((element: Element) => styleOf(element).display);
export const positionOf = perPass((element: Element) => styleOf(element).position);
export const rectOf = perPass((element: Element) => element.getBoundingClientRect());
