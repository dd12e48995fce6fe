import { and, eq, sql } from 'drizzle-orm';
import { type Db, prepared } from './database.js';
import { members } from './schema/members.js';

const statements = prepared((db) => ({
  name: db
    .select({ name: members.name })
    .from(members)
    .where(and(eq(members.guildId, sql.placeholder('guildId')), eq(members.userId, sql.placeholder('userId'))))
    .prepare(),
}));

export const loadName = (db: Db, guildId: string, userId: string): string | undefined =>
  statements(db).name.get({ guildId, userId })?.name;

export function saveName(db: Db, guildId: string, userId: string, name: string): void {
  db.insert(members)
    .values({ guildId, userId, name })
    .onConflictDoUpdate({ target: [members.guildId, members.userId], set: { name } })
    .run();
}
