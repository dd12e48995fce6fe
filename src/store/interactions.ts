import { eq, lt, sql } from 'drizzle-orm';
import { type Db, prepared } from './database.js';
import { interactions } from './schema/battles.js';

/** Far longer than Discord will repeat an interaction. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

const statements = prepared((db) => {
  const [id, guildId, at] = [sql.placeholder('id'), sql.placeholder('guildId'), sql.placeholder('at')];
  return {
    find: db.select().from(interactions).where(eq(interactions.id, id)).prepare(),
    forgetBefore: db.delete(interactions).where(lt(interactions.at, at)).prepare(),
    note: db.insert(interactions).values({ id, guildId, at }).prepare(),
    changes: db.$client.prepare('select total_changes()').pluck(),
  };
});

export const wasHandled = (db: Db, id: string) => statements(db).find.get({ id }) !== undefined;

/** Runs `work` and, if it wrote anything, notes the interaction with it. A look-up thus costs no write. */
export function handleOnce<T>(db: Db, interaction: typeof interactions.$inferInsert, work: () => T): T {
  const { changes, forgetBefore, note } = statements(db);
  const before = changes.get();
  const result = work();
  if (changes.get() === before) return result;
  forgetBefore.run({ at: interaction.at - KEPT_FOR_MS });
  note.run(interaction);
  return result;
}

/** Uses up a one-time key, which is kept for as long as an interaction's id. False if it was used already. */
export function useOnce(db: Db, key: string, at: number): boolean {
  if (wasHandled(db, key)) return false;
  // Of no server, so that deleting one cannot make its key good again.
  statements(db).note.run({ id: key, guildId: '', at });
  return true;
}
