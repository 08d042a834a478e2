// A pass is one synchronous look at the page. Nothing can change during it, so answers are kept until it ends.

const filled: Map<unknown, unknown>[] = [];
const NONE = Symbol();
let depth = 0;

export function inPass<T>(look: () => T): T {
  depth++;
  try {
    return look();
  } finally {
    if (--depth === 0) for (const memory of filled.splice(0)) memory.clear();
  }
}

class PassMemory<Key, Value> extends Map<Key, Value> {
  /** Keeps the value until the pass ends. Outside a pass it keeps nothing. */
  keep(key: Key, value: Value): Value {
    if (depth === 0) return value;
    if (this.size === 0) filled.push(this);
    this.set(key, value);
    return value;
  }
}

export function passMemory<Key, Value>(): PassMemory<Key, Value> {
  return new PassMemory();
}

/** Remembers `compute`'s answers for the length of a pass. Called outside one, it makes its own. */
export function perPass<Key = void, Value = unknown>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = passMemory<Key, Value | typeof NONE>();
  // Kept apart, because a closure over `key` in `ask` would be allocated on every call.
  const askOnce = (key: Key): Value => inPass(() => compute(key));
  return function ask(key) {
    const known = answers.get(key);
    if (known !== undefined) return (known === NONE ? undefined : known) as Value;
    if (depth === 0) return askOnce(key);
    const value = compute(key);
    answers.keep(key, value === undefined ? NONE : value);
    return value;
  };
}
