import { eq, lt } from 'drizzle-orm';
import type { Db } from './database.js';
import { interactions } from './schema/battles.js';

/** Far longer than Discord will repeat an interaction. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

export const wasHandled = (db: Db, id: string) =>
  db.select().from(interactions).where(eq(interactions.id, id)).get() !== undefined;

/** Runs `work` and, if it wrote anything, notes the interaction with it. A look-up thus costs no write. */
export function handleOnce<T>(db: Db, interaction: typeof interactions.$inferInsert, work: () => T): T {
  const changes = db.$client.prepare('select total_changes()').pluck();
  const before = changes.get();
  const result = work();
  if (changes.get() === before) return result;
  db.delete(interactions)
    .where(lt(interactions.at, interaction.at - KEPT_FOR_MS))
    .run();
  db.insert(interactions).values(interaction).run();
  return result;
}
