export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The first item wins a tie, which keeps every choice deterministic. */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

export const maxBy = <T>(items: Iterable<T>, score: (item: T) => number) => minBy(items, (item) => -score(item));

export const indicesOf = (items: readonly unknown[]) => items.map((_, index) => index);

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Splits damage into groups: 12 in groups of 5 is 5, 5, 2. */
export const inGroups = (points: number, size: number) =>
  Array.from({ length: Math.ceil(points / size) }, (_, index) => Math.min(size, points - index * size));

/** Leaves out what was not given, so that a default or an earlier value stands. */
export function defined<T extends object>(values: T) {
  const given: Partial<T> = {};
  for (const key in values) if (values[key] !== undefined) given[key] = values[key];
  return given as { [K in keyof T]?: Exclude<T[K], undefined> };
}
