import { createHash } from 'node:crypto';

/**
 * Boards and designs are large, are never changed in place, and are what caches know by identity.
 * So they cross between threads by name, and each side keeps one object for each name.
 */
const isFixture = (key: string, value: object) =>
  (key === 'board' && 'hexes' in value) || (key === 'design' && 'mounts' in value);

const NAMED = '$fixture';
const names = new WeakMap<object, string>();

export function nameOf(fixture: object): string {
  let name = names.get(fixture);
  if (name === undefined) {
    name = createHash('sha256').update(JSON.stringify(fixture)).digest('base64');
    names.set(fixture, name);
  }
  return name;
}

/** A copy, with whatever `swap` returns in place of the objects that it answers for. Bytes, maps and sets stay whole. */
function swapped(value: unknown, swap: (key: string, value: object) => unknown, key = ''): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => swapped(item, swap));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const other = swap(key, value);
  if (other !== undefined) return other;
  const copy: Record<string, unknown> = { ...value };
  for (const each in copy) if (typeof copy[each] === 'object') copy[each] = swapped(copy[each], swap, each);
  return copy;
}

/** `name` returns undefined for a fixture that must travel whole. */
export const wrap = (value: unknown, name: (fixture: object) => string | undefined): unknown =>
  swapped(value, (key, each) => {
    if (!isFixture(key, each)) return undefined;
    const known = name(each);
    return known === undefined ? each : { [NAMED]: known };
  });

export const unwrap = (parcel: unknown, fixtures: ReadonlyMap<string, object>): unknown =>
  swapped(parcel, (key, each) =>
    NAMED in each ? fixtures.get(String(each[NAMED])) : isFixture(key, each) ? each : undefined,
  );
