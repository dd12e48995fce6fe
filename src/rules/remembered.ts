// Functions that are worked out once for each key. Neither a key nor an answer may be changed in place.

/** For a design, a board or a profile, which it does not keep alive. */
export function oncePer<K extends object, V>(workOut: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => known.get(key) ?? kept(known, key, workOut(key));
}

/** For one of a fixed list of names, such as the catalogue's. */
export function oncePerName<K extends string, V>(workOut: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => known.get(key) ?? kept(known, key, workOut(key));
}

function kept<K, V>(known: { set(key: K, value: V): unknown }, key: K, value: V): V {
  known.set(key, value);
  return value;
}
