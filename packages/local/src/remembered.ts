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
