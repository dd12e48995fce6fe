/** A cache of at most `limit` values. The oldest goes first. */
export function memo<K, V>(limit: number): (key: K, make: () => V) => V {
  const values = new Map<K, V>();
  return (key, make) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = make();
    if (values.size >= limit) values.delete(values.keys().next().value as K);
    values.set(key, value);
    return value;
  };
}

const serials = new WeakMap<object, number>();
let issued = 0;

/** A number for a board or design, which are never changed in place, so that a cache need not keep them alive. */
export function serialOf(thing: object): number {
  const serial = serials.get(thing) ?? ++issued;
  serials.set(thing, serial);
  return serial;
}
