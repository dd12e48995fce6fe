import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import type { Db } from './database.js';
import { unpackWithDesigns } from './designs.js';

const CACHED_CHARACTERS = 2_000_000;

/**
 * Reads the rows of one table, which a command does several times. An entry counts only while the row's text is the
 * same, so a rollback is safe. The result is shared, so it is never changed in place.
 */
export function cachedReader<S extends z.ZodType>(schema: S) {
  const parsed = new LRUCache<number, { text: string; value: z.output<S> }>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length,
  });
  return (db: Db, id: number, text: string): z.output<S> => {
    const known = parsed.get(id);
    if (known?.text === text) return known.value;
    const value = unpackWithDesigns(db, schema, text);
    parsed.set(id, { text, value });
    return value;
  };
}
