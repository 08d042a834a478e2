/** Does the work once for each key. Results for objects last only as long as the objects do. */
export function remembered<Key extends object | string, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const [ofObjects, ofTexts] = [new WeakMap<object, Value>(), new Map<string, Value>()];
  return (key) => {
    const known = typeof key === 'string' ? ofTexts.get(key) : ofObjects.get(key);
    if (known !== undefined) return known;
    const value = work(key);
    if (typeof key === 'string') ofTexts.set(key, value);
    else ofObjects.set(key, value);
    return value;
  };
}

/** Gives the items of a list that share a key with a given one. A list is gone through once, however many of its items ask. */
export function alike<Item>(keyOf: (item: Item) => unknown): (item: Item, list: readonly Item[]) => readonly Item[] {
  const groupsOf = remembered((list: readonly Item[]) => {
    const groups = new Map<unknown, Item[]>(list.map((item) => [keyOf(item), []]));
    for (const item of list) groups.get(keyOf(item))?.push(item);
    return groups;
  });
  return (item, list) => groupsOf(list).get(keyOf(item)) ?? [];
}
